// The buttons that open, buy and pull.

import "./choices.js";
import { fetchPage, ownPath, url } from "./api.js";
import { around, findAll, make } from "./dom.js";
import { withoutRedraw } from "./live.js";
import { ask, patiently, toast } from "./notices.js";
import { byKey, resumeWith, send } from "./orders.js";
import { prefers } from "./preferences.js";
import { occupy, onPress } from "./press.js";
import { agreedPrice, forgetPrices, quotedOn } from "./prices.js";
import { showQuantities } from "./quantity.js";
import { explainToPlayer } from "./refusals.js";
import { show } from "./show.js";
import { sound } from "./sound.js";
import { stir } from "./weather.js";
import { money, t } from "./words.js";

/**
 * @typedef {object} Terms The price and odds of a set or a banner, as a page showed them.
 * @property {string} mark
 * @property {string} revision
 * @property {number} amount The price of one.
 * @property {string} currency The currency's id.
 *
 * @typedef {object} Action What a button asks for.
 * @property {"open" | "buy" | "pull"} kind
 * @property {string} subject The id of a set or a banner.
 * @property {string} title Its name.
 * @property {number} count
 * @property {string} [wrapper] Only a pack in this wrapper is opened.
 * @property {Terms} terms
 * @property {import("./prices.js").Price} [quoted] The price of the whole order, where a rule may set it.
 */

const BUTTONS = "[data-order]";
const ROUTES = { open: "opens", buy: "purchases", pull: "pulls" };

/**
 * The terms of each set or banner as the player first saw them. A redraw does not change them, since it may
 * go unnoticed.
 * @type {Map<string, Terms>}
 */
const agreed = new Map();
let ordersUnderWay = 0;
/** Results that settle together are shown one after another. @type {Promise<unknown>} */
let newestShow = Promise.resolve();

/**
 * @param {HTMLElement} element
 * @returns {Terms}
 */
function termsOf({ dataset: { terms = "", revision = "", amount = "0", currency = "" } }) {
  return { mark: terms, revision, amount: Number(amount), currency };
}

/** @param {Action} action */
const priceOf = ({ count, terms, quoted }) =>
  quoted ?? { amount: terms.amount * count, currency: terms.currency };

/**
 * The variables of the messages about an action.
 * @param {Action} action
 */
function valuesOf(action) {
  const { amount, currency } = priceOf(action);
  return { count: action.count, name: action.title, price: money(currency, amount) };
}

/**
 * @param {HTMLElement} button
 * @returns {Action}
 */
function actionOf(button) {
  const owner = around("[data-subject]", button);
  const { subject = "", title = "" } = owner.dataset;
  const kind = /** @type {Action["kind"]} */ (button.dataset.order);
  const [count, terms] = [Number(button.dataset.count), agreed.get(subject) ?? termsOf(owner)];
  const quoted = agreedPrice(subject, count, quotedOn(button));
  return { kind, subject, title, count, wrapper: button.dataset.wrapper, terms, quoted };
}

/** @param {Action} action */
function nameOf(action) {
  const values = valuesOf(action);
  return {
    open: t("script-order-open", values),
    buy: t("script-order-buy", values),
    pull: t("script-order-pull", values),
  }[action.kind];
}

function decorate() {
  for (const element of findAll("[data-subject]")) {
    const { subject = "" } = element.dataset;
    if (!agreed.has(subject)) agreed.set(subject, termsOf(element));
  }
  // Reading a button notes its price as seen.
  for (const button of findAll(`${BUTTONS}[data-total]`)) actionOf(button);
  showQuantities();
  stir();
  const shown = document.querySelector(".rail [aria-current]");
  if (!(shown instanceof HTMLAnchorElement)) return;
  shown.parentElement?.scrollTo({ left: shown.offsetLeft - shown.offsetWidth });
  // A page of the first open banner would turn into another banner's when the rotation moves.
  history.replaceState(null, "", shown.href);
}

/**
 * Shows what has changed since the player saw the terms, and places the order again if they agree.
 * @param {Action} action
 * @param {import("./api.js").Refusal} refusal
 */
