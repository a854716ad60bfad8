// Messages and numbers in the page's language. The server sends each message that scripts use in all its plural
// forms, so that no Fluent runs in the browser.

/**
 * @typedef {string[]} Pattern Its even items are text, and its odd items are the names of variables.
 * @typedef {[number, Pattern][]} Forms The pattern for each of some sample counts, in rising order.
 * @typedef {{messages: Record<string, Forms>, currencies: Record<string, Forms>}} Table
 */

/** @type {{source?: string, table: Table}} */
let parsed = { table: { messages: {}, currencies: {} } };

/** A redraw can bring other messages, so this looks at the page each time. */
function table() {
  const source = document.body.dataset.messages ?? "";
  if (parsed.source !== source) parsed = { source, table: JSON.parse(source) };
  return parsed.table;
}

export const pageLanguage = () => document.documentElement.lang;

/**
 * Chooses the sample that equals the count, or else the largest one of the same plural category.
 * @param {Forms} forms
 * @param {Record<string, string | number>} values
 */
function format(forms, values) {
  const [count, plurals] = [Number(values.count ?? 0), new Intl.PluralRules(pageLanguage())];
  const [, pattern] =
    forms.find(([sample]) => sample === count) ??
    forms.findLast(([sample]) => plurals.select(sample) === plurals.select(count)) ??
    forms[0];
  return pattern
    .map((part, index) => (index % 2 ? (values[part] ?? "").toLocaleString(pageLanguage()) : part))
    .join("");
}

/**
 * A message that script_messages.rs sends. `count` chooses its plural.
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export const t = (id, values = {}) => format(table().messages[id], values);

/**
 * What so many of a currency are called, such as "Wishes". It is empty for one that the server no longer lists,
 * which an order stored by an earlier page can name.
 * @param {string} currency
 * @param {number} count
 */
export function currencyName(currency, count) {
  const forms = table().currencies[currency];
  return forms ? format(forms, { count }) : "";
}

/**
 * An amount of a currency, such as "1,200 Wishes".
 * @param {string} currency
 * @param {number} count
 */
export const money = (currency, count) =>
  t("amount-currency", { count, name: currencyName(currency, count) });
