// The editor of one entry of a pool: a Pokémon with all its details, an item, a pack or a currency.

import { url } from "../api.js";
import { find, make } from "../dom.js";
import { Cursor } from "./cursor.js";
import { aside, button, choice, group, number, range, row, text, words } from "./fields.js";

/** @typedef {import("./cursor.js").Setup} Setup */

const MOST_MATCHES = 6;
const KINDS = { pokemon: "Pokémon", item: "Item", pack: "Booster pack", currency: "Currency" };
const STATS = {
  hp: "HP",
  attack: "Attack",
  defence: "Defence",
  special_attack: "Sp. Attack",
  special_defence: "Sp. Defence",
  speed: "Speed",
};
const NATURES =
  `adamant bashful bold brave calm careful docile gentle hardy hasty impish jolly lax lonely mild
  modest naive naughty quiet quirky rash relaxed sassy serious timid`.split(/\s+/);

/**
 * Spells a name as the server spells a species' id.
 * @param {unknown} name
 */
export const fold = (name) =>
  String(name)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/^cobblemon:/, "")
    .replace("♀", "f")
    .replace("♂", "m")
    .replace(/[^a-z0-9]/g, "");

/** @param {string} id */
export const titled = (id) => id.replaceAll("_", " ").replace(/\b[a-z]/g, (first) => first.toUpperCase());

/** @param {any} entry */
export const inFull = (entry) => (typeof entry === "string" ? { pokemon: entry } : entry);

/** @param {any} entry */
export function portrait(entry, side = 36) {
  const isShiny = ["1", "100%"].includes(String(entry.shiny_chance));
  const aspects = [entry.aspects ?? [], isShiny ? "shiny" : []].flat().join();
  const query = aspects ? `?aspects=${encodeURIComponent(aspects)}` : "";
  const src = url(`/art/pokemon/${fold(entry.pokemon)}.png${query}`);
  return make("img", { loading: "lazy", src, alt: "", width: side, height: side });
}

/**
 * Finds the species whose name or number starts with `typed`, and then those that contain it.
 * @param {string} typed
 * @param {Record<string, string>} species
 */
function search(typed, species) {
  const [wanted, ids] = [fold(typed), Object.keys(species)];
  const numbered = ids.slice(Number(wanted) - 1, Number(wanted));
  const beginning = ids.filter((id) => id.startsWith(wanted)).sort((one, other) => one.length - other.length);
  const found = [...numbered, ...beginning, ...ids.filter((id) => id.includes(wanted))];
  return wanted ? [...new Set(found)].slice(0, MOST_MATCHES) : [];
}

/**
 * @param {Cursor} entry
 * @param {Setup} setup
 */
function speciesSearch(entry, setup) {
  const addons = (setup.shared.addon_species ?? []).map((/** @type {string} */ id) => [fold(id), titled(id)]);
  const species = { ...setup.species, ...Object.fromEntries(addons) };
  const chosen = entry.at("pokemon");
  const field = text("Species", chosen, { size: "wide", placeholder: "Search by name or number" });
  const matches = make("div", { className: "prizes whole", role: "group", ariaLabel: "Matching species" });
  const found = () => search(chosen.get() ?? "", species);
  const showMatches = () => {
    const match = (/** @type {string} */ id) => {
      const pick = button(species[id], () => chosen.reshape(id), { className: "", id: `match-${id}` });
      pick.ariaPressed = String(id === fold(chosen.get()));
      pick.prepend(portrait({ ...entry.get(), pokemon: id }, 48));
      return pick;
    };
    const none = aside(chosen.get() ? "No species has this name." : "");
    matches.replaceChildren(...(found().length > 0 ? found().map(match) : [none]));
  };
  field.addEventListener("input", showMatches);
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || [undefined, chosen.get()].includes(found()[0])) return;
    event.preventDefault();
    chosen.reshape(found()[0]);
  });
  showMatches();
  return [field, matches];
}

/**
 * @param {string} blank
 * @param {string[]} ids
 */
const choices = (blank, ids) => ({ "": blank, ...Object.fromEntries(ids.map((id) => [id, titled(id)])) });

