// What every page does: follow the server, keep time, and work the bar at the top.

import { call, url } from "./api.js";
import { findAll, on } from "./dom.js";
import { offerGifts } from "./gift.js";
import { follow, redraw } from "./live.js";
import { toast } from "./notices.js";
import { resume } from "./orders.js";
import { prefers, remember } from "./preferences.js";
import { explainToPlayer } from "./refusals.js";
import { localiseTimes, tickCountdowns } from "./times.js";

function decorate() {
  // The content security policy allows no `style` attribute in a page.
  for (const element of findAll("[data-accent]")) {
    element.style.setProperty("--accent", element.dataset.accent || null);
  }
  localiseTimes();
  tickCountdowns();
  showPreferences();
}

function showPreferences() {
  document.documentElement.classList.toggle("still", !prefers("animation"));
  for (const name of /** @type {const} */ (["animation", "sound"])) {
    const input = document.querySelector(`[data-preference=${name}]`);
    if (input instanceof HTMLInputElement) input.checked = prefers(name);
  }
}

on("change", "[data-preference]", (input) => {
  remember(input.dataset.preference ?? "", input.matches(":checked"));
  showPreferences();
});

on("change", "#language", (picker) => {
  if (!(picker instanceof HTMLSelectElement)) return;
  call("PUT", "/v1/session/language", { language: picker.value || null }).then(redraw, (error) => {
    for (const option of picker.options) option.selected = option.defaultSelected;
    toast(explainToPlayer(error), "bad");
  });
});

on("click", "#sign-out", () =>
  call("DELETE", "/v1/session").then(
    () => location.assign(url("/sign-in")),
    (error) => toast(explainToPlayer(error), "bad"),
  ),
);

// Safari 16 has no popovers.
if (!("popover" in HTMLElement.prototype)) {
  on("click", "#open-account", () => document.getElementById("account")?.classList.toggle("open"));
  on("pointerdown", "html", (_, { target }) => {
    if (target instanceof Element && target.closest("#account, #open-account")) return;
    document.getElementById("account")?.classList.remove("open");
  });
}

document.addEventListener("pullsmith:redrawn", decorate);
matchMedia("(prefers-reduced-motion: reduce)").addEventListener("change", showPreferences);
setInterval(tickCountdowns, 1000);
decorate();
follow();
offerGifts();
// By then the page's own script has said how it shows a result.
document.addEventListener("DOMContentLoaded", resume);
