// Grants, corrections and sign-in links for the player who is looked up.

import { call } from "../api.js";
import { find, on } from "../dom.js";
import { redraw } from "../live.js";
import { explain, toast } from "../notices.js";
import { byKey, send } from "../orders.js";
import { onPress } from "../press.js";

const player = () => find("#grant", HTMLElement).dataset.player ?? "";
const path = () => `/v1/players/${encodeURIComponent(player())}`;

/**
 * @param {string} form Its selector.
 * @param {string} name
 */
const typed = (form, name) => find(`${form} [name=${name}]`, HTMLInputElement).value;

/** @param {string} form Its selector. */
function chosen(form) {
  const what = find(`${form} [name=what]`, HTMLSelectElement);
  const [kind, id] = what.value.split(" ");
  return { kind, id, text: what.selectedOptions[0]?.text ?? "" };
}

function grant() {
  const { kind, id, text } = chosen("#grant");
  const amount = Number(typed("#grant", "amount"));
  return {
    name: `Grant ${amount} ${text} to ${player()}`,
    body: { [kind]: id, amount, reason: typed("#grant", "reason") },
  };
}

function correction() {
  const { kind, id, text } = chosen("#correct");
  const to = typed("#correct", "to");
  const choice = kind === "pity" ? find("#correct [name=guarantee]", HTMLSelectElement).value : "";
  const guarantee = choice ? choice === "yes" : undefined;
  return {
    name: to ? `Set ${text} to ${to}` : "Correct",
    body: { [kind]: id, to: Number(to), guarantee, reason: typed("#correct", "reason") },
  };
}

/** Each button says what it would send. */
function label() {
  find("#send-grant", HTMLElement).textContent = grant().name;
  find("#send-correction", HTMLElement).textContent = correction().name;
  find("#correct [name=guarantee]", HTMLSelectElement).disabled = chosen("#correct").kind !== "pity";
}

if (document.querySelector("#grant")) label();
on("input", "#grant, #correct", label);

/** @param {string} message */
function report(message) {
  toast(message, "good");
  return redraw();
}

onPress("#send-grant", () => {
  const { name, body } = grant();
  return send({ name, path: `${path()}/grants`, body, check: byKey, done: () => report(`${name}: done.`) });
});

onPress("#send-correction", () => {
  const { name, body } = correction();
  // After a lost reply the answer is the receipt, which does not say what the figure was.
  const done = (/** @type {{from?: number}} */ { from }) =>
    report(from === undefined ? `${name}: done.` : `It was ${from}, and is now ${body.to}.`);
  return send({ name, path: `${path()}/corrections`, body, check: byKey, done });
});

on("click", "#make-link", async () => {
  const link = find("#link", HTMLInputElement);
  try {
    link.value = (await call("POST", `${path()}/links`, {})).url;
    link.select();
  } catch (error) {
    toast(explain(error), "bad");
  }
});
