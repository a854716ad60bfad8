// The form that offers a trade.

import { ownPath, url } from "./api.js";
import { refused } from "./deals.js";
import { find, findAll, make, on } from "./dom.js";
import { ask } from "./notices.js";
import { send } from "./orders.js";
import { onPress } from "./press.js";
import { t } from "./words.js";

/** @param {string} side */
const picked = (side) => findAll(`#draft [name=${side}]:checked`);

on("change", "#draft", (form) => {
  const counts = ["give", "want"].map((side) => picked(side).length);
  find("#send", HTMLButtonElement).disabled = counts.every((count) => count === 0);
  for (const [index, side] of ["give", "want"].entries()) {
    const isFull = counts[index] >= Number(form.dataset.most);
    for (const box of findAll(`[name=${side}]:not(:checked)`, form)) box.toggleAttribute("disabled", isFull);
  }
});

onPress("#send", async (button) => {
  const [name, to] = [button.textContent ?? "", find("#draft", HTMLElement).dataset.to];
  const [give, want] = ["give", "want"].map((side) => picked(side).map((box) => box.getAttribute("value")));
  const summary = findAll("#draft fieldset").map((side) => {
    const titles = findAll(":checked", side).map((box) => box.dataset.title);
    const heading = make("b", {}, find("legend", HTMLElement, side).textContent ?? "");
    return make("p", {}, heading, make("br"), titles.join(" · ") || t("script-trade-nothing"));
  });
  if (!(await ask(name, t("script-trade-confirm"), ...summary))) return;
  const done = () => location.assign(url("/trades"));
  await send({ name, path: `${ownPath}/trades`, body: { to, give, want }, done, refused });
});
