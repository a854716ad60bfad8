// Shows a card of the binder, a receipt or a summary at full size, and lights its foil under the pointer.

import { find, make, on } from "./dom.js";
import { shine, tilt } from "./effects.js";
import { prefers } from "./preferences.js";
import { copyOf, Stage } from "./stage.js";

on("click", "[data-zoom]", (pocket) => {
  const card = copyOf(find(".card", HTMLElement, pocket));
  for (const picture of card.querySelectorAll("img")) picture.src += "?scale=2";
  const name = card.dataset.name ?? "";
  const stage = new Stage(name);
  if (prefers("animation")) tilt(stage.dialog, card);
  stage.summary(name, make("div", { className: "zoomed" }, card));
});

on("pointermove", "[data-zoom] .card", (card, pointer) => {
  if (prefers("animation")) shine(card, pointer);
});
on("pointerout", "[data-zoom] .card", (card) => card.classList.remove("lit"));
