// The form of shop.ron.

import { make } from "../dom.js";
import { aside, button, flag, limitFields, priceFields, row, section, text, windows } from "./fields.js";
import { prizeList } from "./prize-list.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("./cursor.js").Setup} Setup */

/**
 * @param {string} id
 * @param {Cursor} offer
 * @param {Setup} setup
 */
function offerSection(id, offer, setup) {
  const [cost, schedule] = [offer.at("cost"), offer.at("schedule")];
  // A file may have one price without a list around it.
  const listed = () => [cost.get() ?? []].flat();
  const prices = (Array.isArray(cost.get()) ? cost.each() : listed().map(() => cost)).map((price, index) =>
    row(
      ...priceFields(price, "Costs", setup.currencies),
      button("Remove", () => cost.reshape(listed().toSpliced(index, 1))),
    ),
  );
  const addPrice = () => cost.reshape([...listed(), { currency: setup.currencies[0] ?? "coin", amount: 1 }]);
  return section(
    id,
    row(
      text("Name", offer.at("name"), { size: "wide" }),
      text("Description", offer.at("description"), { size: "wide" }),
    ),
    prizeList("Gives", offer.at("gives"), { owner: id }, setup),
    ...(prices.length > 0 ? prices : [aside("It is free.")]),
    row(
      ...limitFields("Most purchases", offer.at("limit")),
      flag("Players can", offer.at("listed"), { "": "Buy it", false: "Only be granted it" }),
    ),
    ...windows("Sale", schedule, setup.shared.banner?.time_zone ?? "UTC"),
    make(
      "div",
      { className: "actions" },
      button("Add a cost", addPrice, { id: `${cost.path}-add` }),
      button("Add a time of sale", () => schedule.append({}), { id: `${schedule.path}-add` }),
      button("Remove the offer", () => offer.reshape(undefined), { className: "button danger" }),
    ),
  );
}

/**
 * @param {Cursor} shop
 * @param {Setup} setup
 */
export function shopForm(shop, setup) {
  const offers = shop.at("offers").kept();
  const input = make("input", { id: "new-offer", placeholder: "starter_bundle", spellcheck: false });
  const add = () => {
    const id = input.value.trim();
    if (id && offers.at(id).get() === undefined) offers.at(id).reshape({ name: id, cost: [], gives: [] });
    (document.getElementById(`${offers.path}.${id}.name`) ?? input).focus();
  };
  return [
    ...Object.keys(offers.get() ?? {}).map((id) => offerSection(id, offers.at(id), setup)),
    section(
      "A new offer",
      row(
        make("label", { className: "field wide" }, "Its id", input),
        button("Add an offer", add, { id: "add-offer" }),
      ),
      aside("Grants and limits go by the id, so it stays when the offer is renamed."),
    ),
  ];
}
