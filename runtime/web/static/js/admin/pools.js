// The parts that a banner and gacha.ron have alike: tiers, and their pools.

import { make } from "../dom.js";
import { button, group, number, range, row, showRange, toggle } from "./fields.js";
import { editPrize, fold, inFull, portrait, titled } from "./prize.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("./cursor.js").Setup} Setup */

/** @param {any} tier */
export const tierName = (tier) => String(tier?.name ?? titled(String(tier?.id)));

/**
 * @param {any} entry
 * @param {Setup} setup
 * @returns {string}
 */
function nameOf(entry, setup) {
  if (entry.pokemon) return setup.species[fold(entry.pokemon)] ?? String(entry.pokemon);
  if (entry.currency) return `${entry.amount ?? ""} ${titled(String(entry.currency))}`;
  const thing = entry.pack
    ? `${setup.sets[entry.pack] ?? entry.pack} pack`
    : titled(String(entry.item ?? entry.name ?? "A command").replace(/^\w+:/, ""));
  return entry.count > 1 ? `${entry.count} × ${thing}` : thing;
}

/**
 * @param {string} label
 * @param {Cursor} list
 * @param {any} tier
 * @param {Setup} setup
 */
function prizeList(label, list, tier, setup) {
  const chips = list.each().map((cursor) => {
    const entry = inFull(cursor.get()) ?? {};
    const details = [
      entry.level && `Lv ${showRange(entry.level)}`,
      entry.shiny_chance && `shiny ${entry.shiny_chance}`,
      entry.nature,
      entry.weight && `weight ${entry.weight}`,
    ];
    const edit = () => editPrize(cursor.get(), tier, setup, (changed) => cursor.reshape(changed));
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
  const add = button("+ Add", () => editPrize(undefined, tier, setup, (entry) => list.append(entry)), {
    className: "add",
    id: `${list.path}-add`,
    ariaLabel: `Add to ${tierName(tier)}, ${label}`,
  });
  return make("div", { className: "prizes" }, make("small", {}, label), ...chips, add);
}

/**
 * @param {Cursor} pool
 * @param {any} tier
 * @param {Setup} setup
 */
export const poolLists = (pool, tier, setup) => [
  prizeList("Featured", pool.at("featured"), tier, setup),
  prizeList("Others", pool.at("others"), tier, setup),
];

/** @param {Cursor} tiers */
export const tierGroups = (tiers) =>
  tiers.each().map((tier, index, all) => {
    const pity = tier.at("pity");
    // The last tier takes the chance that the others leave.
    const chances = () => [
      number("Chance", tier.at("chance")),
      number("Certain by pull", pity.at("hard"), { placeholder: "Never" }),
      number("Rises from pull", pity.at("soft_from"), { placeholder: "Never" }),
      number("Rises by", pity.at("soft_step")),
    ];
    return group(
      tierName(tier.get()),
      row(
        ...(index + 1 < all.length ? chances() : []),
        number("Featured chance", tier.at("featured_chance"), { placeholder: "50%" }),
        range("Level", tier.at("level"), { placeholder: 5 }),
        range("Perfect IVs", tier.at("perfect_ivs"), { placeholder: "None" }),
        number("Shiny chance", tier.at("shiny_chance"), { placeholder: "1/8192" }),
        toggle("After a miss, the next is featured", tier.at("guarantee"), { size: "whole" }),
      ),
    );
  });

export const DEFAULT_COST = { currency: "wish", amount: 1 };
