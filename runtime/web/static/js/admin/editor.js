// Runs an editor: holds the file's value, has the server review each change, and saves.

import { call, fetchPage, Refusal, url } from "../api.js";
import { find, findAll, make } from "../dom.js";
import { ask, explain, toast } from "../notices.js";
import { send } from "../orders.js";
import { onPress } from "../press.js";
import { bannerForm } from "./banner-form.js";
import { Cursor } from "./cursor.js";
import { forgetDraft, isSame, keepDraft, recallDraft } from "./drafts.js";
import { aside, button, row, section, text } from "./fields.js";
import { gachaForm } from "./gacha-form.js";
import { diagnostic, doubts, showReview } from "./review.js";
import { rewardsForm } from "./rewards-form.js";
import { setForm } from "./set-form.js";
import { shopForm } from "./shop-form.js";

/** @typedef {{document: {version: string, value: any}, status: {blocked: boolean}}} Saved */
/** @typedef {{name: string, value: any, outcome?: Saved}} Save */

const TYPING_MILLISECONDS = 200;

const form = find("#form", HTMLFormElement);
const [save, discard] = ["#save", "#discard"].map((id) => find(id, HTMLButtonElement));
const [panel, verdict, restored] = ["#review", "#verdict", "#restored"].map((id) => find(id, HTMLElement));

/** @type {import("./cursor.js").Setup} */
const setup = JSON.parse(form.dataset.setup ?? "");
/** The file as the edit has it, and the version that the edit began from. */
let { value, version } = setup.document;
/** @type {string | undefined} */
let typedId;
/**
 * This is the review of the current value. It is undefined while the server works on it.
 * @type {import("./review.js").Review | undefined}
 */
let review;
let reviewing = new AbortController();
/** The last save, until its outcome is known. @type {Save | undefined} */
let sent;
let isSignedOut = false;
let isLeaving = false;

const isEdited = () => !isSame(value, setup.document.value) || typedId !== undefined;

/** @param {any} banner */
const isPermanent = (banner) => String(banner.kind).toLowerCase() === "permanent";

