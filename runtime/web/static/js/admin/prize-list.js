// A list of prizes, and the dialog that edits one of them.

import { find, make } from "../dom.js";
import { Cursor } from "./cursor.js";
import { aside, button, choice, limitFields, number, row, showRange, text } from "./fields.js";
import { essentials, fold, inFull, pokemonDetails, portrait, titled } from "./prize.js";

/**
 * @typedef {import("./cursor.js").Setup} Setup
 *
 * @typedef {object} Place Where a list is.
 * @property {string} owner What it belongs to.
 * @property {any} [tier] A banner's prizes have one.
 * @property {boolean} [isInBundle]
 */

const PART_KINDS = {
  pokemon: "Pokémon",
  item: "Item",
  pack: "Booster pack",
  currency: "Currency",
  card: "Card",
};
const KINDS = { ...PART_KINDS, bundle: "Bundle" };

/**
 * @param {any} entry
 * @param {Setup} setup
 * @returns {string}
 */
function nameOf(entry, setup) {
  if (entry.pokemon) return setup.species[fold(entry.pokemon)] ?? String(entry.pokemon);
  if (entry.currency) return `${showRange(entry.amount ?? "")} ${titled(String(entry.currency))}`;
  if (entry.bundle) return String(entry.name ?? "A bundle");
  const thing =
    (entry.pack && `${setup.sets[entry.pack] ?? entry.pack} pack`) ??
    (entry.card && `Card ${entry.card}`) ??
    entry.name ??
    titled(String(entry.item ?? "A command").replace(/^\w+:/, ""));
  return (entry.count ?? 1) === 1 ? String(thing) : `${showRange(entry.count)} × ${thing}`;
}

/**
 * Opens a dialog on a copy of `original`. A bundle's prize has one of its own, above the bundle's.
 * @param {any} original Undefined for a new entry.
 * @param {Place} place
 * @param {Setup} setup
 * @param {(entry: any) => void} finish Gets undefined for a removal, and is not called on a cancel.
 */
function editPrize(original, { tier, isInBundle }, setup, finish) {
  const [dialog, path] = [
    find(isInBundle ? "#part" : "#prize", HTMLDialogElement),
    isInBundle ? "part" : "entry",
  ];
  const isInPool = tier !== undefined && !isInBundle;
  let value = inFull(original) ?? {};
  let kind = [...Object.keys(KINDS), "command"].find((key) => key in value) ?? "pokemon";
  const close = (/** @type {any} */ entry) => {
    dialog.close();
    finish(entry);
  };
  const focusOnFirst = () =>
    document.getElementById(`${path}.${kind}${kind === "bundle" ? "-add" : ""}`)?.focus();
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (value[kind] === undefined) return focusOnFirst();
    // A plain Pokémon is only its name, unless the file had it in full.
    const isPlain = kind === "pokemon" && Object.keys(value).length === 1 && typeof original !== "object";
    close(isPlain ? value.pokemon : { [kind]: value[kind], ...value });
  };
  const changeKind = (/** @type {string} */ chosen) => {
    kind = chosen;
    value = Object.fromEntries(Object.entries(value).filter(([key]) => key === "weight" || key === "limit"));
    draw();
  };
  const draw = () => {
    const focused = document.activeElement?.id ?? "";
    const entry = new Cursor(
      path,
      () => value,
      (changed = {}) => (value = changed),
      draw,
    );
    const [first, ...rest] = essentials(kind, entry, setup);
    const kinds = choice(
      "Kind",
      new Cursor(isInBundle ? "part-kind" : "kind", () => kind, changeKind, draw),
      isInBundle ? PART_KINDS : KINDS,
    );
    const weight = isInPool ? number("Weight in its pool", entry.at("weight"), { placeholder: 1 }) : "";
    const picture = text("Picture", entry.at("picture"), {
      size: "wide",
      placeholder: "A file in gacha/prize",
    });
    const actions = make(
      "div",
      { className: "actions" },
      button("Remove", () => close(undefined), {
        className: "button danger",
        hidden: original === undefined,
      }),
      button("Cancel", () => dialog.close()),
      make("button", { className: "button primary" }, "Done"),
    );
    const form = make("form", { className: "stack", autocomplete: "off", onsubmit });
    form.append(
      make("h2", {}, original === undefined ? "Add a prize" : "Edit a prize"),
      row(kind === "command" ? "" : kinds, first, weight, ...rest),
      kind === "command" ? aside("A command can only be changed in the file.") : "",
      kind === "bundle"
        ? prizeList("In it", entry.at("bundle"), { owner: "the bundle", tier, isInBundle: true }, setup)
        : "",
      ...(kind === "pokemon" ? pokemonDetails(entry, tier) : []),
      isInPool ? row(picture, ...limitFields("Most wins", entry.at("limit"))) : "",
      actions,
    );
    dialog.replaceChildren(form);
    document.getElementById(focused)?.focus();
  };
  draw();
  dialog.showModal();
  focusOnFirst();
}

/**
 * @param {string} label
 * @param {Cursor} list
 * @param {Place} place
 * @param {Setup} setup
 * @returns {HTMLElement}
 */
export function prizeList(label, list, place, setup) {
  const chips = list.each().map((cursor) => {
    const entry = inFull(cursor.get()) ?? {};
    const details = [
      entry.level && `Lv ${showRange(entry.level)}`,
      entry.shiny_chance && `shiny ${entry.shiny_chance}`,
      entry.nature,
      entry.bundle && `${entry.bundle.length} in it`,
      entry.weight && `weight ${entry.weight}`,
      entry.limit && `limit ${entry.limit.count}`,
    ];
    const edit = () => editPrize(cursor.get(), place, setup, (changed) => cursor.reshape(changed));
    const chip = button("", edit, { className: "", id: cursor.path });
    const name = make(
      "span",
      {},
      nameOf(entry, setup),
      make("small", {}, details.filter(Boolean).join(" · ")),
    );
    chip.append(entry.pokemon ? portrait(entry) : "", name);
    return chip;
  });
  const add = button("+ Add", () => editPrize(undefined, place, setup, (entry) => list.append(entry)), {
    className: "add",
    id: `${list.path}-add`,
    ariaLabel: `Add to ${place.owner}, ${label}`,
  });
  return make("div", { className: "prizes" }, make("small", {}, label), ...chips, add);
}
