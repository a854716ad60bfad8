// How many packs each Buy button buys, and what that costs.

import { around, find, findAll, on } from "./dom.js";
import { currencyName, money, t } from "./words.js";

/** What has been typed, by the field's id, since a redraw resets the fields. @type {Map<string, string>} */
const typed = new Map();

/** @param {HTMLInputElement} field */
function showQuantity(field) {
  const tile = around("[data-subject]", field);
  const { amount, held, currency = "", title = "" } = tile.dataset;
  const button = find("[data-order=buy]", HTMLButtonElement, tile);
  const isValid = field.validity.valid;
  const count = isValid ? field.valueAsNumber : 1;
  const total = count * Number(amount);
  const lacking = total - Number(held);
  button.dataset.count = String(count);
  button.disabled = !isValid || lacking > 0;
  const price = money(currency, total);
  button.ariaLabel = t("script-order-buy", { count, name: title, price });
  find(".count", HTMLElement, button).textContent = t("script-buy", { count });
  find(".amount", HTMLElement, button).textContent = price;
  const shortfall = t("script-lacking", { count: lacking, currency: currencyName(currency, lacking) });
  const fault = isValid ? shortfall : t("script-choose-quantity", { count: Number(field.max) });
  find(".lacking", HTMLElement, tile).textContent = button.disabled ? fault : "";
}

export function showQuantities() {
  for (const field of findAll(".quantity input")) {
    if (!(field instanceof HTMLInputElement)) continue;
    const value = typed.get(field.id) ?? field.value;
    if (field.value !== value) field.value = value;
    showQuantity(field);
  }
}

/** @param {HTMLElement} control The field, or a button beside it. */
function change(control) {
  const field = find("input", HTMLInputElement, around(".quantity", control));
  if (control.dataset.step) field.stepUp(Number(control.dataset.step));
  typed.set(field.id, field.value);
  showQuantity(field);
}

on("input", ".quantity input", change);
on("click", ".quantity button", change);
