// Confirms the refund that the page's dry run shows.

import { call } from "../api.js";
import { find, make, on } from "../dom.js";
import { send } from "../orders.js";
import { onPress } from "../press.js";

// A dry run holds only for the selection that it was made with, so it goes when that changes.
on("input", "#selection", (form, event) => {
  const plan = document.querySelector("#plan");
  plan?.replaceWith(
    make("p", { className: "notice", role: "status" }, "The selection has changed. Make a new dry run."),
  );
  const isSwitch = event.target instanceof HTMLInputElement && event.target.type === "checkbox";
  if (plan && isSwitch && form instanceof HTMLFormElement) form.requestSubmit();
});

onPress("#send-refund", (button) => {
  const form = find("#confirm", HTMLFormElement);
  const heading = find("#plan h2", HTMLElement);
  const order = JSON.parse(form.dataset.order ?? "");
  const { first, count, remaining } = JSON.parse(form.dataset.plan ?? "");
  /**
   * @param {number} refunded
   * @param {number} left
   */
  const finish = (refunded, left) => {
    const rest = left > 0 ? ` Run it again for the other ${left}.` : "";
    const text =
      refunded > 0 ? `It is done, and on record.${rest}` : "Somebody has refunded them since this dry run.";
    heading.textContent =
      refunded > 0 ? `Receipts refunded: ${refunded}` : "These receipts are already refunded";
    form.replaceWith(make("p", { className: "notice good", role: "status" }, text));
  };
  return send({
    name: button.textContent ?? "",
    path: "/v1/refunds",
    body: { ...order, reason: find("[name=reason]", HTMLInputElement, form).value, confirm: true },
    // A run is one transaction, so its first receipt tells for all of them.
    check: async () =>
      (await call("GET", `/v1/receipts/${first}/replay`)).refunded_by && {
        refunds: { length: count },
        remaining,
      },
    done: (answer) => finish(answer.refunds.length, answer.remaining),
  });
});
