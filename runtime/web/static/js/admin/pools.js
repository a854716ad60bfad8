// The parts that a banner and gacha.ron have alike: tiers, and their pools.

import { group, number, range, row, toggle } from "./fields.js";
import { titled } from "./prize.js";
import { prizeList } from "./prize-list.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("./cursor.js").Setup} Setup */

/** @param {any} tier */
export const tierName = (tier) => String(tier?.name ?? titled(String(tier?.id)));

/**
 * @param {Cursor} pool
 * @param {any} tier
 * @param {Setup} setup
 */
export const poolLists = (pool, tier, setup) => [
  prizeList("Featured", pool.at("featured"), { owner: tierName(tier), tier }, setup),
  prizeList("Others", pool.at("others"), { owner: tierName(tier), tier }, setup),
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
