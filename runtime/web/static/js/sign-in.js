// Trades the secret after a link's `#` for a session.

import { call, url } from "./api.js";
import { find } from "./dom.js";
import { withoutRedraw } from "./live.js";
import { explainToPlayer } from "./refusals.js";

async function signIn() {
  const secret = location.hash.slice(1);
  if (!secret) return;
  history.replaceState(null, "", location.pathname);
  const outcome = find("#outcome", HTMLElement);
  find("#help", HTMLElement).hidden = true;
  try {
    // A redraw would see the new session and reload this page, which would cancel leaving it.
    await withoutRedraw(async () => {
      await call("POST", "/v1/session", { secret });
      location.replace(url("/"));
      await new Promise(() => {});
    });
  } catch (error) {
    Object.assign(outcome, {
      textContent: explainToPlayer(error),
      className: "notice sentence bad",
      hidden: false,
    });
    find("#help", HTMLElement).hidden = false;
  }
}

// A link that is pasted over this page changes only the fragment.
addEventListener("hashchange", signIn);
signIn();
