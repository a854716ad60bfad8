// Sends a request that changes something, once for each press, and finds out what became of it if no reply comes.
//
// Nothing here sends by itself. A lost reply is settled by reading, and an order that never arrived waits in a
// notice until someone presses its button.

import { call, NoReply, newKey, ownPath, Refusal } from "./api.js";
import { make, pause } from "./dom.js";
import { redraw } from "./live.js";
import { explain, patiently, pin, toast } from "./notices.js";
import { forget, recall, recallAll, remember } from "./preferences.js";
import { explainToPlayer } from "./refusals.js";
import { t } from "./words.js";

/**
 * @typedef {object} Request
 * @property {string} name What the button said, in full, such as "Grant 10 Wish to Ash".
 * @property {"POST" | "PUT" | "DELETE"} [method] POST by default.
 * @property {string} path
 * @property {unknown} body
 * @property {any} [note] Plain data for the page that takes the order up after a reload.
 *
 * @typedef {object} Handlers
 * @property {(answer: any) => unknown} done Gets the server's answer, or after a lost reply what `check` found.
 * @property {(refusal: Refusal) => unknown} [refused] By default a toast explains it.
 * @property {(key: string) => Promise<unknown>} [check] Reads whether it was carried out, and gives null if not.
 *   Without one, a lost reply is only reported.
 *
 * @typedef {Request & {key: string, placed: number, isAnswered?: boolean}} Order
 */

const REPLY_MILLISECONDS = 10_000;
const CHECK_MILLISECONDS = 2000;
/** An order that never arrived is offered again for this long. */
const OFFER_MILLISECONDS = 10 * 60_000;
const STORED = "orders/";

/** The orders whose outcome is being watched for. @type {Map<string, {key: string, stop: () => void}>} */
const watched = new Map();

/** @type {((order: Order) => Handlers) | undefined} */
let handlersFromNote;

/** @param {Request} request */
const identityOf = ({ method, path, body }) => JSON.stringify([method, path, body]);

/**
 * The `check` for a route that takes an idempotency key. It gives the receipt. Such an order outlives a reload.
 * @param {string} key
 */
export async function byKey(key) {
  const signal = AbortSignal.timeout(REPLY_MILLISECONDS);
  return (await call("GET", `/v1/session/receipts/${key}`, undefined, { signal })).receipt;
}

/** @param {unknown} error */
const isOutcomeUnknown = (error) =>
  error instanceof NoReply || (error instanceof Refusal && error.code === "unavailable");

/**
 * An admin gets the server's own words.
 * @param {Order} order
 * @param {unknown} error
 */
const reasonFor = ({ path }, error) => (path.startsWith(ownPath) ? explainToPlayer(error) : explain(error));

/**
 * The order stays stored until `done` ends, so that a reload in the middle of a result shows it again.
 * @param {Order} order
 * @param {Handlers} handlers
 * @param {unknown} answer
 */
async function finish(order, handlers, answer) {
  if (handlers.check === byKey) remember(STORED + order.key, { ...order, isAnswered: true });
  try {
    await handlers.done(answer);
  } catch (error) {
    if (error instanceof NoReply && handlers.check) return void watch(order, handlers, CHECK_MILLISECONDS);
    reportError(error);
  }
  forget(STORED + order.key);
}

/**
 * @param {Order} order
 * @param {Handlers} handlers
 * @param {boolean} isRepeat
 */
async function attempt(order, handlers, isRepeat) {
  const { name, method = "POST", path, body, key } = order;
  if (handlers.check === byKey) remember(STORED + key, order);
  let answer;
  try {
    const signal = AbortSignal.timeout(REPLY_MILLISECONDS);
    answer = await patiently(name, call(method, path, body, { key, signal }));
  } catch (error) {
    if (!(error instanceof Refusal) || isOutcomeUnknown(error)) {
      if (error instanceof Refusal) toast(reasonFor(order, error), "bad");
      return void watch(order, handlers);
    }
    // An earlier try may have arrived since it was last looked for, and be the reason for this refusal.
    answer = isRepeat && (await handlers.check?.(key).catch(() => null));
    if (!answer) {
      forget(STORED + key);
      return void (await (handlers.refused
        ? handlers.refused(error)
        : toast(reasonFor(order, error), "bad")));
    }
  }
  await finish(order, handlers, answer);
}

