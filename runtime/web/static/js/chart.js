// Reads the chart of a banner's rates at the slider's pull.

import { findAll, on } from "./dom.js";
import { t } from "./words.js";

function read() {
  const slider = document.getElementById("pulls");
  if (!(slider instanceof HTMLInputElement)) return;
  const wanted = slider.valueAsNumber;
  const across = `${(100 * wanted) / Number(slider.max)}%`;
  for (const end of ["x1", "x2"]) document.querySelector(".cursor")?.setAttribute(end, across);
  for (const output of findAll("[data-readings]")) {
    /** @type {[number, string][]} */
    const readings = JSON.parse(output.dataset.readings ?? "");
    // A long curve is thinned, so the reading names the pull that it is really of.
    const [pull, chance] = readings.findLast(([pull]) => pull <= wanted) ?? readings[0];
    output.textContent = t("script-chart-reading", { chance, count: pull });
  }
}

on("input", "#pulls", read);
document.addEventListener("pullsmith:redrawn", read);
read();
