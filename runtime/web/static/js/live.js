// Keeps the page in step with the server. The document gets "pullsmith:content" when a reload goes live or
// a banner opens or closes, "pullsmith:status" when an admin's diagnostics change, and "pullsmith:redrawn"
// once the parts with `data-live` have been replaced.

import { fetchPage, url } from "./api.js";
import { findAll, pause } from "./dom.js";

const RECONNECT_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 3000;

/** Each live part as the server last sent it, before any script touched it. */
const served = new Map(findAll("[data-live]").map((part) => [part.id, part.outerHTML]));
let pauses = 0;
let retry = 0;
let newestRedraw = Promise.resolve();

/** @param {string} name */
const announce = (name) => document.dispatchEvent(new Event(`pullsmith:${name}`));

/**
 * Puts a list's items back in the order that is on show, with new ones last.
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function keepOrder(old, fresh) {
  const places = new Map([...old.children].map((item, place) => [item.id, place]));
  /** @param {Element} item */
  const placeOf = (item) => places.get(item.id) ?? places.size;
  fresh.append(...[...fresh.children].sort((one, other) => placeOf(one) - placeOf(other)));
}

/** @param {Document} page */
function adopt(page) {
  const parts = findAll("[data-live]").map((old) => ({ old, fresh: page.getElementById(old.id) }));
  const isSameVisitor = page.body.dataset.csrf === document.body.dataset.csrf;
  if (!isSameVisitor || parts.some(({ fresh }) => !fresh)) {
    // A form's unsaved edits are worth more than a fresh frame around them.
    if (!document.querySelector("main form:not([method=get])")) location.reload();
    return;
  }
  const focused = document.activeElement?.id;
  for (const { old, fresh } of parts) {
    if (!fresh || fresh.outerHTML === served.get(old.id)) continue;
    served.set(old.id, fresh.outerHTML);
    if (old.matches("[data-keeps-order]")) keepOrder(old, fresh);
    for (const details of findAll("details[id][open]", old)) {
      page.getElementById(details.id)?.setAttribute("open", "");
    }
    old.replaceWith(fresh);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  for (const name of ["version", "now", "messages"]) document.body.dataset[name] = page.body.dataset[name];
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  announce("redrawn");
}

/** Draws the live parts again. Redraws take turns, so an old answer never replaces a newer one. */
export function redraw() {
  const turn = newestRedraw.then(async () => {
    const page = await fetchPage(location.href).catch(() => null);
    clearTimeout(retry);
    if (!page) retry = setTimeout(() => document.hidden || redraw(), RETRY_MILLISECONDS);
    else if (pauses === 0) adopt(page);
  });
  newestRedraw = turn.catch(reportError);
  return newestRedraw;
}

/**
 * Keeps the page as it is while `work` runs, so that nothing gives a result away, and then redraws it.
 * @param {() => Promise<unknown>} work
 */
export async function withoutRedraw(work) {
  pauses += 1;
  try {
    await work();
  } finally {
    pauses -= 1;
    // A redraw that hangs must not keep the buttons waiting.
    if (pauses === 0) await Promise.race([redraw(), pause(RETRY_MILLISECONDS)]);
  }
}

/** A browser allows six connections to a server, so only a tab in view keeps one. */
export function follow() {
  /** @type {EventSource | undefined} */
  let stream;
  let version = document.body.dataset.version;
  /** @type {string | undefined} */
  let status;
  const catchUp = () => pauses === 0 && redraw();
  const connect = () => {
    let hasMissed = stream !== undefined;
    stream?.close();
    if (document.hidden) return;
    const opened = new EventSource(url("/v1/events"));
    stream = opened;
    opened.addEventListener("open", () => hasMissed && catchUp());
    opened.addEventListener("player", catchUp);
    opened.addEventListener("content", ({ data }) => {
      if (data === version) return;
      version = data;
      announce("content");
      catchUp();
    });
    opened.addEventListener("status", ({ data }) => {
      // The status may have changed between the loading of the page and its first event.
      if (status === undefined ? document.querySelector("[data-shows-status]") : status !== data) {
        announce("status");
        catchUp();
      }
      status = data;
    });
    opened.addEventListener("error", () => {
      hasMissed = true;
      if (opened.readyState === EventSource.CLOSED) setTimeout(connect, RECONNECT_MILLISECONDS);
    });
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}
