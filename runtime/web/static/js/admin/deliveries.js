// Resends or closes the deliveries that wait for review.

import { call } from "../api.js";
import { redraw } from "../live.js";
import { ask, toast } from "../notices.js";
import { send } from "../orders.js";
import { onPress } from "../press.js";

/**
 * A request settles all of its cases or none, so it went through if none of them is still listed.
 * @param {string[]} ids
 * @returns {Promise<true | null>}
 */
async function areSettled(ids) {
  /** @type {{deliveries: {id: string}[]}} */
  const { deliveries } = await call("GET", "/v1/deliveries");
  return deliveries.some(({ id }) => ids.includes(id)) ? null : true;
}

onPress("[data-remedy]", async (button) => {
  const ids = button.closest("[data-ids]")?.getAttribute("data-ids")?.split(" ") ?? [];
  const { player, resend } = button.closest("section")?.dataset ?? {};
  const [verb, effect, outcome] =
    button.dataset.remedy === "resend"
      ? ["Resend", `Resending ${resend}.`, "Resent."]
      : ["Close", "Closing gives nothing, and cannot be undone.", "Closed."];
  const name = `${verb} ${ids.length} of ${player}'s`;
  if (!(await ask(`${name}?`, verb, effect))) return;
  await send({
    name,
    path: `/v1/deliveries/${button.dataset.remedy}`,
    body: { ids },
    check: () => areSettled(ids),
    done: () => {
      toast(outcome, "good");
      return redraw();
    },
  });
});
