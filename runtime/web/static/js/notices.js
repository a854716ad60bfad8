// Telling the player something, and asking them.

import { Refusal } from "./api.js";
import { find, findAll, make } from "./dom.js";
import { t } from "./words.js";

const TOAST_MILLISECONDS = 5000;
const PATIENCE_MILLISECONDS = 1000;

const toasts = find("#toasts", HTMLElement);

/** Showing the toasts again puts them above any open dialog. Safari 16 has no popovers. */
function raise() {
  toasts.togglePopover?.(false);
  toasts.togglePopover?.(true);
}

/**
 * @param {string} text
 * @param {"good" | "bad" | ""} [tone]
 */
export function toast(text, tone = "") {
  for (const shown of findAll(":scope > p", toasts)) if (shown.textContent === text) shown.remove();
  const notice = make("p", { className: `notice sentence ${tone}`, onclick: () => notice.remove() }, text);
  toasts.append(notice);
  raise();
  setTimeout(() => notice.remove(), TOAST_MILLISECONDS);
}

/** A notice that stays until it is removed. It is empty and hidden at first. */
export function pin() {
  const notice = make("div", { className: "notice pinned" });
  return {
    /**
     * @param {string} state Showing the same state again changes nothing, so its buttons keep still.
     * @param {(Node | string)[]} content
     */
    show(state, ...content) {
      if (notice.dataset.state === state) return;
      notice.dataset.state = state;
      notice.replaceChildren(...content);
      if (!notice.isConnected) toasts.insertBefore(notice, toasts.querySelector(":scope > p"));
      raise();
    },
    isShown: () => notice.isConnected,
    remove: () => notice.remove(),
  };
}

/**
 * Waits for the server, and says so if that takes more than a moment.
 * @template T
 * @param {string} name What is waited for.
 * @param {Promise<T>} answer
 */
export async function patiently(name, answer) {
  const notice = pin();
  const timer = setTimeout(notice.show, PATIENCE_MILLISECONDS, "waiting", t("script-waiting", { name }));
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    notice.remove();
  }
}

/**
 * Explains an error to staff, in the server's own English.
 * @param {unknown} error What `call` threw.
 */
export function explain(error) {
  if (!(error instanceof Refusal)) return "The server cannot be reached.";
  if (error.code === "unauthorized") return "You are signed out. Ask for a new link.";
  return `${error.message}.`;
}

/**
 * Asks whether the player agrees. The button that agrees follows the rule of press.js.
 * @param {string} title
 * @param {string} yes The label of the button that agrees.
 * @param {(Node | string)[]} text
 * @returns {Promise<boolean>}
 */
export function ask(title, yes, ...text) {
  const dialog = find("#question", HTMLDialogElement);
  find("#question-title", HTMLElement).textContent = title;
  find("#question-no", HTMLElement).textContent = t("script-cancel");
  find("#question-yes", HTMLElement).textContent = yes;
  find("#question-text", HTMLElement).replaceChildren(...text);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
