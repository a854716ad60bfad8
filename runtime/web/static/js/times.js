// Times in the player's own zone, and countdowns by the server's clock.

import { findAll } from "./dom.js";
import { pageLanguage } from "./words.js";

const measureSkew = () => Number(document.body.dataset.now) - Date.now();
let skew = measureSkew();

/** The browser's own variety of the page's language, such as en-GB, decides the order of a date's parts. */
function dateLocale() {
  const page = pageLanguage();
  return navigator.languages.find((tag) => tag === page || tag.startsWith(`${page}-`)) ?? page;
}

/** Making a format is slow, and a page can have many countdowns. @type {Map<string, Intl.NumberFormat>} */
const unitFormats = new Map();

/**
 * @param {number} count
 * @param {"day" | "hour" | "minute" | "second"} unit
 */
function inUnit(count, unit) {
  const [language, minimumIntegerDigits] = [pageLanguage(), ["minute", "second"].includes(unit) ? 2 : 1];
  const format =
    unitFormats.get(language + unit) ??
    new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "narrow", minimumIntegerDigits });
  unitFormats.set(language + unit, format);
  return format.format(count);
}

/** @param {number} milliseconds */
function countdown(milliseconds) {
  const total = Math.max(0, Math.ceil(milliseconds / 1000));
  const [days, hours, minutes] = [total / 86400, (total / 3600) % 24, (total / 60) % 60].map(Math.floor);
  const parts = [
    inUnit(days, "day"),
    inUnit(hours, "hour"),
    inUnit(minutes, "minute"),
    inUnit(total % 60, "second"),
  ];
  return (days > 0 ? parts.slice(0, 3) : parts.slice(hours > 0 ? 1 : 2)).join(" ");
}

/** @param {HTMLElement} time */
const instantOf = (time) => new Date(time.getAttribute("datetime") ?? "");

/**
 * Gives the milliseconds until a `time` element's instant, by the server's clock.
 * @param {HTMLElement} time
 */
export const timeLeft = (time) => instantOf(time).getTime() - Date.now() - skew;

export function tickCountdowns() {
  for (const time of findAll("time[data-countdown]")) {
    time.textContent = countdown(timeLeft(time));
  }
}

export function localiseTimes() {
  const calendar = new Intl.DateTimeFormat(dateLocale(), { dateStyle: "medium", timeStyle: "short" });
  for (const time of findAll("time[data-local]")) time.textContent = calendar.format(instantOf(time));
}

// The device's clock may have been set since the page loaded.
document.addEventListener("pullsmith:redrawn", () => (skew = measureSkew()));
