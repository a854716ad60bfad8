// The buttons that buy an offer, sell, make or take out a card, and answer a trade. The page gives each its route
// and its body, with the terms that its label shows.

import { fetchPage, ownPath, url } from "./api.js";
import { findAll } from "./dom.js";
import { redraw } from "./live.js";
import { toast } from "./notices.js";
import { byKey, send } from "./orders.js";
import { onPress } from "./press.js";
import { explainToPlayer } from "./refusals.js";
import { t } from "./words.js";

/** @param {import("./api.js").Refusal} refusal */
export function refused(refusal) {
  toast(explainToPlayer(refusal), "bad");
  return redraw();
}

/**
 * Says what the receipt brought, as its own page words it.
 * @param {string} name
 * @param {string} [receipt]
 */
async function announce(name, receipt) {
  const [page] = await Promise.all([receipt ? fetchPage(url(`/receipts/${receipt}`)) : undefined, redraw()]);
  const gifts = page?.getElementById("results")?.dataset.received;
  toast(gifts ? t("script-got", { gifts }) : t("script-done", { name }), "good");
  for (const line of page ? findAll(".bonuses .chip", page) : []) toast(line.textContent ?? "", "good");
}

onPress("[data-deal]", ({ ariaLabel, dataset: { deal, body = "" } }) => {
  const [name, hasReceipt] = [ariaLabel ?? "", deal !== "trades/cancel"];
  return send({
    name,
    path: `${ownPath}/${deal}`,
    body: JSON.parse(body),
    check: hasReceipt ? byKey : undefined,
    done: ({ id }) => announce(name, hasReceipt ? id : undefined),
    refused,
  });
});
