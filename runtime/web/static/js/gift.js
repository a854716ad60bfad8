// The daily gift: its button, and its return on a page that stays open.

import { ownPath } from "./api.js";
import { redraw } from "./live.js";
import { toast } from "./notices.js";
import { byKey, send } from "./orders.js";
import { onPress } from "./press.js";
import { explainToPlayer } from "./refusals.js";
import { timeLeft } from "./times.js";

const LOOK_MILLISECONDS = 1000;

/**
 * The name that the wallet gives a currency.
 * @param {string} id
 */
const currencyName = (id) =>
  document.querySelector(`[data-balance="${CSS.escape(id)}"]`)?.closest("li")?.title ?? "of a currency";

/** @param {{changes: {received: Record<string, number>, packs_received: {count: number}[]}}} receipt */
async function announce({ changes }) {
  await redraw();
  const gifts = Object.entries(changes.received).map(
    ([currency, amount]) => `${amount.toLocaleString("en")} ${currencyName(currency)}`,
  );
  const packs = changes.packs_received.reduce((sum, { count }) => sum + count, 0);
  if (packs > 0) gifts.push(packs === 1 ? "1 pack" : `${packs} packs`);
  toast(`Your daily gift: ${new Intl.ListFormat("en").format(gifts)}.`, "good");
}

/** No event marks a new day, so the page watches the clock. A long timer would not count time spent asleep. */
async function awaitNextGift() {
  const next = document.querySelector("#next-claim time");
  if (next instanceof HTMLElement && !document.hidden && timeLeft(next) <= 0) await redraw();
  setTimeout(awaitNextGift, LOOK_MILLISECONDS);
}

export function offerGifts() {
  onPress("#claim", () =>
    send({
      name: "Claim the daily gift",
      path: `${ownPath}/claims`,
      body: {},
      check: byKey,
      done: announce,
      refused(refusal) {
        toast(explainToPlayer(refusal), "bad");
        return redraw();
      },
    }),
  );
  awaitNextGift();
}