function newId() {
  const letters = String(value.name ?? "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "");
  return (
    typedId ??
    (letters
      .match(/[a-z0-9]+/g)
      ?.join("_")
      .slice(0, 48) ||
      "new_banner")
  );
}

const documentName = () => setup.name ?? `banners/${encodeURIComponent(newId())}`;

const edit = () => ({ version, value, copy_of: setup.copyOf });

function storeDraft() {
  if (isLeaving) return;
  if (isEdited()) keepDraft({ version, value, id: typedId, sent });
  else forgetDraft();
}

/** Loads the page again. The draft stays. */
function reload() {
  storeDraft();
  isLeaving = true;
  location.reload();
}

function dropEdit() {
  [value, typedId] = [setup.document.value, undefined];
  reload();
}

/** A new sign-in has a new CSRF token, which only a fresh page has. */
async function resumeIfSignedIn() {
  if (!isSignedOut || document.hidden) return;
  const page = await fetchPage(location.href).catch(() => null);
  if (page?.getElementById("form") && page.body.dataset.csrf !== document.body.dataset.csrf) reload();
}

/** @param {unknown} error */
function showRefusal(error) {
  const refusal = error instanceof Refusal ? error : undefined;
  const isOutdated = refusal?.code === "conflict" && setup.name !== null;
  if (isOutdated && !isEdited()) return dropEdit();
  isSignedOut = refusal?.problem.status === 401 || refusal?.problem.status === 403;
  let [title, reason, remedy] = ["It cannot be saved", explain(error), button("Try again", changed)];
  if (isOutdated)
    [title, remedy] = ["The file has changed", button("Drop my edit and load the file", dropEdit)];
  if (isSignedOut) {
    [title, remedy] = ["You are signed out", button("I have signed in", reload)];
    reason = "Your edit is kept in this browser. Sign in with a new admin link, then come back to this page.";
  }
  [review, save.disabled, verdict.textContent] = [undefined, true, title];
  const faults = (refusal?.problem.diagnostics ?? []).map((fault) => diagnostic(fault));
  panel.replaceChildren(make("p", { className: "notice bad sentence" }, reason), ...faults, remedy);
  resumeIfSignedIn();
}

/**
 * Reads whether a save was carried out, and gives null if it was not.
 * @param {Save} attempt
 * @returns {Promise<Saved | null>}
 */
async function outcomeOf(attempt) {
  if (attempt.outcome) return attempt.outcome;
  try {
    const file = await call("GET", `/v1/documents/${attempt.name}`);
    return isSame(file.value, attempt.value)
      ? { document: file, status: await call("GET", "/v1/status") }
      : null;
  } catch (error) {
    if (error instanceof Refusal && ["not_found", "bad_content"].includes(error.code)) return null;
    throw error;
  }
}

/** @param {boolean} isBlocked */
function announceSave(isBlocked) {
  if (isBlocked) toast("It is saved, but another file holds the reload back. See Status.", "bad");
  else toast("It is saved, and live.", "good");
}

/**
 * @param {Save} attempt
 * @param {Saved} saved
 */
function onSaved(attempt, saved) {
  if (attempt.outcome) return;
  [attempt.outcome, sent, restored.hidden] = [saved, undefined, true];
  if (!setup.name) {
    isLeaving = true;
    forgetDraft();
    return location.assign(url(`/admin/${attempt.name}#${saved.status.blocked ? "held" : "saved"}`));
  }
  [setup.document, version] = [saved.document, saved.document.version];
  if (isSame(value, attempt.value)) value = saved.document.value;
  announceSave(saved.status.blocked);
  draw();
  changed();
}

/** @param {AbortSignal} signal */
async function askForReview(signal) {
  try {
    /** @type {import("./review.js").Review} */
    const answer = await call("POST", `/v1/documents/${documentName()}`, edit(), { signal });
    review = answer;
    panel.replaceChildren(...showReview(answer));
    save.disabled = !answer.can_save || !answer.diff;
    const errors = answer.diagnostics.filter((found) => found.severity === "error").length;
    const ready = answer.diff ? "See what changes" : "Nothing to save";
    verdict.textContent = answer.can_save ? ready : `${errors} to mend`;
  } catch (error) {
    // The file may have changed through this page's own save.
    const attempt = error instanceof Refusal && error.code === "conflict" && sent;
    const saved = attempt && (await outcomeOf(attempt).catch(() => null));
    if (attempt && saved) onSaved(attempt, saved);
    else if (!signal.aborted) showRefusal(error);
  }
}

function changed() {
  reviewing.abort();
  reviewing = new AbortController();
  const { signal } = reviewing;
  [review, save.disabled, discard.disabled] = [undefined, true, !isEdited()];
  verdict.textContent = "Checking…";
  storeDraft();
  for (const part of findAll("[data-follows]")) part.dispatchEvent(new Event("edited"));
  document.getElementById("id")?.setAttribute("placeholder", newId());
  setTimeout(() => signal.aborted || askForReview(signal), TYPING_MILLISECONDS);
}

function idSection() {
  const setId = (/** @type {string | undefined} */ id) => {
    typedId = id;
    changed();
  };
  const id = text("Id", new Cursor("id", () => typedId, setId, draw), { size: "wide", placeholder: newId() });
  return section("File", row(id), aside("The id names its file, and stays when the banner is renamed."));
}

function draw() {
  const focused = document.activeElement?.id ?? "";
  const setValue = (edited = {}) => {
    value = edited;
    changed();
  };
  const forms = { banner: bannerForm, gacha: gachaForm, set: setForm, shop: shopForm, rewards: rewardsForm };
  const [first, ...rest] = forms[setup.kind](new Cursor("file", () => value, setValue, draw), setup);
  form.replaceChildren(first, setup.name ? "" : idSection(), ...rest);
  document.getElementById(focused)?.focus();
}

onPress("#save", async () => {
  if (!review) return;
  const [body, questions] = [edit(), doubts(review)];
  /** @type {Save} */
  const attempt = { name: documentName(), value };
  if (isPermanent(value) && !isPermanent(setup.document.value)) {
    questions.push(make("p", {}, "A permanent banner opens to players as soon as it is saved."));
  }
  if (questions.length > 0 && !(await ask("That is a big change", "Save it", ...questions))) return;
  sent = attempt;
  storeDraft();
  await send({
    name: `Save ${value.name ?? `the ${setup.title.toLowerCase()}`}`,
    method: "PUT",
    path: `/v1/documents/${attempt.name}`,
    body,
    check: () => outcomeOf(attempt),
    done: (saved) => onSaved(attempt, saved),
    refused: showRefusal,
  });
});

discard.addEventListener("click", () => {
  ({ value, version } = setup.document);
  [typedId, restored.hidden] = [undefined, true];
  draw();
  changed();
});

form.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("pullsmith:content", changed);
document.addEventListener("visibilitychange", resumeIfSignedIn);
// Another tab of the same editor may have replaced the draft.
addEventListener("pagehide", () => isEdited() && storeDraft());
addEventListener("beforeunload", (event) => isEdited() && !isLeaving && event.preventDefault());

if (location.hash === "#saved" && !isPermanent(value) && !value.schedule?.length) {
  toast("It is saved, and closed. Open it from Status, or add it to the rotation.", "good");
} else if (location.hash === "#saved" || location.hash === "#held") announceSave(location.hash === "#held");

const draft = recallDraft();
if (draft && (draft.id !== undefined || !isSame(draft.value, value))) {
  ({ value, version, id: typedId, sent } = draft);
  restored.hidden = false;
}
draw();
changed();
