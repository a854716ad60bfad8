// Light and sparks. Like all motion here, they change only `transform` and `opacity`.

import { make } from "./dom.js";

export const EASE_OUT = "cubic-bezier(0.15, 0.8, 0.25, 1)";

/**
 * @param {number} low
 * @param {number} high
 */
export const between = (low, high) => low + Math.random() * (high - low);

/**
 * Puts an element at the middle of the scene for as long as it moves.
 * @param {HTMLElement} scene
 * @param {string} className
 * @param {string} grade Its colour.
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
function passing(scene, className, grade, keyframes, timing) {
  const element = make("i", { className });
  element.dataset.grade = grade;
  scene.append(element);
  element.animate(keyframes, { easing: EASE_OUT, fill: "both", ...timing }).onfinish = () => element.remove();
}

/**
 * @param {HTMLElement} scene
 * @param {string} grade
 * @param {number} [delay]
 */
export function ring(scene, grade, delay = 0) {
  const keyframes = [
    { transform: "scale(0.1)", opacity: 0 },
    { opacity: 1, offset: 0.1 },
    { transform: "scale(2.4)", opacity: 0 },
  ];
  passing(scene, "ring", grade, keyframes, { duration: 1100, delay });
}

/**
 * @param {HTMLElement} scene
 * @param {string} grade
 */
export function flash(scene, grade) {
  passing(scene, "flash", grade, [{ opacity: 0.9 }, { opacity: 0 }], { duration: 900 });
}

/**
 * @param {HTMLElement} scene
 * @param {string} grade
 * @param {number} count
 * @param {{shape?: "spark" | "shard", inward?: boolean}} [manner]
 */
export function sparks(scene, grade, count, { shape = "spark", inward = false } = {}) {
  for (let made = 0; made < count; made += 1) {
    const turn = `rotate(${between(0, 360)}deg)`;
    const keyframes = [
      { transform: `${turn} translateX(0) scale(0.3)`, opacity: 1 },
      { opacity: 1, offset: 0.75 },
      { transform: `${turn} translateX(${between(30, 70)}vmin) scale(${between(0.6, 1.7)})`, opacity: 0 },
    ];
    const duration = inward ? between(500, 800) : between(1000, 2200);
    passing(scene, shape, grade, keyframes, { duration, direction: inward ? "reverse" : "normal" });
  }
}

/** @param {HTMLElement} scene */
export function confetti(scene) {
  for (let made = 0; made < 50; made += 1) {
    const across = between(-50, 50);
    const keyframes = [
      { transform: `translate(${across}vw, -56vh) rotate3d(1, 1, 1, 0deg)` },
      {
        transform: `translate(${across + between(-9, 9)}vw, 66vh) rotate3d(1, 1, 1, ${between(500, 1400)}deg)`,
      },
    ];
    const timing = { duration: between(2200, 3800), delay: between(0, 900), easing: "linear" };
    passing(scene, "confetti", made % 4 ? "legendary" : "common", keyframes, timing);
  }
}

/**
 * @param {HTMLElement} element
 * @param {number} pixels
 * @param {number} duration
 */
export function shake(element, pixels, duration) {
  const jolt = () => ({
    transform: `translate(${between(-pixels, pixels)}px, ${between(-pixels, pixels)}px)`,
  });
  element.animate(
    [{ transform: "none" }, ...Array.from({ length: 10 }, jolt), { transform: "none" }],
    duration,
  );
}

/**
 * Rays behind everything, which turn until they are removed.
 * @param {HTMLElement} scene
 * @param {string} grade
 */
export function rays(scene, grade) {
  const element = make("i", { className: "rays" });
  element.dataset.grade = grade;
  scene.prepend(element);
  return element;
}

/**
 * Moves the light on a card's foil to a pointer.
 * @param {HTMLElement} card
 * @param {PointerEvent} pointer
 */
export function shine(card, { clientX, clientY }) {
  const { left, top, width, height } = card.getBoundingClientRect();
  const within = (/** @type {number} */ share) => String(Math.max(-1, Math.min(1, share * 2 - 1)));
  card.style.setProperty("--across", within((clientX - left) / width));
  card.style.setProperty("--down", within((clientY - top) / height));
  card.classList.add("lit");
}

/**
 * Leans `card` towards the pointer while that is over `area`.
 * @param {HTMLElement} area
 * @param {HTMLElement} card
 */
export function tilt(area, card) {
  area.onpointermove = (pointer) => {
    const [across, down] = [pointer.clientX / innerWidth - 0.5, pointer.clientY / innerHeight - 0.5];
    shine(card, pointer);
    card.style.transform = `perspective(60rem) rotateY(${across * 30}deg) rotateX(${down * -24}deg)`;
  };
}

/**
 * Resolves once the pictures are there, or when they have taken too long.
 * @param {HTMLElement[]} elements
 */
export function picturesOf(elements) {
  const pictures = elements.flatMap((element) => [...element.querySelectorAll("img")]);
  const patience = new Promise((resolve) => setTimeout(resolve, 2500));
  return Promise.race([Promise.allSettled(pictures.map((picture) => picture.decode())), patience]);
}
