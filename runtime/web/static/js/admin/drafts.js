// Keeps an unsaved edit in the browser, so that it outlasts a reload or a new sign-in.

import { forget, recall, remember } from "../preferences.js";

/**
 * @typedef {object} Draft
 * @property {string | null} version Of the file that the edit began from.
 * @property {any} value
 * @property {string} [id] As typed, for a new banner.
 * @property {{name: string, value: any}} [sent] A save whose outcome is not known.
 */

const KEY = `drafts${location.pathname}${location.search}`;

/** @returns {Draft | null} */
export const recallDraft = () => recall(KEY);

/** @param {Draft} draft */
export const keepDraft = (draft) => remember(KEY, draft);

export const forgetDraft = () => forget(KEY);

/**
 * Whether two values say the same, whatever the order of their keys.
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
export function isSame(one, other) {
  if (!(one instanceof Object && other instanceof Object)) return one === other;
  const keys = Object.keys({ ...one, ...other });
  return Array.isArray(one) === Array.isArray(other) && keys.every((key) => isSame(one[key], other[key]));
}
