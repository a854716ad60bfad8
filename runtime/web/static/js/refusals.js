// Refusals in a player's words. The server's own text is for owners, and names ids, files and times in UTC.

import { Refusal } from "./api.js";
import { explain } from "./notices.js";

/** @type {Record<string, string>} */
const REASONS = {
  already_claimed: "You have already claimed today's gift.",
  banner_closed: "That banner has closed.",
  cannot_pay: "You no longer have enough for that.",
  csrf: "You have signed in again since this page was loaded, so load it again.",
  empty_set: "That set has no cards just now.",
  no_daily_claim: "There is no daily gift any more.",
  not_for_sale: "That set is no longer for sale.",
  not_found: "That is no longer on offer.",
  plugin_failed: "One of this server's rules failed, so please tell its staff.",
  terms_changed: "The price or the odds have changed.",
  too_fast: "That was too fast, so wait a few seconds.",
  unavailable: "The server is busy or out of order.",
  wallet_full: "Your wallet cannot hold any more.",
};

/** @param {unknown} error What `call` threw. */
export function explainToPlayer(error) {
  if (!(error instanceof Refusal) || error.code === "unauthorized") return explain(error);
  return REASONS[error.code] ?? "The server could not do that.";
}
