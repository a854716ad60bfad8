// Explains a failed call to a player.

import { Refusal } from "./api.js";
import { t } from "./words.js";

/**
 * The server has already put a refusal into the player's language.
 * @param {unknown} error What `call` threw.
 */
export const explainToPlayer = (error) =>
  error instanceof Refusal ? error.problem.message : t("script-unreachable");
