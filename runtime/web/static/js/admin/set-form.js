// The form of a set: what its packs hold, and what they cost.

import {
  aside,
  button,
  group,
  number,
  priceFields,
  row,
  ruleFields,
  section,
  text,
  toggle,
} from "./fields.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("./cursor.js").Setup} Setup */

const NEW_SLOT = { count: 1, rarities: { common: 1 } };

/**
 * @param {Cursor} slots
 * @param {Record<string, string>} rarities
 */
function slotGroups(slots, rarities) {
  const groups = slots.each().map((slot, index) => {
    const weights = slot.at("rarities");
    const ids = new Set([...Object.keys(rarities), ...Object.keys(weights.get() ?? {})]);
    return group(
      `Slot ${index + 1}`,
      row(
        number("Cards", slot.at("count")),
        toggle("Holos at the configured chance", slot.at("use_config_holo_chance"), { size: "wide" }),
        button("Remove", () => slot.reshape(undefined)),
      ),
      row(
        ...[...ids].map((id) =>
          number(`${rarities[id] ?? id} weight`, weights.at(id), { placeholder: "None" }),
        ),
      ),
    );
  });
  return [...groups, row(button("Add a slot", () => slots.append(NEW_SLOT), { id: `${slots.path}-add` }))];
}

/**
 * @param {Cursor} set
 * @param {Setup} setup
 */
export function setForm(set, setup) {
  const variants = set.at("variants");
  const variantSection = (/** @type {Cursor} */ variant, /** @type {number} */ index) =>
    section(
      `Special pack ${index + 1}`,
      row(
        text("Name", variant.at("name"), { size: "wide" }),
        number("Chance", variant.at("chance")),
        button("Remove", () => variant.reshape(undefined)),
      ),
      ...slotGroups(variant.at("pack_slots"), setup.rarities),
    );
  const addVariant = () => variants.append({ name: "Special pack", chance: "0.1%", pack_slots: [NEW_SLOT] });
  return [
    section(
      "An ordinary pack",
      aside("For each card of a slot, a rarity is picked by weight, and then a card of that rarity."),
      ...slotGroups(set.at("pack_slots"), setup.rarities),
    ),
    ...variants.each().map(variantSection),
    section(
      "More",
      row(
        ...priceFields(set.at("price"), "Price of a pack", setup.currencies),
        number("Cards in a pack", set.at("pack_size"), { placeholder: "The default" }),
      ),
      row(...ruleFields(set.at("rule"))),
      row(button("Add a special pack", addVariant, { className: "button wide" })),
    ),
  ];
}
