// Tears a pack open, and turns its cards over one at a time.

import { findAll, make, pause } from "./dom.js";
import { EASE_OUT, flash, picturesOf, rays, ring, shake, sparks, tilt } from "./effects.js";
import { sound } from "./sound.js";
import { copyOf, IS_TOUCH } from "./stage.js";
import { t } from "./words.js";

/** @typedef {import("./stage.js").Stage} Stage */
/** @typedef {{card: HTMLElement, turner: HTMLElement, slot: HTMLElement}} FaceDownCard */

const SUSPENSE_MILLISECONDS = 750;

/**
 * Asks for a picture at twice the size, for a card that fills the screen.
 * @param {string} source
 */
const enlarged = (source) => `${source}?scale=2`;

/**
 * @param {HTMLElement} pack
 * @returns {FaceDownCard[]}
 */
function faceDown(pack) {
  return findAll(".card", pack).map((original, index, all) => {
    const card = copyOf(original);
    for (const picture of card.querySelectorAll("img")) picture.src = enlarged(picture.src);
    const back = make("img", { className: "back", src: enlarged(pack.dataset.back ?? ""), alt: "" });
    const turner = make("div", { className: "turner" }, back, card);
    const slot = make("div", { className: "slot", ariaHidden: "true" }, turner);
    slot.style.zIndex = String(all.length - index);
    return { card, turner, slot };
  });
}

/**
 * @param {Stage} stage
 * @param {HTMLElement} pack
 * @param {FaceDownCard[]} deck
 * @param {string} counter
 */
async function tear(stage, pack, deck, counter) {
  const src = enlarged(pack.dataset.wrapper ?? "");
  const [strip, body] = ["strip", "body"].map((className) => make("img", { className, src, alt: "" }));
  const wrapper = make("div", { className: "wrapper" }, body, strip, make("i", { className: "seam" }));
  await stage.until(picturesOf([wrapper]));
  stage.scene.replaceChildren(wrapper);
  stage.say("sealed", IS_TOUCH ? t("script-tear-tap") : t("script-tear-click"), { counter });
  await stage.input();

  stage.say("tearing", "");
  sound("tear");
  sparks(stage.scene, "common", 14);
  const gone = { transform: "translate(70%, -32%) rotate(24deg)", opacity: 0 };
  const lifted = { transform: "translate(2%, -2%) rotate(5deg)", opacity: 1, offset: 0.45 };
  strip.animate([lifted, gone], { duration: 650, easing: "ease-in", fill: "forwards" });
  await stage.until(Promise.all([pause(420), picturesOf([deck[0].slot])]));

  body.animate([{ transform: "translateY(95%) rotate(-5deg)", opacity: 0 }], {
    duration: 600,
    easing: "ease-in",
    fill: "forwards",
  });
  for (const [index, { slot }] of deck.entries()) {
    const depth = Math.min(index, 10);
    slot.style.transform = `translate(${depth * 1.6}px, ${depth * 1.2}px) rotate(${depth * 0.7}deg)`;
    const risen = { transform: `translateY(-24%) rotate(${(depth - 5) * 4}deg) scale(0.8)`, offset: 0.55 };
    slot.animate([{ transform: "scale(0.72)" }, risen, { transform: slot.style.transform }], {
      duration: 850,
      easing: "ease-in-out",
    });
  }
  stage.scene.prepend(...deck.map(({ slot }) => slot));
  await stage.until(pause(850));
  wrapper.remove();
}

/**
 * @param {Stage} stage
 * @param {FaceDownCard} dealt
 * @param {number} left
 */
async function reveal(stage, { card, turner, slot }, left) {
  const [{ scene }, grade, isHolo] = [stage, card.dataset.grade ?? "common", card.matches(".holo")];
  const counter = left === 0 ? t("script-last-card") : t("script-cards-left", { count: left });
  slot.style.transform = "";
  if (isHolo) {
    stage.say("suspense", "", { counter });
    sound("charge", 2);
    sparks(scene, grade, 24, { inward: true });
    shake(slot, 5, SUSPENSE_MILLISECONDS);
    await stage.until(pause(SUSPENSE_MILLISECONDS));
    flash(scene, grade);
    rays(scene, grade);
    sparks(scene, grade, 44);
  }
  if (isHolo || !["common", "uncommon"].includes(grade)) ring(scene, grade);
  turner.classList.add("up");
  tilt(stage.dialog, card);
  sound(isHolo ? "holo" : grade);
  stage.say("card", IS_TOUCH ? t("script-swipe-tap") : t("script-swipe-click"), { of: card, counter });

  const side = await stage.input({ dragged: slot });
  sound("swipe");
  scene.querySelector(".rays")?.remove();
  const away = { transform: `translateX(${side * 70}vw) rotate(${side * 28}deg)`, opacity: 0 };
  slot.animate([away], { duration: 700, easing: EASE_OUT, fill: "forwards" }).onfinish = () => slot.remove();
}

/**
 * @param {Stage} stage
 * @param {HTMLElement} results
 */
export async function playOpening(stage, results) {
  const packs = findAll(".pack", results);
  for (const [index, pack] of packs.entries()) {
    const deck = faceDown(pack);
    if (deck.length === 0) continue;
    const counter = t("script-pack-of", { number: index + 1, count: packs.length });
    await tear(stage, pack, deck, packs.length > 1 ? counter : "");
    for (const [turned, dealt] of deck.entries()) await reveal(stage, dealt, deck.length - turned - 1);
  }
}
