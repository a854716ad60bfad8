// The form of gacha.ron: the rotation, and what banners share.

import { make } from "../dom.js";
import {
  aside,
  button,
  group,
  number,
  orderButtons,
  priceFields,
  row,
  section,
  text,
  zone,
} from "./fields.js";
import { DEFAULT_COST, poolLists, tierGroups, tierName } from "./pools.js";
import { rulesSection } from "./rules.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("./cursor.js").Setup} Setup */

/**
 * @param {Cursor} order
 * @param {Record<string, string>} banners
 */
function orderList(order, banners) {
  const ids = order.items();
  const rows = ids.map((id, index) => {
    const name = banners[id] ?? String(id);
    const controls = orderButtons(order, index, { id, name });
    return make(
      "li",
      {},
      make("small", {}, String(index + 1)),
      make("div", {}, make("b", {}, name)),
      controls,
    );
  });
  const outside = Object.keys(banners).filter((id) => !ids.includes(id));
  const adders = outside.map((id) =>
    button(`+ ${banners[id]}`, () => order.append(id), { className: "add" }),
  );
  return [
    make("ol", { className: "rows" }, ...rows),
    make(
      "div",
      { className: "prizes", hidden: outside.length === 0 },
      make("small", {}, "Not in the rotation"),
      ...adders,
    ),
  ];
}

/**
 * @param {Cursor} gacha
 * @param {Setup} setup
 */
export function gachaForm(gacha, setup) {
  const [rotation, tiers] = [gacha.at("banner"), gacha.at("tiers")];
  const pool = (/** @type {any} */ tier) =>
    group(tierName(tier), ...poolLists(gacha.at("pools").at(String(tier.id)), tier, setup));
  return [
    section(
      "Rotation",
      row(
        number("Open at once", rotation.at("active"), { placeholder: 3 }),
        text("For", rotation.at("period"), { placeholder: "1d" }),
        text("Changing at", rotation.at("at"), { placeholder: "00:00" }),
        zone("Time zone", rotation.at("time_zone"), { placeholder: "UTC" }),
      ),
      aside("A new order takes effect from the next period."),
      ...orderList(rotation.at("order"), setup.banners),
    ),
    section(
      "Shared rates",
      row(...priceFields(gacha.at("cost").or(DEFAULT_COST), "Cost of a pull", setup.currencies)),
      ...tierGroups(tiers),
    ),
    section(
      "Shared pools",
      aside("For a tier that a banner has no pool of its own for."),
      ...tiers.items().map(pool),
    ),
    rulesSection(gacha, setup, tiers.items(), "These run on every banner, before its own."),
  ];
}
