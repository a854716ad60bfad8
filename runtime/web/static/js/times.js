// Times in the player's own zone, and countdowns by the server's clock.

import { findAll } from "./dom.js";

const measureSkew = () => Number(document.body.dataset.now) - Date.now();
let skew = measureSkew();
const calendar = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} milliseconds */
function countdown(milliseconds) {
  const total = Math.max(0, Math.ceil(milliseconds / 1000));
  const [days, hours, minutes] = [total / 86400, (total / 3600) % 24, (total / 60) % 60].map(Math.floor);
  /** @param {number} part */
  const padded = (part) => String(part).padStart(2, "0");
  if (days > 0) return `${days}d ${hours}h ${padded(minutes)}m`;
  return `${hours > 0 ? `${hours}h ` : ""}${padded(minutes)}m ${padded(total % 60)}s`;
}

/** @param {HTMLElement} time */
const instantOf = (time) => new Date(time.getAttribute("datetime") ?? "");

/**
 * In milliseconds.
 * @param {HTMLElement} time
 */
export const timeLeft = (time) => instantOf(time).getTime() - Date.now() - skew;

export function tickCountdowns() {
  for (const time of findAll("time[data-countdown]")) {
    time.textContent = countdown(timeLeft(time));
  }
}

export function localiseTimes() {
  for (const time of findAll("time[data-local]")) time.textContent = calendar.format(instantOf(time));
}

// The device's clock may have been set since the page loaded.
document.addEventListener("pullsmith:redrawn", () => (skew = measureSkew()));
