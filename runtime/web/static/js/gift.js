// The daily gift: its button, and its return on a page that stays open.

import { fetchPage, ownPath, url } from "./api.js";
import { redraw } from "./live.js";
import { toast } from "./notices.js";
import { byKey, send } from "./orders.js";
import { onPress } from "./press.js";
import { explainToPlayer } from "./refusals.js";
import { timeLeft } from "./times.js";
import { t } from "./words.js";

const LOOK_MILLISECONDS = 1000;

/** @param {{id: string}} receipt */
async function announce({ id }) {
  const [page] = await Promise.all([fetchPage(url(`/receipts/${id}`)), redraw()]);
  toast(t("script-gift-received", { gifts: page.getElementById("results")?.dataset.received ?? "" }), "good");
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
      name: t("script-order-claim"),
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
