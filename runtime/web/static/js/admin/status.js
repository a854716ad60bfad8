// The status page's buttons: reload, and running a banner by hand.

import { call } from "../api.js";
import { make } from "../dom.js";
import { redraw } from "../live.js";
import { ask, explain, toast } from "../notices.js";
import { send } from "../orders.js";
import { onPress } from "../press.js";

/** @typedef {{id: string, source: string, starts: string, ends: string}} Opening */
/** @typedef {{active: Opening[], upcoming: Opening[]}} Calendar */

/**
 * @param {string} name What the button said, in full.
 * @param {string} path
 * @param {object} body
 * @param {string} success
 * @param {(calendar: Calendar) => boolean} [isDone] Tells after a lost reply whether it was carried out.
 */
function post(name, path, body, success, isDone) {
  /** @type {(text: string, tone: "good" | "bad") => Promise<void>} */
  const report = (text, tone) => {
    toast(text, tone);
    return redraw();
  };
  return send({
    name,
    path,
    body,
    check: isDone && (async () => isDone(await call("GET", "/v1/banners")) || null),
    done: () => report(success, "good"),
    refused: (refusal) => report(explain(refusal), "bad"),
  });
}

/**
 * Asks a question with some fields. It gives those that were filled in, or null if the admin cancels.
 * @param {string} title
 * @param {string} yes
 * @param {Record<string, Partial<HTMLInputElement>>} fields By label.
 */
async function askFor(title, yes, fields) {
  const inputs = Object.values(fields).map((properties) => make("input", properties));
  const labels = Object.keys(fields).map((label, index) =>
    make("label", { className: "field" }, label, inputs[index]),
  );
  for (const input of inputs) {
    // Enter would press the dialog's first button, which is Cancel. It moves to the one that agrees instead.
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      document.getElementById("question-yes")?.focus();
    });
  }
  const filled = () => inputs.filter((input) => input.value).map((input) => [input.name, input.value]);
  return (await ask(title, yes, ...labels)) ? Object.fromEntries(filled()) : null;
}

/**
 * The banner that a button belongs to.
 * @param {HTMLElement} button
 */
function bannerOf(button) {
  const row = /** @type {HTMLElement} */ (button.closest("[data-banner]"));
  const { banner: id, name } = row.dataset;
  /** @param {Calendar} calendar */
  const isOpen = ({ active }) => active.some((opening) => opening.id === id);
  /** @param {Calendar} calendar */
  const events = ({ upcoming }) => upcoming.filter((event) => event.id === id && event.source === "manual");
  return { row, name, path: `/v1/banners/${id}`, isOpen, events };
}

onPress("#reload", () => post("Reload now", "/v1/reload", {}, "The files are live."));

onPress("[data-act=start]", async (button) => {
  const { name, path, isOpen } = bannerOf(button);
  const run = await askFor(`Open ${name} now?`, "Open it", {
    "For how long, such as 90m or 48h": { name: "duration", placeholder: "Its own duration" },
  });
  if (run) await post(`Open ${name}`, `${path}/start`, run, `${name} is open.`, isOpen);
});

onPress("[data-act=schedule]", async (button) => {
  const { row, name, path, events } = bannerOf(button);
  const run = await askFor(`Schedule ${name}`, "Schedule it", {
    Opens: { name: "start", type: "datetime-local" },
    "Closes, or blank for its own duration": { name: "end", type: "datetime-local" },
    "Time zone": { name: "time_zone", value: button.dataset.zone },
  });
  const earlier = row.querySelectorAll("[data-act=cancel]").length;
  /** @param {Calendar} calendar */
  const isAdded = (calendar) => events(calendar).length > earlier;
  if (run) await post(`Schedule ${name}`, `${path}/schedule`, run, `${name} is scheduled.`, isAdded);
});

onPress("[data-act=cancel]", async (button) => {
  const { name, path, events } = bannerOf(button);
  const { start, end } = button.dataset;
  const when = button.parentElement?.querySelector("time")?.textContent;
  if (!(await ask(`Call off this event of ${name}?`, "Call it off", `It would open on ${when}.`))) return;
  /** @param {Calendar} calendar */
  const isGone = (calendar) => !events(calendar).some(({ starts, ends }) => starts === start && ends === end);
  const order = `Cancel ${name} on ${when}`;
  await post(order, `${path}/cancel`, { start, end }, "The event is cancelled.", isGone);
});

onPress("[data-act=stop]", async (button) => {
  const { name, path, isOpen } = bannerOf(button);
  const effect = "The rotation and later events carry on, and players keep their pity.";
  if (!(await ask(`Close ${name} now?`, "Close it", effect))) return;
  /** @param {Calendar} calendar */
  const isClosed = (calendar) => !isOpen(calendar);
  await post(`Close ${name}`, `${path}/stop`, { force: true }, `${name} is closed.`, isClosed);
});
