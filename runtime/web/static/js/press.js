// The one rule for a button that spends or changes something: it acts only on a deliberate press.
//
// A press is deliberate if it starts and ends on a button that is ready. A button is not ready while it has just
// appeared, moved, changed or been uncovered, nor while the finger or key that is on it is still repeating an
// earlier press. Until it is ready it is dimmed with `aria-disabled`, and no listener hears its clicks.

import { findAll, on } from "./dom.js";
import { toast } from "./notices.js";
import { t } from "./words.js";

/** How long a button must keep still, and the longest gap within a double click. */
const STEADY_MILLISECONDS = 500;
/** Presses in one place that are closer than this belong together, as when someone taps through a result. */
const RHYTHM_MILLISECONDS = 1200;
/** A click that comes later than this after any key or pointer is from assistive technology. */
const CLICK_DELAY_MILLISECONDS = 400;
const RECHECK_MILLISECONDS = 50;
/** A pressed button sinks a little, which is not a move. */
const MOVE_PIXELS = 4;
const FINGER_PIXELS = 8;

/**
 * @typedef {object} ButtonState A button as it has looked since some time.
 * @property {string} look What it says and does.
 * @property {number[]} onScreen
 * @property {number[]} onPage
 * @property {number} since
 * @property {boolean} isFromLoad
 *
 * @typedef {object} Press
 * @property {number} time Of its latest event.
 * @property {{x: number, y: number, scroll: number}} [point] A key has none.
 * @property {ButtonState} [on] The guarded button that it began on.
 * @property {boolean} isDeliberate
 * @property {boolean} [hasClicked]
 */

const selectors = new Set(["[data-guarded]"]);
/** The selectors of buttons whose work is under way. @type {string[]} */
const busy = [];
/** Keyed by id where there is one, so that a redraw which changes nothing is no change. @type {Map<unknown, ButtonState>} */
let states = new Map();
/** In the order in which they opened. @type {HTMLElement[]} */
let modals = [];
/** @type {Press | undefined} */
let lastPress;
let isLoading = true;
let recheck = 0;

const guarded = () => [...selectors].join(",");

/** @param {HTMLElement} button */
const stateOf = (button) => states.get(button.id || button);

/** @param {HTMLElement} button */
const isBusy = (button) => busy.some((selector) => button.matches(selector));

/** @param {Event} event */
function buttonOf({ target }) {
  const button = target instanceof Element && target.closest(guarded());
  return button instanceof HTMLElement ? button : undefined;
}

/**
 * The earlier state if the button is as it was, and otherwise a new one. Scrolling is not a move.
 * @param {HTMLElement} button
 * @returns {ButtonState}
 */
function observe(button) {
  const { x, y, width, height } = button.getBoundingClientRect();
  const [onScreen, onPage] = [0, 1].map(() => [x, y, width, height]);
  for (let parent = button.parentElement; parent; parent = parent.parentElement) {
    onPage[0] += parent.scrollLeft;
    onPage[1] += parent.scrollTop;
  }
  const look = JSON.stringify([button.textContent, button.ariaLabel, button.dataset]);
  const before = stateOf(button);
  /** @type {(was: ButtonState, side: number) => boolean} */
  const hasMoved = (was, side) => {
    const shifts = [onScreen[side] - was.onScreen[side], onPage[side] - was.onPage[side]];
    // A sticky button goes only part of the way with a scroll: up the screen, and down the page.
    return Math.min(...shifts) > MOVE_PIXELS || Math.max(...shifts) < -MOVE_PIXELS;
  };
  if (before?.look === look && !onScreen.some((_, side) => hasMoved(before, side))) {
    return Object.assign(before, { onScreen, onPage });
  }
  return { look, onScreen, onPage, since: performance.now(), isFromLoad: isLoading };
}

/**
 * Whether the same press, made again, would land on the button.
 * @param {Press} press
 * @param {HTMLElement} button
 * @param {ButtonState} state
 */
function wouldLandOn({ point }, button, { onScreen: [x, y, width, height] }) {
  if (!point) return button === document.activeElement;
  const isAcross = point.x >= x - FINGER_PIXELS && point.x <= x + width + FINGER_PIXELS;
  const isLevel = point.y >= y - FINGER_PIXELS && point.y <= y + height + FINGER_PIXELS;
  return isAcross && isLevel && point.scroll === scrollY;
}

/**
 * @param {HTMLElement} button
 * @param {number} time
 * @param {boolean} [isKey] A new page has no focus, so a key cannot land on its buttons by accident.
 */
function isReady(button, time, isKey = false) {
  const state = stateOf(button);
  if (!state || isBusy(button)) return false;
  if (time - state.since < STEADY_MILLISECONDS && !(isKey && state.isFromLoad)) return false;
  if (!lastPress || !wouldLandOn(lastPress, button, state)) return true;
  const wasMeant = lastPress.isDeliberate && lastPress.on === state;
  return time - lastPress.time >= (wasMeant ? STEADY_MILLISECONDS : RHYTHM_MILLISECONDS);
}

