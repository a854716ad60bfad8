// What this browser remembers for the signed-in player.

/** @typedef {"animation" | "sound"} Preference */

/** Stands in where the browser refuses storage. @type {Map<string, unknown>} */
const unstored = new Map();

/** @param {string} name */
const keyOf = (name) => `pullsmith${document.body.dataset.base}/${document.body.dataset.player}/${name}`;

/**
 * @param {string} name
 * @returns {any}
 */
export function recall(name) {
  try {
    return unstored.get(name) ?? JSON.parse(localStorage.getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    unstored.set(name, value);
  }
}

/** @param {string} name */
export function forget(name) {
  unstored.delete(name);
  try {
    localStorage.removeItem(keyOf(name));
  } catch {
    // Storage that is refused holds nothing.
  }
}

/**
 * Every stored value whose name starts with `prefix`.
 * @param {string} prefix
 * @returns {unknown[]}
 */
export function recallAll(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(keyOf(prefix)));
    return keys.map((key) => recall(key.slice(keyOf("").length))).filter(Boolean);
  } catch {
    return [];
  }
}

/**
 * The player's choice, or else their system's wish for less motion, or else the owner's default.
 * @param {Preference} name
 * @returns {boolean}
 */
export function prefers(name) {
  const wantsStillness = name === "animation" && matchMedia("(prefers-reduced-motion: reduce)").matches;
  return recall(name) ?? (!wantsStillness && document.body.dataset[name] === "on");
}
