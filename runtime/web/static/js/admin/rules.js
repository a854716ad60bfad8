// The rules of a set, a banner or gacha.ron: which plugins run, in what order, and what each may do.

import { call } from "../api.js";
import { make } from "../dom.js";
import { explain, patiently, toast } from "../notices.js";
import { Cursor } from "./cursor.js";
import { aside, button, json, orderButtons, row, section } from "./fields.js";
import { paramFields } from "./params.js";

/** @typedef {import("./cursor.js").Setup} Setup */

const POWERS = {
  price: "Set the price",
  bonus: "Add a bonus",
  refuse: "Refuse a request",
  shared_state: "Keep a state for all players",
};

/**
 * @param {any} file
 * @returns {any[]}
 */
export const rulesOf = (file) => (Array.isArray(file?.rules) ? file.rules : file?.rule ? [file.rule] : []);

/**
 * Points at the rules as a list. A file that has one `rule` keeps it in that form for as long as it has one.
 * @param {Cursor} file
 */
function listIn(file) {
  /** @param {any[]} rules */
  const set = (rules = []) => {
    const [key, other] = file.get().rule && rules.length === 1 ? ["rule", "rules"] : ["rules", "rule"];
    file.at(key).set(key === "rule" ? rules[0] : rules.length > 0 ? rules : undefined);
    file.at(other).set(undefined);
  };
  return new Cursor(`${file.path}.rules`, () => rulesOf(file.get()), set, file.redraw);
}

/**
 * @param {Cursor} may
 * @param {string[]} needs
 */
function powerSwitches(may, needs) {
  return Object.entries(POWERS).map(([power, label]) => {
    const checked = may.items().includes(power);
    const input = make("input", { id: `${may.path}.${power}`, type: "checkbox", role: "switch", checked });
    input.addEventListener("change", () => {
      const powers = [...may.items().filter((other) => other !== power), ...(input.checked ? [power] : [])];
      may.set(powers.length > 0 ? powers : undefined);
    });
    return make(
      "label",
      { className: "switch wide" },
      input,
      needs.includes(power) ? `${label} (it needs this)` : label,
    );
  });
}

/**
 * The server has to compile a plugin to describe it, so the list is fetched only when it is asked for.
 * @param {Cursor} rules
 * @param {Setup} setup
 */
function adders(rules, setup) {
  const list = async () => {
    try {
      const answer = await patiently("the plugins", call("GET", `/v1/plugins/${setup.name ?? "gacha"}`));
      Object.assign(setup, { plugins: answer.plugins, hasAllPlugins: true });
      rules.redraw();
      document.getElementById(`add-rule-${setup.plugins[0]?.name}`)?.focus();
    } catch (error) {
      toast(explain(error), "bad");
    }
  };
  if (!setup.hasAllPlugins) return row(button("Add a rule", list, { id: "add-rule" }));
  const buttons = setup.plugins.map(({ name }) =>
    button(`+ ${name}`, () => rules.append({ plugin: name }), { className: "add", id: `add-rule-${name}` }),
  );
  const caption = buttons.length > 0 ? "Add a rule" : "No plugin in plugins/ suits this file.";
  return make("div", { className: "prizes" }, make("small", {}, caption), ...buttons);
}

/**
 * @param {Cursor} file
 * @param {Setup} setup
 * @param {any[]} tiers
 * @param {string} note
 */
export function rulesSection(file, setup, tiers, note) {
  const rules = listIn(file);
  const groups = rules.each().map((rule, index) => {
    const name = String(rule.at("plugin").get());
    const plugin = setup.plugins.find((known) => known.name === name);
    const turn = rules
      .items()
      .slice(0, index)
      .filter((earlier) => earlier?.plugin === name).length;
    const params = plugin?.params_schema
      ? paramFields(plugin.params_schema, rule.at("params"), { setup, tiers })
      : [row(json("Its params, as JSON", rule.at("params"), { size: "whole", placeholder: "{}" }))];
    const controls = orderButtons(rules, index, { id: `rule-${name}-${turn}`, name });
    return make(
      "fieldset",
      { className: "stack rule", ariaLabel: `Rule ${index + 1}: ${name}` },
      make("div", { className: "heading" }, make("h3", {}, `${index + 1}. ${name}`), controls),
      ...params,
      make("small", { className: "dim" }, "Besides steering a roll, it may"),
      row(...powerSwitches(rule.at("may"), plugin?.needs ?? [])),
    );
  });
  return section(
    "Rules",
    aside(`Rules run in this order, and each sees the answer so far. ${note}`),
    ...groups,
    adders(rules, setup),
  );
}
