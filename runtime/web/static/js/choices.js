// The buttons with which a player takes one of a rule's options.

import { ownPath } from "./api.js";
import { around, find } from "./dom.js";
import { redraw } from "./live.js";
import { ask, toast } from "./notices.js";
import { byKey, send } from "./orders.js";
import { onPress } from "./press.js";
import { forgetPrices } from "./prices.js";
import { explainToPlayer } from "./refusals.js";
import { t } from "./words.js";

/**
 * Returns the option that a button takes: its own, or else the one that is selected beside it.
 * @param {HTMLElement} button
 */
function optionOf(button) {
  const option = around(".choice", button).querySelector("select")?.selectedOptions[0];
  if (option) return { value: option.value, name: option.text, isChosen: option.defaultSelected };
  const name = find(".label", HTMLElement, button).textContent ?? "";
  return { value: button.getAttribute("value"), name, isChosen: button.ariaPressed === "true" };
}

onPress("[data-choose]", async (button) => {
  const { banner, set } = around(".rules", button).dataset;
  const { plugin, chosen } = around(".choice", button).dataset;
  const { value, name, isChosen } = optionOf(button);
  if (isChosen) return;
  const title = t("script-order-choose", { name });
  const warning = t("script-change-choice-about", { name: chosen ?? "" });
  if (chosen !== undefined && !(await ask(t("script-change-choice"), title, warning))) return;
  await send({
    name: title,
    path: `${ownPath}/choices`,
    body: { banner, set, plugin, value },
    check: byKey,
    done() {
      forgetPrices();
      toast(t("script-chosen", { name }), "good");
      return redraw();
    },
    refused(refusal) {
      toast(explainToPlayer(refusal), "bad");
      return redraw();
    },
  });
});
