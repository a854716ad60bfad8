// Controls that write straight into the file's value. A blank one leaves its key out. What cannot be read
// is passed on as it was typed, for the server's diagnostics to explain.

import { make } from "../dom.js";

/** @typedef {import("./spot.js").Spot} Spot */
/** @typedef {{placeholder?: unknown, size?: "wide" | "whole", suggestions?: string[]}} Options */

/**
 * @param {string} label
 * @param {Spot} spot
 * @param {Options} options
 * @param {(value: any) => string} show
 * @param {(typed: string) => unknown} read
 */
function typed(label, spot, { placeholder = "", size, suggestions }, show, read) {
  const value = spot.get() == null ? "" : show(spot.get());
  const input = make("input", { id: spot.path, value, placeholder: String(placeholder), spellcheck: false });
  input.addEventListener("input", () => spot.set(input.value.trim() ? read(input.value.trim()) : undefined));
  const field = make("label", { className: `field ${size ?? ""}` }, label, input);
  if (suggestions) {
    const options = suggestions.map((suggestion) => new Option(suggestion));
    field.append(make("datalist", { id: `${spot.path}-list` }, ...options));
    input.setAttribute("list", `${spot.path}-list`);
  }
  return field;
}

/** @typedef {(label: string, spot: Spot, options?: Options) => HTMLLabelElement} Field */

/** @type {Field} */
export const text = (label, spot, options = {}) => typed(label, spot, options, String, String);

/** @param {string} written */
const numeric = (written) => (/^\d*\.?\d+$/.test(written) ? Number(written) : written);

/**
 * A count, or a chance such as 0.9%.
 * @type {Field}
 */
export const number = (label, spot, options = {}) => typed(label, spot, options, String, numeric);

/** @param {any} value */
export const showRange = (value) => (value?.min === undefined ? String(value) : `${value.min}-${value.max}`);

/**
 * A number, or two such as 30-40.
 * @type {Field}
 */
export const range = (label, spot, options = {}) =>
  typed(label, spot, options, showRange, (written) => {
    const [, min, max] = written.match(/^(\d+)\s*[-–]\s*(\d+)$/) ?? [];
    return min ? { min: Number(min), max: Number(max) } : numeric(written);
  });

/** @type {Field} */
export const words = (label, spot, options = {}) =>
  typed(label, spot, options, String, (written) => written.split(/[\s,]+/).filter(Boolean));

/** @type {Field} */
export const json = (label, spot, options = {}) =>
  typed(label, spot, options, JSON.stringify, (written) => {
    try {
      return JSON.parse(written);
    } catch {
      return written;
    }
  });

/** @type {Field} */
export function moment(label, spot) {
  // The picker cannot show a time with an offset, which a file may hold.
  if (!/^(\d{4}-\d\d-\d\d[ T]\d\d:\d\d)?$/.test(spot.get() ?? "")) return text(label, spot, { size: "wide" });
  const input = make("input", { id: spot.path, type: "datetime-local", value: spot.get() ?? "" });
  input.addEventListener("input", () => spot.set(input.value.replace("T", " ") || undefined));
  return make("label", { className: "field wide" }, label, input);
}

/** @type {Field} */
export const zone = (label, spot, options) =>
  text(label, spot, { ...options, suggestions: Intl.supportedValuesOf("timeZone") });

/**
 * @param {string} label
 * @param {Spot} spot
 * @param {Record<string, string>} choices By value. That of "" leaves the key out.
 */
export function choice(label, spot, choices) {
  const value = String(spot.get() ?? "");
  const options = Object.entries({ [value]: value, ...choices }).map(([key, name]) => new Option(name, key));
  const select = make("select", { id: spot.path }, ...options);
  select.value = value;
  select.addEventListener("change", () => spot.set(select.value || undefined));
  return make("label", { className: "field" }, label, select);
}

/** @type {Field} */
export function toggle(label, spot, { size } = {}) {
  const input = make("input", {
    id: spot.path,
    type: "checkbox",
    role: "switch",
    checked: spot.get() === true,
  });
  input.addEventListener("change", () => spot.set(input.checked || undefined));
  return make("label", { className: `switch ${size ?? ""}` }, input, label);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export const button = (label, onclick, properties) =>
  make("button", { type: "button", className: "button", onclick, ...properties }, label);

/** @param {(Node | string)[]} controls */
export const row = (...controls) => make("div", { className: "fields" }, ...controls);

/**
 * @param {string} legend
 * @param {(Node | string)[]} children
 */
export const group = (legend, ...children) =>
  make("fieldset", { className: "stack" }, make("legend", {}, legend), ...children);

/**
 * @param {string} title
 * @param {(Node | string)[]} children
 */
export const section = (title, ...children) =>
  make("section", { className: "panel stack" }, make("h2", {}, title), ...children);

/** @param {string} note */
export const aside = (note) => make("p", { className: "dim" }, note);

/**
 * @param {Spot} price
 * @param {string} label
 * @param {string[]} currencies
 */
export const priceFields = (price, label, currencies) => [
  number(label, price.at("amount")),
  text("Currency", price.at("currency"), { suggestions: currencies }),
];

/** @param {Spot} rule */
export const ruleFields = (rule) => [
  text("Rule plugin", rule.at("plugin"), { placeholder: "None" }),
  json("Its params, as JSON", rule.at("params"), { size: "wide", placeholder: "{}" }),
];
