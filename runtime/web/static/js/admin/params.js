// Draws a form from the JSON Schema of a rule's params. What it has no control for is typed as JSON.

import { make } from "../dom.js";
import { button, choice, json, number, orderButtons, phrases, row, text } from "./fields.js";
import { tierName } from "./pools.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {{setup: import("./cursor.js").Setup, tiers: any[]}} Names What a param with a `format` can name. */

/** A plugin wrote the schema, so nothing but this limits how deep it nests. */
const DEEPEST = 4;

/** @param {string} key */
const labelOf = (key) => key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");

/** @param {any} schema */
const isGroup = (schema) => schema?.type === "object" && schema.properties instanceof Object;

/**
 * A switch cannot tell `false` from a key that is left out, and the plugin's default may be `true`.
 * @param {string} label
 * @param {Cursor} cursor
 */
function yesOrNo(label, cursor) {
  const select = make(
    "select",
    { id: cursor.path },
    new Option("", ""),
    new Option("Yes", "true"),
    new Option("No", "false"),
  );
  select.value = String(cursor.get() ?? "");
  select.addEventListener("change", () => cursor.set(select.value ? select.value === "true" : undefined));
  return make("label", { className: "field" }, label, select);
}

/**
 * @param {string} label
 * @param {any} schema
 * @param {Cursor} cursor
 * @param {Names} names
 */
function control(label, schema, cursor, { setup, tiers }) {
  /** @param {string[][]} entries */
  const among = (entries) => choice(label, cursor, { "": "", ...Object.fromEntries(entries) });
  if (Array.isArray(schema.enum))
    return among(schema.enum.map((/** @type {unknown} */ name) => [String(name), String(name)]));
  if (schema.format === "tier") return among(tiers.map((tier) => [tier.id, tierName(tier)]));
  if (schema.format === "set") return among(Object.entries(setup.sets));
  if (schema.format === "currency") return among(setup.currencies.map((id) => [id, id]));
  if (schema.type === "boolean") return yesOrNo(label, cursor);
  if (schema.type === "string") return text(label, cursor);
  if (schema.type === "integer" || schema.type === "number") return number(label, cursor);
  if (schema.items?.type === "string") return phrases(`${label}, with commas`, cursor);
  return json(`${label}, as JSON`, cursor);
}

/**
 * @param {string} label
 * @param {any} schema That of one item.
 * @param {Cursor} list
 * @param {Names} names
 * @param {number} depth
 */
function listOfGroups(label, schema, list, names, depth) {
  const items = list.each().map((item, index) => {
    const name = `${label} · ${index + 1}`;
    const heading = make(
      "div",
      { className: "heading" },
      make("b", {}, name),
      orderButtons(list, index, { id: item.path, name }),
    );
    return make(
      "div",
      { className: "stack nested", role: "group", ariaLabel: name },
      heading,
      ...paramFields(schema, item, names, depth),
    );
  });
  return [
    ...items,
    row(
      button(`Add to ${label.toLowerCase()}`, () => list.append({}), {
        id: `${list.path}-add`,
        className: "button wide",
      }),
    ),
  ];
}

/**
 * @param {any} schema That of a group of keys.
 * @param {Cursor} params
 * @param {Names} names
 * @returns {HTMLElement[]}
 */
export function paramFields(schema, params, names, depth = 0) {
  if (!isGroup(schema))
    return [row(json("Its params, as JSON", params, { size: "whole", placeholder: "{}" }))];
  const required = Array.isArray(schema.required) ? schema.required : [];
  /** @type {HTMLElement[][]} */
  const [fields, groups] = [[], []];
  for (const [key, written] of Object.entries(schema.properties)) {
    const [own, cursor] = [written ?? {}, params.at(key)];
    if (depth < DEEPEST && isGroup(own)) {
      const inner = paramFields(own, cursor, names, depth + 1);
      groups.push(make("div", { className: "stack nested" }, make("b", {}, labelOf(key)), ...inner));
    } else if (depth < DEEPEST && isGroup(own.items)) {
      groups.push(...listOfGroups(labelOf(key), own.items, cursor, names, depth + 1));
    } else {
      const field = control(
        required.includes(key) ? labelOf(key) : `${labelOf(key)} (optional)`,
        own,
        cursor,
        names,
      );
      const help = make(
        "small",
        { className: "dim", id: `${cursor.path}-help` },
        String(own.description ?? ""),
      );
      field.control?.setAttribute("aria-describedby", help.id);
      fields.push(make("div", { className: "param" }, field, help));
    }
  }
  // A key that the plugin does not know has no field, and so it needs a button to go.
  const written = params.get() instanceof Object ? Object.keys(params.get()) : [];
  for (const key of written.filter((key) => !Object.hasOwn(schema.properties, key))) {
    fields.push(button(`Remove “${key}”`, () => params.at(key).reshape(undefined)));
  }
  return [...(fields.length > 0 ? [make("div", { className: "params" }, ...fields)] : []), ...groups];
}
