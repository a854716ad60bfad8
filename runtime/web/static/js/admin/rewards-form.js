// The form of a file of reward rules.

import { Cursor } from "./cursor.js";
import { aside, button, choice, flag, number, row, section, text, toggle, words } from "./fields.js";
import { prizeList } from "./prize-list.js";

/** @typedef {import("./cursor.js").Setup} Setup */

const TRIGGERS = {
  "cobblemontcg:capture": "A catch",
  "cobblemontcg:level_up": "A level",
  "cobblemontcg:dex_progress": "The Pokédex",
  "pullsmith:play_time": "Time played",
  "pullsmith:advancement": "An advancement",
};

/**
 * @param {string} trigger
 * @param {Cursor} conditions
 */
function conditionFields(trigger, conditions) {
  const at = (/** @type {string} */ key) => conditions.at(key);
  const ofPokemon = () => [
    words("Only these species", at("species"), { size: "wide", placeholder: "Any" }),
    words("Not these species", at("exclude_species"), { size: "wide" }),
    flag("Shiny", at("shiny"), { "": "Either", true: "Only shiny", false: "Not shiny" }),
  ];
  switch (trigger.replace(/^.*:/, "")) {
    case "capture":
      return [
        ...ofPokemon(),
        number("Least level", at("min_level")),
        toggle("Only the first of a species", at("first_catch_of_species"), { size: "wide" }),
      ];
    case "level_up":
      return [
        ...ofPokemon(),
        number("Level", at("level"), { placeholder: "Any" }),
        toggle("For each Pokémon", at("per_pokemon"), { size: "wide" }),
      ];
    case "dex_progress":
      return [number("Every so many species", at("dex_every")), number("Percent owned", at("dex_percent"))];
    case "play_time":
      return [number("After minutes", at("minutes")), number("Every so many minutes", at("minutes_every"))];
    case "advancement":
      return [
        text("Advancement", at("advancement"), {
          size: "whole",
          placeholder: "minecraft:story/mine_diamond",
        }),
      ];
    default:
      return [];
  }
}

/**
 * @param {Cursor} rule
 * @param {number} index
 * @param {() => void} remove
 * @param {Setup} setup
 */
function ruleSection(rule, index, remove, setup) {
  const [title, trigger, set] = [`Rule ${index + 1}`, rule.at("trigger"), rule.at("set")];
  // A trigger takes only its own conditions.
  const setTrigger = (/** @type {string} */ id) => {
    rule.at("conditions").set(undefined);
    trigger.reshape(id);
  };
  const setPay = (/** @type {string | undefined} */ id) => {
    rule.at("gives").set(id ? undefined : []);
    set.reshape(id);
  };
  const packs = Object.fromEntries(Object.entries(setup.sets).map(([id, name]) => [id, `${name} packs`]));
  return section(
    title,
    row(
      choice("For", new Cursor(trigger.path, trigger.get, setTrigger, rule.redraw), TRIGGERS),
      number("Chance", rule.at("chance"), { placeholder: "Always" }),
      choice("Pays", new Cursor(set.path, set.get, setPay, rule.redraw), { ...packs, "": "Other prizes" }),
      number("How many times", rule.at("amount"), { placeholder: 1 }),
    ),
    set.get() === undefined ? prizeList("Gives", rule.at("gives"), { owner: title }, setup) : "",
    row(...conditionFields(String(trigger.get()), rule.at("conditions"))),
    row(
      text("Id for its milestones", rule.at("id"), { size: "wide", placeholder: "From its conditions" }),
      button("Remove", remove),
    ),
  );
}

/**
 * @param {Cursor} file
 * @param {Setup} setup
 */
export function rewardsForm(file, setup) {
  // A file may have one rule without a list around it.
  const listed = () => [file.get()].flat();
  const rules = Array.isArray(file.get()) ? file.each() : [file];
  const add = () =>
    file.reshape([
      ...listed(),
      { trigger: "cobblemontcg:capture", chance: 0.05, set: Object.keys(setup.sets)[0] },
    ]);
  return [
    ...rules.map((rule, index) =>
      ruleSection(rule, index, () => file.reshape(listed().toSpliced(index, 1)), setup),
    ),
    section(
      "More",
      aside("Without an id, a rule whose conditions change is a new rule, and pays its milestones again."),
      row(button("Add a rule", add, { id: "add-rule" })),
    ),
  ];
}
