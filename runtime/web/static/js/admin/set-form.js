// The form of a set: what its packs hold, how its rarities look, and what a pack costs.

import {
  aside,
  button,
  choice,
  group,
  limitFields,
  number,
  priceFields,
  row,
  section,
  text,
  toggle,
  windows,
} from "./fields.js";
import { prizeList } from "./prize-list.js";
import { rulesSection } from "./rules.js";
import { namesIn, sheetsSection } from "./sheets.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("./cursor.js").Setup} Setup */

const NEW_SLOT = { count: 1, rarities: { common: 1 } };

/**
 * @param {Cursor} slots
 * @param {Record<string, string>} rarities
 * @param {string[]} sheets
 */
function slotGroups(slots, rarities, sheets) {
  const groups = slots.each().map((slot, index) => {
    const isBySheet = slot.at("sheets").get() != null;
    const weights = isBySheet ? slot.at("sheets").kept() : slot.at("rarities");
    const names = isBySheet ? {} : rarities;
    const ids = new Set([...(isBySheet ? sheets : Object.keys(rarities)), ...namesIn(weights)]);
    const holos = toggle("Holos at the configured chance", slot.at("use_config_holo_chance"), {
      size: "wide",
    });
    return group(
      `Slot ${index + 1}`,
      row(
        number("Cards", slot.at("count")),
        ...(isBySheet ? [] : [holos]),
        button("Remove", () => slot.reshape(undefined)),
      ),
      row(
        ...[...ids].map((id) => number(`${names[id] ?? id} weight`, weights.at(id), { placeholder: "None" })),
      ),
    );
  });
  const adders = [button("Add a slot", () => slots.append(NEW_SLOT), { id: `${slots.path}-add` })];
  for (const first of sheets.slice(0, 1)) {
    const add = () => slots.append({ count: 1, sheets: { [first]: 1 } });
    adders.push(
      button("Add a slot of sheets", add, { id: `${slots.path}-add-sheets`, className: "button wide" }),
    );
  }
  return [...groups, row(...adders)];
}

const FINISHES = {
  "": "By its rank",
  grey: "Grey",
  green: "Green",
  blue: "Blue",
  prism: "Prism",
  violet: "Violet",
  silver: "Silver",
  rainbow: "Rainbow",
  gold: "Gold",
};
const FOILS = { "": "By its layout", window: "In the window", all: "All over" };

/**
 * Lists the looks of the rarities that the set declares.
 * @param {Cursor} rarities
 */
function looksSections(rarities) {
  const look = (/** @type {Cursor} */ rarity) =>
    group(
      String(rarity.at("name").get() ?? rarity.at("id").get()),
      row(
        text("Layout", rarity.at("layout"), { placeholder: "standard", suggestions: ["full_art"] }),
        choice("Finish", rarity.at("finish"), FINISHES),
        choice("Foil", rarity.at("foil"), FOILS),
      ),
    );
  const groups = rarities.each().map(look);
  return groups.length === 0 ? [] : [section("Looks", ...groups)];
}

/**
 * @param {Cursor} set
 * @param {Setup} setup
 */
function collectingSection(set, setup) {
  const dust = set.at("dust");
  const rates = Object.entries(setup.rarities).flatMap(([id, name]) => [
    number(`${name} sells for`, dust.at("rarities").at(id).at("sell"), { placeholder: "Not sold" }),
    number(`${name} is made for`, dust.at("rarities").at(id).at("craft"), { placeholder: "Not made" }),
  ]);
  return section(
    "Collecting",
    prizeList("Finishing the set pays", set.at("completion"), { owner: "the set" }, setup),
    row(
      text("Cards are sold and made in", dust.at("currency"), {
        size: "wide",
        placeholder: "A currency, such as dust",
        suggestions: setup.currencies,
      }),
    ),
    row(...rates),
  );
}

/**
 * @param {Cursor} set
 * @param {Setup} setup
 */
export function setForm(set, setup) {
  const [variants, sheets] = [set.at("variants"), namesIn(set.at("sheets"))];
  const variantSection = (/** @type {Cursor} */ variant, /** @type {number} */ index) =>
    section(
      `Special pack ${index + 1}`,
      row(
        text("Name", variant.at("name"), { size: "wide" }),
        number("Chance", variant.at("chance")),
        button("Remove", () => variant.reshape(undefined)),
      ),
      ...slotGroups(variant.at("pack_slots"), setup.rarities, sheets),
    );
  const addVariant = () => variants.append({ name: "Special pack", chance: "0.1%", pack_slots: [NEW_SLOT] });
  return [
    section(
      "An ordinary pack",
      aside("For each card of a slot, a rarity or a sheet is picked by weight, and then one of its cards."),
      ...slotGroups(set.at("pack_slots"), setup.rarities, sheets),
    ),
    ...variants.each().map(variantSection),
    sheetsSection(set.at("sheets"), setup),
    rulesSection(set, setup, [], ""),
    collectingSection(set, setup),
    ...looksSections(set.at("rarities")),
    section(
      "More",
      row(
        ...priceFields(set.at("price"), "Price of a pack", setup.currencies),
        ...limitFields(
          "Most packs bought",
          set.at("limit").get() ? set.at("limit") : set.at("price").at("limit"),
        ),
        number("Cards in a pack", set.at("pack_size"), { placeholder: "The default" }),
        toggle("Offered before other sets", set.at("featured"), { size: "wide" }),
      ),
      ...windows("Sale", set.at("schedule"), setup.shared?.banner?.time_zone ?? "UTC"),
      row(button("Add a time of sale", () => set.at("schedule").append({}), { id: "add-sale" })),
      row(button("Add a special pack", addVariant, { className: "button wide" })),
    ),
  ];
}
