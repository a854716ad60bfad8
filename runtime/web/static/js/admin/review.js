// Shows what saving would do: its faults, the odds before and after, and the lines that change.

import { make } from "../dom.js";

/**
 * @typedef {{severity: string, file: string, message: string, hint: string}} Diagnostic
 * @typedef {{name: string, before: string | null, after: string | null, is_leap: boolean}} Figure
 * @typedef {object} Review
 * @property {string} path
 * @property {boolean} can_save
 * @property {Diagnostic[]} diagnostics
 * @property {string} diff
 * @property {{name: string, compared_with: string | null, fault: string | null, figures: Figure[]}[]} odds
 * @property {string[]} also_changed
 * @property {string[]} affects_players
 */

/**
 * @param {Diagnostic} found
 * @param {string} path Of the file that is being edited.
 */
export const diagnostic = ({ severity, file, message, hint }, path = "") =>
  make(
    "div",
    { className: `notice diagnostic ${severity === "error" ? "bad" : ""}` },
    file === path ? "" : make("small", {}, file),
    make("b", { className: "sentence" }, message),
    make("span", { className: "dim sentence" }, hint),
  );

/**
 * @param {Figure[]} figures
 * @param {string | null} model The banner that a new one is compared with.
 */
function oddsTable(figures, model) {
  const cell = (/** @type {string} */ figure) => make("td", { className: "number" }, figure);
  const rows = figures.map(({ name, before, after, is_leap }) =>
    make(
      "tr",
      { className: `${before === after ? "dim" : "moved"} ${is_leap ? "leap" : ""}` },
      make("th", { scope: "row" }, name),
      cell(before ?? "–"),
      cell(after ?? "–"),
    ),
  );
  const sides = model === null ? ["Now", "After"] : [model, "This one"];
  const titles = sides.map((title) => make("th", { className: "number" }, title));
  const head = make("thead", {}, make("tr", {}, make("th", {}, "Figure"), ...titles));
  return make("table", {}, head, make("tbody", {}, ...rows));
}

/** @param {Review} review */
function fileChange({ path, diff }) {
  const lines = diff.split("\n").filter((line) => !line.startsWith("\\"));
  const marked = lines.map((line) => {
    const tag = line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span";
    return make(tag, {}, `${line.replace(/^(.) +/, "$1 ")}\n`);
  });
  const open = document.querySelector("#diff[open]") !== null;
  return make(
    "details",
    { id: "diff", open },
    make("summary", {}, `The change to ${path}`),
    make("pre", {}, ...marked),
  );
}

/** @param {Review} review */
export const showReview = (review) => [
  ...review.diagnostics.map((found) => diagnostic(found, review.path)),
  review.diff ? fileChange(review) : "",
  review.odds.length + review.diff.length > 0
    ? ""
    : make("p", { className: "dim" }, "What an edit does to the odds shows here, before you save it."),
  ...review.odds.flatMap(({ name, compared_with, fault, figures }) => [
    make("h2", {}, `Odds of ${name}`),
    fault ? make("p", { className: "notice bad sentence" }, fault) : oddsTable(figures, compared_with),
  ]),
  review.also_changed.length > 0
    ? make("p", { className: "dim" }, `These change too: ${review.also_changed.join(", ")}.`)
    : "",
];

/**
 * What to confirm before saving: figures that move so far that they may be typos, and effects on what players have.
 * @param {Review} review
 */
export function doubts({ odds, affects_players }) {
  /** Banners that share a rate leap alike, and are asked about once. @type {Map<string, HTMLElement>} */
  const leaps = new Map();
  for (const [index, change] of odds.entries()) {
    for (const { name, before, after } of change.figures.filter((figure) => figure.is_leap)) {
      const whose = index === 0 ? "" : `${change.name}. `;
      const model = change.compared_with === null ? "" : ` on ${change.compared_with}`;
      const line = make("p", {}, `${whose}${name}: from ${before}${model} to `, make("b", {}, String(after)));
      const key = JSON.stringify([name, before, after]);
      if (!leaps.has(key)) leaps.set(key, line);
    }
  }
  return [
    ...leaps.values(),
    ...affects_players.map((effect) => make("p", { className: "sentence" }, `${effect}.`)),
  ];
}
