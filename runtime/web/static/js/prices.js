// The prices that rules have set, as the player has seen them.

/** @typedef {{amount: number, currency: string}} Price */

/**
 * For each set or banner, the price of each count as the player first saw it. A redraw may go unnoticed, so it
 * cannot raise one.
 * @type {Map<string, Map<number, Price>>}
 */
const agreed = new Map();

/**
 * Reads what the template macro `quoted` wrote. There is nothing where no rule may set the price.
 * @param {HTMLElement} element
 * @returns {Price | undefined}
 */
export function quotedOn({ dataset: { total, totalCurrency: currency } }) {
  return total && currency ? { amount: Number(total), currency } : undefined;
}

/**
 * Notes a price that is on show, and returns the one that the player can be taken to know of.
 * @param {string} subject
 * @param {number} count
 * @param {Price | undefined} shown
 */
export function agreedPrice(subject, count, shown) {
  if (!shown) return undefined;
  const prices = agreed.get(subject) ?? new Map();
  const first = prices.get(count) ?? shown;
  const price = first.currency === shown.currency && shown.amount < first.amount ? shown : first;
  agreed.set(subject, prices.set(count, price));
  return price;
}

/** The player's own request can move any price, and they then look at the page afresh. */
export function forgetPrices() {
  agreed.clear();
}