/** Notes how each guarded button looks now, and dims those that are not ready. */
function refresh() {
  const open = findAll("dialog:modal");
  modals = [...new Set([...modals.filter((modal) => open.includes(modal)), ...open])];
  const front = modals.at(-1) ?? document.body;
  const buttons = findAll(guarded());
  const reachable = buttons.filter(
    (button) =>
      !document.hidden && front.contains(button) && !button.matches(":disabled") && button.offsetWidth > 0,
  );
  states = new Map(reachable.map((button) => [button.id || button, observe(button)]));
  const now = performance.now();
  for (const button of buttons) {
    const isHeld = lastPress?.isDeliberate && !lastPress.hasClicked && lastPress.on === stateOf(button);
    const dimmed = isHeld || isReady(button, now) ? null : "true";
    if (button.ariaDisabled !== dimmed) button.ariaDisabled = dimmed;
  }
  clearTimeout(recheck);
  if (reachable.some((button) => button.ariaDisabled)) recheck = setTimeout(refresh, RECHECK_MILLISECONDS);
}

/**
 * Times come from the event, so a press that waited behind a busy page is judged by what was on show when it was made.
 * @param {Event} event
 * @param {Press["point"]} [point]
 */
function begin(event, point) {
  refresh();
  const button = buttonOf(event);
  const state = button && stateOf(button);
  const isDeliberate = button !== undefined && isReady(button, event.timeStamp, !point);
  if (state && !isDeliberate && lastPress?.on === state && !lastPress.isDeliberate && !isBusy(button)) {
    toast(t("script-press-once"));
  }
  lastPress = { time: event.timeStamp, point, on: state, isDeliberate };
}

/** @param {Event} event */
function prolong(event) {
  if (lastPress) lastPress.time = event.timeStamp;
}

/** @param {KeyboardEvent} event */
const isPressKey = ({ key }) => key === "Enter" || key === " ";

/**
 * @param {MouseEvent} click
 * @param {HTMLElement} button
 */
function isDeliberate(click, button) {
  const press = lastPress;
  if (!click.isTrusted || !press || click.timeStamp - press.time > CLICK_DELAY_MILLISECONDS) {
    if (!isReady(button, click.timeStamp)) return false;
    const { x, y } = button.getBoundingClientRect();
    const point = { x, y, scroll: scrollY };
    lastPress = { time: click.timeStamp, point, on: stateOf(button), isDeliberate: true };
    return true;
  }
  // Enter in a form's field clicks the form's button, but that press began on the field.
  return press.isDeliberate && !press.hasClicked && press.on === stateOf(button) && click.detail < 2;
}

/**
 * Keeps the buttons that match from being ready while `work` runs.
 * @param {string} selector
 * @param {() => unknown} work
 */
export async function occupy(selector, work) {
  busy.push(selector);
  refresh();
  try {
    await work();
  } finally {
    busy.splice(busy.indexOf(selector), 1);
    refresh();
  }
}

/**
 * Runs `handle` for each deliberate press of a button that matches, even one that is drawn later. Until it ends,
 * none of those buttons is ready. A submit button first has its form checked, and never submits it.
 * @param {string} selector
 * @param {(button: HTMLElement) => unknown} handle
 */
export function onPress(selector, handle) {
  selectors.add(selector);
  refresh();
  on("click", selector, async (button, event) => {
    event.preventDefault();
    const form = button instanceof HTMLButtonElement && button.type === "submit" ? button.form : null;
    if (form && !form.reportValidity()) return;
    await occupy(selector, () => handle(button));
  });
}

/**
 * Hears an event before any element does.
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => unknown} handle
 */
const intercept = (type, handle) => addEventListener(type, handle, { capture: true });

intercept("pointerdown", (event) => begin(event, { x: event.clientX, y: event.clientY, scroll: scrollY }));
intercept("pointerup", prolong);
// The finger went on to scroll.
intercept("pointercancel", () => (lastPress = undefined));
intercept("keydown", (event) => {
  if (event.key === "Tab") lastPress = undefined;
  if (!isPressKey(event)) return;
  if (!event.repeat) return begin(event);
  // A key that has been held since before this page loaded has no press yet.
  lastPress ??= { time: event.timeStamp, isDeliberate: false };
  prolong(event);
});
intercept("keyup", (event) => isPressKey(event) && prolong(event));
intercept("click", (event) => {
  refresh();
  const button = buttonOf(event);
  if (button && !isDeliberate(event, button)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  if (lastPress) lastPress.hasClicked = true;
  refresh();
});
intercept("focusin", refresh);
intercept("resize", refresh);
intercept("scroll", refresh);
document.addEventListener("visibilitychange", refresh);
document.addEventListener("DOMContentLoaded", () => (isLoading = false));
new ResizeObserver(refresh).observe(document.body);
new MutationObserver(refresh).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["open", "hidden", "disabled"],
});
