// Amounts, which the server gives as decimal text. They are reckoned in whole minor units.

import { language } from "./catalogue.js";

/** @param {string} amount */
function decimalsOf(amount) {
  return amount.split(".")[1]?.length ?? 0;
}

/** @param {string} amount */
export function minor(amount) {
  return BigInt(amount.replace(".", ""));
}

/**
 * @param {bigint} units
 * @param {string} like Any amount in the same currency.
 */
export function amountOf(units, like) {
  const decimals = decimalsOf(like);
  const digits = String(units < 0n ? -units : units).padStart(decimals + 1, "0");
  const point = digits.length - decimals;
  return `${units < 0n ? "-" : ""}${digits.slice(0, point)}.${digits.slice(point)}`.replace(
    /\.$/,
    "",
  );
}

/** @param {string} amount */
export function unsigned(amount) {
  return amount.replace("-", "");
}

/**
 * @param {string} amount
 * @param {string} currency
 */
export function money(amount, currency) {
  const digits = decimalsOf(amount);
  const format = new Intl.NumberFormat(language, {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return format.format(/** @type {Intl.StringNumericLiteral} */ (amount)).replace("-", "−");
}

/**
 * Only the plainest spellings, for when the server cannot be asked.
 * @param {string} typed
 * @param {string} like Any amount in the same currency.
 */
export function plainAmount(typed, like) {
  const [, whole, fraction = ""] = typed.match(/^(\d{1,9})(?:[.,](\d{1,2}))?$/) ?? [];
  const decimals = decimalsOf(like);
  if (!whole || fraction.length > decimals) return null;
  const units = BigInt(whole + fraction.padEnd(decimals, "0"));
  return units > 0n ? amountOf(units, like) : null;
}
