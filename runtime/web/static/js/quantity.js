// How many packs each Buy button buys, and what that costs.

import { around, find, findAll, on } from "./dom.js";

/** What has been typed, by the field's id, since a redraw resets the fields. @type {Map<string, string>} */
const typed = new Map();

/** @param {HTMLInputElement} field */
function showQuantity(field) {
  const tile = around("[data-subject]", field);
  const { amount, held, currency } = tile.dataset;
  const button = find("[data-order=buy]", HTMLButtonElement, tile);
  const isValid = field.validity.valid;
  const count = isValid ? field.valueAsNumber : 1;
  const total = count * Number(amount);
  const lacking = total - Number(held);
  button.dataset.count = String(count);
  button.disabled = !isValid || lacking > 0;
  find(".count", HTMLElement, button).textContent = String(count);
  find(".amount", HTMLElement, button).textContent = total.toLocaleString("en");
  const shortfall = lacking > 0 ? `You need ${lacking.toLocaleString("en")} more ${currency}.` : "";
  find(".lacking", HTMLElement, tile).textContent = isValid ? shortfall : `Choose from 1 to ${field.max}.`;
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
