// Calls to the server. Paths are written from the app's root, such as "/v1/status".

const { base = "", csrf = "" } = document.body.dataset;

/** @param {string} path */
export const url = (path) => base + path;

/** The signed-in player's part of the API. It leaves out their name, which could change while the page is open. */
export const ownPath = "/v1/players/@me";

const PAGE_MILLISECONDS = 30_000;

/** No answer came from the server, so what it did is not known. */
export class NoReply extends Error {}

/**
 * @param {unknown} cause
 * @returns {never}
 */
function noReply(cause) {
  throw new NoReply("no reply came", { cause });
}

/** The server refused, and changed nothing. The problem's `detail` is for staff, and its `message` for players. */
export class Refusal extends Error {
  /** @param {{status: number, code: string, detail: string, message: string, diagnostics?: any[]}} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
    this.code = problem.code;
  }
}

/** Makes an idempotency key. `crypto.randomUUID` is missing on plain HTTP. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * Sends JSON, or a file as it is, and gives the answer's JSON.
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {{key?: string, signal?: AbortSignal}} [options] `key` is the Idempotency-Key.
 * @returns {Promise<any>}
 */
export async function call(method, path, body, { key, signal } = {}) {
  const headers = new Headers({ "X-CSRF-Token": csrf });
  if (key) headers.set("Idempotency-Key", key);
  const isJson = body !== undefined && !(body instanceof Blob);
  if (isJson) headers.set("Content-Type", "application/json");
  const sent = isJson ? JSON.stringify(body) : body;
  const response = await fetch(url(path), { method, headers, body: sent, signal }).catch(noReply);
  if (response.ok) return response.json().catch(noReply);
  if (response.headers.get("Content-Type") === "application/problem+json") {
    throw new Refusal(await response.json().catch(noReply));
  }
  throw new NoReply(`the server answered ${response.status}`);
}

/**
 * Fetches and parses another of our pages.
 * @param {string} address
 */
export async function fetchPage(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(PAGE_MILLISECONDS) }).catch(noReply);
  if (
    !response.headers.get("Content-Type")?.startsWith("text/html") ||
    response.status >= 500 ||
    response.status === 429
  ) {
    throw new NoReply(`the server answered ${response.status}`);
  }
  return new DOMParser().parseFromString(await response.text().catch(noReply), "text/html");
}
