// Putting a message of the catalogue into words.
//
// The build finds each call, checks its message and arguments, and compiles just those messages
// into `catalogue.js`. So a call spells out the ID and the arguments' names.

import { language, messages } from "./catalogue.js";

/** @typedef {string | number | boolean} Fact A number is grouped, so an ID is given as a string. */

const PLURALS = new Intl.PluralRules(language);
const NUMBERS = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });

/**
 * @param {string} id
 * @param {Record<string, Fact>} [facts]
 */
export function say(id, facts = {}) {
  return worded(messages[id], facts).join("");
}

/**
 * A sentence that holds links or other elements, which it takes as arguments.
 * @param {string} id
 * @param {Record<string, Fact | Node>} facts
 */
export function sayAround(id, facts) {
  return worded(messages[id], facts);
}

/** @param {number} number */
export function grouped(number) {
  return NUMBERS.format(number).replace("-", "−");
}

/**
 * @param {MessagePart[]} parts
 * @param {Record<string, Fact | Node>} facts
 * @returns {(string | Node)[]}
 */
function worded(parts, facts) {
  return parts.flatMap((part) => {
    if (typeof part === "string") return part;
    if ("select" in part) return worded(variant(part, facts[part.select]), facts);
    if ("capitalised" in part) {
      const phrase = worded(part.capitalised, facts).join("");
      return phrase.replace(/^./u, (first) => first.toLocaleUpperCase(language));
    }
    const fact = facts[part.argument];
    return typeof fact === "number" ? grouped(fact) : fact instanceof Node ? fact : String(fact);
  });
}

/**
 * A number chooses the variant that is named by it, or else by its plural form.
 * @param {MessageChoice} choice
 * @param {Fact | Node} fact
 */
function variant({ variants, otherwise }, fact) {
  const keys = typeof fact === "number" ? [String(fact), PLURALS.select(fact)] : [String(fact)];
  return variants[keys.find((key) => Object.hasOwn(variants, key)) ?? otherwise];
}