/**
 * @param {Cursor} entry
 * @param {any} tier
 */
function pokemonDetails(entry, tier) {
  const ivs = Object.entries(STATS).map(([stat, name]) =>
    number(name, entry.at("ivs").at(stat), { placeholder: "Rolled" }),
  );
  return [
    row(
      range("Level, or 30-40", entry.at("level"), { placeholder: "The tier's" }),
      number("Shiny chance", entry.at("shiny_chance"), {
        placeholder: tier.shiny_chance ?? "1/8192",
        suggestions: ["100%", "1%", "1/512", "0"],
      }),
      choice("Nature", entry.at("nature"), choices("Any", NATURES)),
      choice("Gender", entry.at("gender"), choices("Any", ["male", "female", "genderless"])),
      text("Ability", entry.at("ability"), { placeholder: "Any" }),
      words("Aspects", entry.at("aspects"), {
        suggestions: ["alolan", "galarian", "hisuian", "paldean", "appliance=wash"],
      }),
      text("Held item", entry.at("held_item"), { size: "wide", placeholder: "cobblemon:leftovers" }),
    ),
    group(
      "IVs, from 0 to 31",
      row(...ivs, range("Perfect IVs", entry.at("perfect_ivs"), { placeholder: "The tier's" })),
    ),
  ];
}

/**
 * @param {string} kind
 * @param {Cursor} entry
 * @param {Setup} setup
 * @returns {HTMLElement[]}
 */
function essentials(kind, entry, setup) {
  const count = number("How many", entry.at("count"), { placeholder: 1 });
  switch (kind) {
    case "pokemon":
      return speciesSearch(entry, setup);
    case "item":
      return [text("Item", entry.at("item"), { size: "wide", placeholder: "cobblemon:poke_ball" }), count];
    case "pack":
      return [choice("Set", entry.at("pack"), setup.sets), count];
    case "currency":
      return [
        text("Currency", entry.at("currency"), { suggestions: setup.currencies }),
        number("Amount", entry.at("amount")),
      ];
    default:
      return [make("code", { className: "whole" }, String(entry.get().command))];
  }
}

/**
 * Opens the dialog on a copy of `original`.
 * @param {any} original Undefined for a new entry.
 * @param {any} tier
 * @param {Setup} setup
 * @param {(entry: any) => void} finish Gets undefined for a removal, and is not called on a cancel.
 */
export function editPrize(original, tier, setup, finish) {
  const dialog = find("#prize", HTMLDialogElement);
  let value = inFull(original) ?? {};
  let kind = [...Object.keys(KINDS), "command"].find((key) => key in value) ?? "pokemon";
  const close = (/** @type {any} */ entry) => {
    dialog.close();
    finish(entry);
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (value[kind] === undefined) return document.getElementById(`entry.${kind}`)?.focus();
    // A plain Pokémon is only its name, unless the file had it in full.
    const isPlain = kind === "pokemon" && Object.keys(value).length === 1 && typeof original !== "object";
    close(isPlain ? value.pokemon : { [kind]: value[kind], ...value });
  };
  const changeKind = (/** @type {string} */ chosen) => {
    [kind, value] = [chosen, value.weight === undefined ? {} : { weight: value.weight }];
    draw();
  };
  const draw = () => {
    const focused = document.activeElement?.id ?? "";
    const entry = new Cursor(
      "entry",
      () => value,
      (changed = {}) => (value = changed),
      draw,
    );
    const [first, ...rest] = essentials(kind, entry, setup);
    const kinds = choice("Kind", new Cursor("kind", () => kind, changeKind, draw), KINDS);
    const weight = number("Weight in its pool", entry.at("weight"), { placeholder: 1 });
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
      ...(kind === "pokemon" ? pokemonDetails(entry, tier) : []),
      row(text("Picture", entry.at("picture"), { size: "wide", placeholder: "A file in gacha/prize" })),
      actions,
    );
    dialog.replaceChildren(form);
    document.getElementById(focused)?.focus();
  };
  draw();
  dialog.showModal();
  document.getElementById(`entry.${kind}`)?.focus();
}