/**
 * Asks whether to send an order that never arrived.
 * @param {Order} order
 * @param {Handlers} handlers
 * @param {() => void} stop
 */
function offer(order, handlers, stop) {
  const { name, path, body, method, note } = order;
  const again = make("button", { className: "button primary", type: "button" }, t("script-send-now"));
  again.ariaLabel = t("script-send-now-label", { name });
  again.dataset.guarded = "";
  again.addEventListener("click", () => send({ name, path, body, method, note, ...handlers }));
  const drop = make("button", { className: "button", type: "button" }, t("script-forget"));
  drop.addEventListener("click", () => {
    stop();
    forget(STORED + order.key);
  });
  const text = make("p", {}, t("script-not-sent", { name }));
  return [text, make("div", { className: "actions" }, drop, again)];
}

/**
 * Looks for an order's outcome until it is found, forgotten or sent again. One that is only slow may still turn up.
 * @param {Order} order
 * @param {Handlers} handlers
 * @param {number} [delay] Before the first look.
 */
async function watch(order, handlers, delay = 0) {
  const { name, key } = order;
  const { check } = handlers;
  const notice = pin();
  let isStopped = false;
  const stop = () => {
    isStopped = true;
    notice.remove();
    watched.delete(identityOf(order));
  };
  watched.get(identityOf(order))?.stop();
  watched.set(identityOf(order), { key, stop });
  const sayUnknown = () => notice.show("unknown", t("script-no-answer", { name }));
  if (delay > 0) sayUnknown();
  for (await pause(delay); !isStopped; await pause(CHECK_MILLISECONDS)) {
    let answer;
    try {
      const look = check ? check(key) : call("GET", "/v1/status");
      answer = await (notice.isShown() ? look : patiently(name, look));
    } catch (error) {
      if (isStopped) return;
      if (isOutcomeUnknown(error) || (error instanceof Refusal && error.code === "too_fast")) {
        sayUnknown();
        continue;
      }
      stop();
      return toast(t("script-outcome-unknown", { name, reason: reasonFor(order, error) }), "bad");
    }
    if (isStopped) return;
    if (!check) {
      stop();
      toast(t("script-reply-lost", { name }));
      return redraw();
    }
    if (answer) {
      stop();
      return finish(order, handlers, answer);
    }
    const isForgottenElsewhere = check === byKey && !recall(STORED + key);
    if (isForgottenElsewhere || Date.now() - order.placed > OFFER_MILLISECONDS) {
      stop();
      return forget(STORED + key);
    }
    notice.show("missing", ...offer(order, handlers, stop));
  }
}

/**
 * Sends a request. Call it only from a handler of `onPress`, or after a yes to `ask`. It resolves when the first
 * try ends; if that brought no reply, `done` is called later. The same request as one that is still unsettled
 * takes its key, so the two are carried out once.
 * @param {Request & Handlers} request
 */
export async function send({ done, refused, check, ...request }) {
  const earlier = watched.get(identityOf(request));
  earlier?.stop();
  const order = { ...request, key: earlier?.key ?? newKey(), placed: Date.now() };
  await attempt(order, { done, refused, check }, earlier !== undefined);
}

/**
 * Says how this page takes up stored orders that have a `note`. Other pages leave their results unseen.
 * @param {(order: Order) => Handlers} handlers
 */
export function resumeWith(handlers) {
  handlersFromNote = handlers;
}

/** Takes up the orders that an earlier page, or another tab, has left unsettled. */
export function resume() {
  for (const order of /** @type {Order[]} */ (recallAll(STORED))) {
    if (order.note && order.isAnswered && !handlersFromNote) continue;
    const done = () => {
      const { name, note } = order;
      toast(note ? t("script-done-see-history", { name }) : t("script-done", { name }), "good");
      return redraw();
    };
    watch(order, { done, ...(order.note && handlersFromNote?.(order)), check: byKey });
  }
}
