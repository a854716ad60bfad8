// Taps, clicks and keys that carry their own times. A busy machine delivers them late, but the page still sees
// the gaps that the test meant, as it would with a real hand.

import { setTimeout as pause } from "node:timers/promises";

export class Hand {
  #time = 0;

  static async on(page) {
    return Object.assign(new Hand(), { page, session: await page.context().newCDPSession(page) });
  }

  /** The time of an event that comes `gap` milliseconds after the last. With no gap it starts a new gesture. */
  async #after(gap) {
    if (gap === undefined) this.#time = Date.now();
    else this.#time += gap;
    await pause(Math.max(0, this.#time - Date.now()));
    return this.#time / 1000;
  }

  async tap(point, gap) {
    const send = (type, touchPoints, timestamp) =>
      this.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await send("touchStart", [point], await this.#after(gap));
    await send("touchEnd", [], await this.#after(20));
  }

  async click(point, gap) {
    const send = (type, timestamp) =>
      this.session.send("Input.dispatchMouseEvent", {
        type,
        ...point,
        button: "left",
        clickCount: 1,
        timestamp,
      });
    await send("mousePressed", await this.#after(gap));
    await send("mouseReleased", await this.#after(20));
  }

  /** Presses "Enter" or "Space", and holds it for some `repeats`. */
  async key(code, gap, repeats = 0) {
    const [key, text, windowsVirtualKeyCode] = code === "Enter" ? ["Enter", "\r", 13] : [" ", " ", 32];
    const send = (event) =>
      this.session.send("Input.dispatchKeyEvent", { key, code, windowsVirtualKeyCode, ...event });
    await send({ type: "keyDown", text, timestamp: await this.#after(gap) });
    for (let repeat = 0; repeat < repeats; repeat += 1) {
      await send({ type: "keyDown", text, autoRepeat: true, timestamp: await this.#after(60) });
    }
    await send({ type: "keyUp", timestamp: await this.#after(20) });
  }
}

/** The middle of an element, once it is in view. */
export function middleOf(locator) {
  return locator.evaluate((element) => {
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}
