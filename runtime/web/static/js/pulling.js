// A star gathers light through each rarity up to the best that was won, and bursts into the prizes.

import { findAll, make, pause } from "./dom.js";
import { confetti, EASE_OUT, flash, rays, ring, shake, sparks } from "./effects.js";
import { sound } from "./sound.js";
import { copyOf, GRADES, IS_TOUCH, rankOf } from "./stage.js";
import { t } from "./words.js";

/** @typedef {import("./stage.js").Stage} Stage */

const BUILD_UP = ["common", "rare", "ultra", "legendary"];
const STEP_MILLISECONDS = 800;

/**
 * @param {Stage} stage
 * @param {number} best
 */
async function buildUp(stage, best) {
  const { scene } = stage;
  const star = make("i", { className: "star" });
  scene.replaceChildren(star);
  stage.say("charging", "");
  const far = { transform: "translate(-55vw, -55vh) scale(0.1) rotate(-360deg)", offset: 0 };
  star.animate([far], { duration: 900, easing: EASE_OUT });
  for (const [step, grade] of BUILD_UP.filter((grade) => GRADES.indexOf(grade) <= best).entries()) {
    star.dataset.grade = grade;
    star.style.transform = `scale(${0.7 + step * 0.4}) rotate(${step * 90}deg)`;
    sound("charge", step);
    if (step > 0) ring(scene, grade);
    if (step > 1) shake(scene, step * 3, STEP_MILLISECONDS);
    sparks(scene, grade, 12 + step * 8, { inward: true });
    await stage.until(pause(STEP_MILLISECONDS + (step === 0 ? 200 : 0)));
  }
  star.remove();
  flash(scene, GRADES[best]);
}

/**
 * An ultra shatters out of rings, and a legendary rises in rays and falling gold.
 * @param {HTMLElement} scene
 * @param {string} grade
 */
function celebrate(scene, grade) {
  sound(grade);
  if (grade === "rare") ring(scene, grade);
  if (grade === "ultra") {
    for (const delay of [0, 180, 360]) ring(scene, grade, delay);
    sparks(scene, grade, 30, { shape: "shard" });
    scene.prepend(make("i", { className: "halo" }));
  }
  if (grade === "legendary") {
    flash(scene, grade);
    rays(scene, grade);
    sparks(scene, grade, 40);
    confetti(scene);
    shake(scene, 9, 450);
  }
}

/**
 * @param {Stage} stage
 * @param {HTMLElement} results
 */
export async function playPulls(stage, results) {
  const prizes = findAll(".prize", results).map(copyOf);
  await buildUp(stage, Math.max(...prizes.map(rankOf)));
  for (const [index, prize] of prizes.entries()) {
    const isSpecial = rankOf(prize) >= GRADES.indexOf("ultra") || prize.matches(".shiny");
    const spot = make("div", { className: "spot", ariaHidden: "true" }, prize);
    stage.scene.append(spot);
    celebrate(stage.scene, prize.dataset.grade ?? "common");
    if (prize.matches(".shiny")) sparks(stage.scene, "common", 30);
    const hidden = {
      transform: `perspective(60rem) scale(0.3) rotateY(${isSpecial ? 450 : 90}deg)`,
      opacity: 0,
    };
    const shown = { transform: "perspective(60rem) scale(1) rotateY(0deg)", opacity: 1 };
    spot.animate([hidden, shown], { duration: isSpecial ? 1000 : 350, easing: EASE_OUT });
    const counter =
      prizes.length > 1 ? t("script-prize-of", { number: index + 1, count: prizes.length }) : "";
    stage.say("prize", IS_TOUCH ? t("script-go-on-tap") : t("script-go-on-click"), { of: prize, counter });

    // The lesser prizes of a ten-pull pass by themselves.
    const milliseconds = isSpecial || prizes.length === 1 ? undefined : 650 + 200 * rankOf(prize);
    const side = await stage.input({ dragged: spot, milliseconds });
    for (const backdrop of findAll(".rays, .halo", stage.scene)) backdrop.remove();
    const away = { transform: `translateX(${side * 45}vw) scale(0.5)`, opacity: 0 };
    spot.animate([away], { duration: 450, easing: EASE_OUT, fill: "forwards" }).onfinish = () =>
      spot.remove();
  }
}