async function askAgain(action, refusal) {
  const path = `/${action.kind === "pull" ? "banners" : "sets"}/${encodeURIComponent(action.subject)}`;
  const { amount, currency } = priceOf(action);
  const paid = action.kind === "open" ? "" : `&count=${action.count}&amount=${amount}&currency=${currency}`;
  const asked = fetchPage(url(`${path}/changes?since=${action.terms.revision}${paid}`));
  const changes = (await patiently(nameOf(action), asked).catch(() => null))?.getElementById("changes");
  if (!changes) return toast(explainToPlayer(refusal), "bad");
  const renewed = { ...action, terms: termsOf(changes), quoted: quotedOn(changes) };
  const uncharged = make("p", { className: "dim" }, t("script-nothing-charged"));
  if (!(await ask(t("script-terms-changed"), nameOf(renewed), uncharged, changes))) return;
  agreed.set(action.subject, renewed.terms);
  await place(renewed);
}

/** @param {Action} action */
function againButton(action) {
  const values = valuesOf(action);
  const [label, ariaLabel] =
    action.kind === "pull"
      ? [t("script-pull-again", values), t("script-pull-again-label", values)]
      : [t("script-open-another"), t("script-open-another-label", values)];
  const button = make("button", { className: "button", type: "button", value: "again", ariaLabel }, label);
  button.dataset.guarded = "";
  return button;
}

/**
 * @param {Action} action
 * @param {string} receipt
 * @param {boolean} isSeenBefore One who comes back to a result has no need to sit through it again.
 */
async function present(action, receipt, isSeenBefore) {
  const page = await patiently(nameOf(action), fetchPage(url(`/receipts/${receipt}`)));
  const results = page.getElementById("results");
  if (!results) return toast(t("script-done-see-history", { name: nameOf(action) }), "good");
  // The receipt's page knows that packs are left, but not whether any is in this wrapper.
  const again = { ...action, count: action.kind === "pull" ? action.count : 1, quoted: quotedOn(results) };
  const buttons = results.dataset.again && !isSeenBefore && !action.wrapper ? [againButton(again)] : [];
  const closed = newestShow.then(() =>
    show(results, { animated: prefers("animation") && !isSeenBefore, buttons }),
  );
  newestShow = closed.catch(() => {});
  const closedBy = await closed;
  // The focus is back on the button that paid, where one more Space would pay again.
  const tile = document.activeElement?.closest("[data-subject]");
  if (closedBy !== "escape" && tile instanceof HTMLElement) tile.focus({ preventScroll: true });
  if (closedBy === "again") void place(again);
}

/**
 * Keeps the page as it is, and its other buttons still, while `work` runs.
 * @param {() => Promise<unknown>} work
 */
async function playing(work) {
  ordersUnderWay += 1;
  document.body.ariaBusy = "true";
  try {
    await occupy(BUTTONS, () => withoutRedraw(work));
  } finally {
    ordersUnderWay -= 1;
    if (ordersUnderWay === 0) document.body.ariaBusy = null;
  }
}

/**
 * @param {Action} action
 * @param {boolean} [isSeenBefore]
 * @returns {import("./orders.js").Handlers}
 */
function handlersFor(action, isSeenBefore = false) {
  /** @param {{id: string}} receipt */
  const settle = async ({ id }) => {
    forgetPrices();
    if (action.kind !== "buy") return present(action, id, isSeenBefore);
    sound("coin");
    toast(t("script-bought", valuesOf(action)), "good");
  };
  return {
    check: byKey,
    done: (receipt) => playing(() => settle(receipt)),
    refused: (refusal) =>
      refusal.code === "terms_changed" ? askAgain(action, refusal) : toast(explainToPlayer(refusal), "bad"),
  };
}

/** @param {Action} action */
function place(action) {
  const { kind, subject, count, wrapper, terms, quoted } = action;
  // The engine's terms.rs joins a rule's price to the mark in the same way.
  const mark = quoted ? `${terms.mark}/${quoted.amount}/${quoted.currency}` : terms.mark;
  const body = { [kind === "pull" ? "banner" : "set"]: subject, count, wrapper, terms: mark };
  const path = `${ownPath}/${ROUTES[kind]}`;
  return playing(() => send({ name: nameOf(action), path, body, note: action, ...handlersFor(action) }));
}

onPress(BUTTONS, (button) => place(actionOf(button)));

resumeWith(({ note, isAnswered }) => handlersFor(note, isAnswered));
document.addEventListener("pullsmith:redrawn", decorate);
decorate();
