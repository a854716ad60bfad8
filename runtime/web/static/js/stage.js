// The full-screen dialog in which a result is played and then summed up.

import { make } from "./dom.js";
import { t } from "./words.js";

export const GRADES = ["common", "uncommon", "rare", "ultra", "legendary"];

/** A player with a touch screen is told to tap, and any other to click. */
export const IS_TOUCH = matchMedia("(pointer: coarse)").matches;

const ADVANCE_KEYS = [" ", "Enter", "d", "D", "ArrowRight"];
const SWIPE_PIXELS = 60;
const CLICK_PIXELS = 10;
/** The summary ignores presses for this long, so that one too many on the last card does not close it unseen. */
const SUMMARY_GRACE_MILLISECONDS = 400;

/** @param {HTMLElement} element */
export const rankOf = (element) => GRADES.indexOf(element.dataset.grade ?? "");

/**
 * Makes a copy whose pictures load at once.
 * @param {HTMLElement} element
 */
export function copyOf(element) {
  const copy = document.importNode(element, true);
  for (const picture of copy.querySelectorAll("img")) picture.loading = "eager";
  return copy;
}

export class Stage {
  scene = make("div", { className: "scene" });
  /** Lies over the scene, and takes its clicks, drags and keys. */
  #surface = make("button", { className: "surface", type: "button" });
  #caption = make("p", { className: "caption" });
  #hint = make("p", { className: "hint" });
  #counter = make("p", { className: "counter" });
  #skipping = new AbortController();
  /** @type {((direction: number) => void) | undefined} */
  #advance;
  /** @type {HTMLElement | undefined} */
  #dragged;

  /** @param {string} title */
  constructor(title) {
    const skip = make("button", { className: "button skip-all", type: "button" }, t("script-skip"));
    const footer = make("div", { className: "footer" }, this.#caption, this.#counter, this.#hint);
    this.#caption.ariaLive = "polite";
    this.dialog = make(
      "dialog",
      { className: "stage", ariaLabel: title },
      this.scene,
      this.#surface,
      footer,
      skip,
    );
    this.closed = new Promise((resolve) => this.dialog.addEventListener("close", resolve));
    this.closed.then(() => {
      this.#skipping.abort();
      this.dialog.remove();
    });
    skip.addEventListener("click", () => this.#skipping.abort());
    this.#listenToKeys(skip);
    this.#listenToPointer();
    this.say("waiting", "");
    document.body.append(this.dialog);
    this.dialog.showModal();
  }

  /** @param {HTMLElement} skip */
  #listenToKeys(skip) {
    this.dialog.addEventListener("keydown", (event) => {
      if (this.dialog.dataset.phase === "summary" || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Escape") this.#skipping.abort();
      else if (event.target === skip || !ADVANCE_KEYS.includes(event.key)) return;
      else if (!event.repeat) this.#advance?.(1);
      event.preventDefault();
    });
  }

  #listenToPointer() {
    /** @type {number | undefined} */
    let start;
    const surface = this.#surface;
    /** @param {number} pixels */
    const shift = (pixels) => {
      this.#dragged?.classList.toggle("held", pixels !== 0);
      this.#dragged?.style.setProperty("transform", `translateX(${pixels}px) rotate(${pixels / 18}deg)`);
    };
    surface.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      start = event.clientX;
      surface.setPointerCapture(event.pointerId);
    });
    surface.addEventListener("pointermove", (event) => start !== undefined && shift(event.clientX - start));
    surface.addEventListener("pointerup", (event) => {
      if (start === undefined) return;
      const moved = event.clientX - start;
      start = undefined;
      if (Math.abs(moved) < CLICK_PIXELS) this.#advance?.(1);
      else if (Math.abs(moved) >= SWIPE_PIXELS) this.#advance?.(Math.sign(moved));
      else shift(0);
    });
    surface.addEventListener("pointercancel", () => {
      start = undefined;
      shift(0);
    });
    // A screen reader's click comes with no pointer.
    surface.addEventListener("click", (event) => event.detail === 0 && this.#advance?.(1));
  }

  /**
   * @param {string} phase
   * @param {string} hint What the player can do now.
   * @param {{of?: HTMLElement, counter?: string}} [shown] The card that is face up, and what is left.
   */
  say(phase, hint, { of, counter = "" } = {}) {
    this.dialog.dataset.phase = phase;
    this.#hint.textContent = hint;
    this.#surface.ariaLabel = hint || t("script-please-wait");
    this.#counter.textContent = counter;
    this.#caption.dataset.grade = of?.dataset.grade ?? "common";
    const { name = "", rarity = "" } = of?.dataset ?? {};
    this.#caption.replaceChildren(
      ...(of ? [make("b", {}, name), " ", make("span", { className: "rank" }, rarity)] : []),
    );
  }

  /**
   * Waits for `promise`, but throws as soon as the player skips.
   * @template T
   * @param {Promise<T>} promise
   * @returns {Promise<T>}
   */
  until(promise) {
    const { signal } = this.#skipping;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason));
      promise.then(resolve, reject);
    });
  }

  /**
   * Waits for the player to move on, and gives the side that they swiped to: 1 or -1.
   * @param {{dragged?: HTMLElement, milliseconds?: number}} [options] After that long it moves on by itself.
   * @returns {Promise<number>}
   */
  input({ dragged, milliseconds } = {}) {
    this.#dragged = dragged;
    const moved = new Promise((resolve) => {
      this.#advance = resolve;
      if (milliseconds !== undefined) setTimeout(resolve, milliseconds, 1);
    });
    return this.until(moved);
  }

  /** @param {() => Promise<void>} show Ends early, and quietly, if it is skipped. */
  async perform(show) {
    try {
      await show();
    } catch (error) {
      if (!this.#skipping.signal.aborted) reportError(error);
    }
  }

  /**
   * Shows everything at once, until a click or Esc.
   * @param {string} title
   * @param {HTMLElement} results
   * @param {HTMLElement[]} [buttons] Beside the one that closes it.
   * @returns {Promise<string>} The `value` of the button that closed it, or else "click" or "escape".
   */
  async summary(title, results, buttons = []) {
    const close = make("button", { className: "button primary", type: "button" }, t("script-close"));
    const body = make(
      "div",
      { className: "summary", tabIndex: 0, role: "group", ariaLabel: t("script-results") },
      results,
    );
    const actions = make("div", { className: "actions" }, ...buttons, close);
    this.dialog.dataset.phase = "summary";
    this.dialog.replaceChildren(make("h2", {}, title), body, actions);
    close.focus();
    this.#closeOnClick(close);
    await this.closed;
    return this.dialog.returnValue || "escape";
  }

  /** @param {HTMLElement} close */
  #closeOnClick(close) {
    const readyAt = performance.now() + SUMMARY_GRACE_MILLISECONDS;
    close.ariaDisabled = "true";
    setTimeout(() => (close.ariaDisabled = null), SUMMARY_GRACE_MILLISECONDS);
    this.dialog.addEventListener("keydown", (event) => {
      if (event.repeat && ["Enter", " "].includes(event.key)) event.preventDefault();
    });
    this.dialog.addEventListener("click", (event) => {
      const button = event.target instanceof Element ? event.target.closest("button") : null;
      if (close.ariaDisabled || event.timeStamp < readyAt) event.stopPropagation();
      else if (!button?.matches("[data-zoom]")) this.dialog.close(button?.value || "click");
    });
  }
}
