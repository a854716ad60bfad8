// Controls that write straight into the file's value. A blank one leaves its key out. What cannot be read
// is passed on as it was typed, for the server's diagnostics to explain.

import { make } from "../dom.js";
import { Cursor } from "./cursor.js";

/** @typedef {{placeholder?: unknown, size?: "wide" | "whole", suggestions?: string[]}} Options */

/**
 * @param {string} label
 * @param {Cursor} cursor
 * @param {Options} options
 * @param {(value: any) => string} show
 * @param {(typed: string) => unknown} read
 */
function typed(label, cursor, { placeholder = "", size, suggestions }, show, read) {
  const value = cursor.get() == null ? "" : show(cursor.get());
  const input = make("input", {
    id: cursor.path,
    value,
    placeholder: String(placeholder),
    spellcheck: false,
  });
  input.addEventListener("input", () =>
    cursor.set(input.value.trim() ? read(input.value.trim()) : undefined),
  );
  const field = make("label", { className: `field ${size ?? ""}` }, label, input);
  if (suggestions) {
    const options = suggestions.map((suggestion) => new Option(suggestion));
    field.append(make("datalist", { id: `${cursor.path}-list` }, ...options));
    input.setAttribute("list", `${cursor.path}-list`);
  }
  return field;
}

/** @typedef {(label: string, cursor: Cursor, options?: Options) => HTMLLabelElement} Field */

/** @type {Field} */
export const text = (label, cursor, options = {}) => typed(label, cursor, options, String, String);

/** @param {string} written */
const numeric = (written) => (/^-?\d*\.?\d+$/.test(written) ? Number(written) : written);

/**
 * A count, or a chance such as 0.9%.
 * @type {Field}
 */
export const number = (label, cursor, options = {}) => typed(label, cursor, options, String, numeric);

/** @param {any} value */
export const showRange = (value) => (value?.min === undefined ? String(value) : `${value.min}-${value.max}`);

/**
 * A number, or two such as 30-40.
 * @type {Field}
 */
export const range = (label, cursor, options = {}) =>
  typed(label, cursor, options, showRange, (written) => {
    const [, min, max] = written.match(/^(\d+)\s*[-–]\s*(\d+)$/) ?? [];
    return min ? { min: Number(min), max: Number(max) } : numeric(written);
  });

/** @type {Field} */
export const words = (label, cursor, options = {}) =>
  typed(label, cursor, options, String, (written) => written.split(/[\s,]+/).filter(Boolean));

/**
 * A list whose items may have spaces in them.
 * @type {Field}
 */
export const phrases = (label, cursor, options = {}) =>
  typed(label, cursor, options, String, (written) => written.split(/\s*,\s*/).filter(Boolean));

/** @type {Field} */
export const json = (label, cursor, options = {}) =>
  typed(label, cursor, options, JSON.stringify, (written) => {
    try {
      return JSON.parse(written);
    } catch {
      return written;
    }
  });

/** @type {Field} */
function moment(label, cursor) {
  // The picker cannot show a time with an offset, which a file may hold.
  if (!/^(\d{4}-\d\d-\d\d[ T]\d\d:\d\d)?$/.test(cursor.get() ?? ""))
    return text(label, cursor, { size: "wide" });
  const input = make("input", { id: cursor.path, type: "datetime-local", value: cursor.get() ?? "" });
  input.addEventListener("input", () => cursor.set(input.value.replace("T", " ") || undefined));
  return make("label", { className: "field wide" }, label, input);
}

/** @type {Field} */
export const zone = (label, cursor, options) =>
  text(label, cursor, { ...options, suggestions: Intl.supportedValuesOf("timeZone") });

/**
 * @param {string} label
 * @param {Cursor} cursor
 * @param {Record<string, string>} choices By value. That of "" leaves the key out.
 */
export function choice(label, cursor, choices) {
  const value = String(cursor.get() ?? "");
  const options = Object.entries({ [value]: value, ...choices }).map(([key, name]) => new Option(name, key));
  const select = make("select", { id: cursor.path }, ...options);
  select.value = value;
  select.addEventListener("change", () => cursor.set(select.value || undefined));
  return make("label", { className: "field" }, label, select);
}

/** @type {Field} */
export function toggle(label, cursor, { size } = {}) {
  const input = make("input", {
    id: cursor.path,
    type: "checkbox",
    role: "switch",
    checked: cursor.get() === true,
  });
  input.addEventListener("change", () => cursor.set(input.checked || undefined));
  return make("label", { className: `switch ${size ?? ""}` }, input, label);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export const button = (label, onclick, properties) =>
  make("button", { type: "button", className: "button", onclick, ...properties }, label);

/**
 * Buttons that move one item of a list, or remove it.
 * @param {Cursor} list
 * @param {number} index
 * @param {{id: string, name: string}} item The id stays with the item, so that the focus does too.
 */
export function orderButtons(list, index, { id, name }) {
  /** @type {(sign: string, verb: string, to?: number) => HTMLElement} */
  const control = (sign, verb, to) => {
    const move = () => {
      const others = list.items().toSpliced(index, 1);
      list.reshape(to === undefined ? others : others.toSpliced(to, 0, list.items()[index]));
    };
    const disabled = to === -1 || to === list.items().length;
    return button(sign, move, {
      className: "button quiet round",
      id: `${verb}-${id}`,
      ariaLabel: `${verb}: ${name}`,
      disabled,
    });
  };
  const controls = [
    control("↑", "Earlier", index - 1),
    control("↓", "Later", index + 1),
    control("✕", "Remove"),
  ];
  return make("div", { className: "actions" }, ...controls);
}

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
 * @param {Cursor} price
 * @param {string} label
 * @param {string[]} currencies
 */
export const priceFields = (price, label, currencies) => [
  number(label, price.at("amount")),
  text("Currency", price.at("currency"), { suggestions: currencies }),
];

/**
 * @param {string} label
 * @param {Cursor} limit
 */
export const limitFields = (label, limit) => [
  number(label, limit.at("count"), { placeholder: "No limit" }),
  choice("Per", limit.at("per"), { "": "", day: "Day", week: "Week", run: "Run", ever: "Player, ever" }),
];

/**
 * A key that is true, false or left out.
 * @param {string} label
 * @param {Cursor} cursor
 * @param {{"": string, true?: string, false: string}} choices
 */
export const flag = (label, cursor, choices) =>
  choice(
    label,
    new Cursor(cursor.path, cursor.get, (word) => cursor.set(word && word === "true"), cursor.redraw),
    choices,
  );

/**
 * @param {string} title What one window is called.
 * @param {Cursor} schedule
 * @param {string} sharedZone
 */
export const windows = (title, schedule, sharedZone) =>
  schedule.each().map((window, index) =>
    group(
      `${title} ${index + 1}`,
      row(
        moment("Opens", window.at("start")),
        moment("Closes", window.at("end")),
        zone("Time zone", window.at("time_zone"), { placeholder: sharedZone }),
        button("Remove", () => window.reshape(undefined)),
      ),
    ),
  );
