// The part of a set's form that lists its named sheets.

import { make } from "../dom.js";
import { aside, button, choice, group, json, phrases, row, section, toggle } from "./fields.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("./cursor.js").Setup} Setup */

const PRINTS = { "": "Each card's own", regular: "Regular", holo: "Holo", reverse: "Reverse holo" };

/**
 * Lists the keys of a group, without the notes that a file may keep among them.
 * @param {Cursor} cursor
 */
export const namesIn = (cursor) =>
  Object.keys(cursor.get() ?? {}).filter((key) => !key.startsWith("_comment"));

/**
 * @param {Cursor} sheets
 * @param {string} name
 * @param {Setup} setup
 */
function sheetGroup(sheets, name, setup) {
  const sheet = sheets.at(name).kept();
  return group(
    `Sheet ${name}`,
    row(
      phrases("Rarities", sheet.at("rarities"), { placeholder: "All", size: "wide" }),
      phrases("Tags", sheet.at("tags"), { placeholder: "All" }),
      json("Numbers, or their weights", sheet.at("cards"), {
        placeholder: '[4, 7] or {"4": 2}',
        size: "wide",
      }),
    ),
    row(
      choice("From the set", sheet.at("set"), { "": "This one", ...setup.sets }),
      choice("Print", sheet.at("print"), PRINTS),
      toggle("A card may come twice", sheet.at("repeats"), { size: "wide" }),
      button("Remove", () => sheets.at(name).reshape(undefined)),
    ),
  );
}

/**
 * @param {Cursor} sheets
 * @param {Setup} setup
 */
export function sheetsSection(sheets, setup) {
  const input = make("input", { id: "new-sheet", placeholder: "reverse", spellcheck: false });
  const add = () => {
    const name = input.value.trim();
    if (name && !namesIn(sheets).includes(name)) sheets.at(name).reshape({});
    else input.focus();
  };
  return section(
    "Sheets",
    aside("A sheet is a list of cards in one print, which a slot can draw from in place of a rarity."),
    ...namesIn(sheets).map((name) => sheetGroup(sheets, name, setup)),
    row(
      make("label", { className: "field" }, "Name of a new sheet", input),
      button("Add a sheet", add, { id: "add-sheet" }),
    ),
  );
}
