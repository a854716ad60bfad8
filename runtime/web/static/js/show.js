// Plays a receipt's results, and sums them up.

import { findAll } from "./dom.js";
import { playOpening } from "./opening.js";
import { playPulls } from "./pulling.js";
import { sound } from "./sound.js";
import { copyOf, GRADES, rankOf, Stage } from "./stage.js";
import "./zoom.js";

/** Only this many cards appear one after another, and the rest appear at once. */
const CARDS_STAGGERED = 30;

/**
 * Resolves when the player closes it, as `Stage.summary` does.
 * @param {HTMLElement} results The `#results` of a receipt's page.
 * @param {{animated: boolean, buttons?: HTMLElement[]}} manner
 */
export async function show(results, { animated, buttons }) {
  const { kind, title = "", accent } = results.dataset;
  const stage = new Stage(title);
  stage.dialog.style.setProperty("--accent", accent || null);
  const summary = copyOf(results);
  summary.removeAttribute("id");
  const wins = findAll(".card, .prize", summary);
  // A set that is gone has no wrapper to tear.
  if (animated && !results.querySelector(".pack:not([data-wrapper])")) {
    await stage.perform(() => (kind === "open" ? playOpening : playPulls)(stage, results));
    for (const [index, win] of wins.slice(0, CARDS_STAGGERED).entries()) {
      win.style.setProperty("--turn", String(index));
    }
  } else {
    sound(summary.querySelector(".holo") ? "holo" : GRADES[Math.max(...wins.map(rankOf))]);
  }
  return stage.summary(title, summary, buttons);
}
