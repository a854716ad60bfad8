// The fields of each kind of prize.

import { url } from "../api.js";
import { make } from "../dom.js";
import { aside, button, choice, group, json, number, range, row, text, words } from "./fields.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("./cursor.js").Setup} Setup */

const MOST_MATCHES = 6;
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
 * @param {any} [tier] A prize outside a banner has none.
 */
export function pokemonDetails(entry, tier) {
  const ivs = Object.entries(STATS).map(([stat, name]) =>
    number(name, entry.at("ivs").at(stat), { placeholder: "Rolled" }),
  );
  return [
    row(
      range("Level, or 30-40", entry.at("level"), { placeholder: tier ? "The tier's" : "" }),
      number("Shiny chance", entry.at("shiny_chance"), {
        placeholder: tier?.shiny_chance ?? "1/8192",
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
      row(...ivs, range("Perfect IVs", entry.at("perfect_ivs"), { placeholder: tier ? "The tier's" : "" })),
    ),
  ];
}

/**
 * @param {string} kind
 * @param {Cursor} entry
 * @param {Setup} setup
 * @returns {HTMLElement[]}
 */
export function essentials(kind, entry, setup) {
  const count = range("How many, or 1-5", entry.at("count"), { placeholder: 1 });
  switch (kind) {
    case "pokemon":
      return speciesSearch(entry, setup);
    case "item":
      return [
        text("Item", entry.at("item"), { size: "wide", placeholder: "cobblemon:poke_ball" }),
        count,
        text("Name on it", entry.at("name"), { size: "wide" }),
        json("Components", entry.at("components"), {
          size: "whole",
          placeholder: '{"enchantments": {"sharpness": 5}, "lore": ["A line"]}',
        }),
      ];
    case "card":
      return [text("Card, as SET/NUMBER", entry.at("card"), { size: "wide", placeholder: "base1/4" }), count];
    case "bundle":
      return [text("Name", entry.at("name"), { size: "wide" })];
    case "pack":
      return [choice("Set", entry.at("pack"), setup.sets), count];
    case "currency":
      return [
        text("Currency", entry.at("currency"), { suggestions: setup.currencies }),
        range("Amount, or 10-50", entry.at("amount")),
      ];
    default:
      return [make("code", { className: "whole" }, String(entry.get().command))];
  }
}
