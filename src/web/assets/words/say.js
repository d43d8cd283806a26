// Putting a message of the catalogue into words.
//
// The build finds each call, checks its message and arguments, and compiles just those messages
// into `catalogue.js`. So a call spells out the ID and the arguments' names.

import { language, messages, translation, wordsIn } from "./catalogue.js";

/** @typedef {string | number | boolean} Fact A number is grouped, so an ID is given as a string. */

/**
 * @param {string} code
 * @param {Messages} words
 */
function tongueOf(code, words) {
  // The catalogue's English is British.
  const tag = code === "en" ? "en-GB" : code;
  const numbers = new Intl.NumberFormat(tag, { maximumFractionDigits: 2 });
  return { tag, words, numbers, plurals: new Intl.PluralRules(tag) };
}

let tongue = tongueOf(language, translation);

/** For `Intl`. */
export function locale() {
  return tongue.tag;
}

/**
 * For what someone else will read. Gives a function that does its work in their language, or in
 * the page's own if theirs cannot be fetched.
 * @param {string} code
 * @returns {Promise<<T>(work: () => T) => T>}
 */
export async function speaker(code) {
  const own = tongue;
  const theirs = await wordsIn(code).then(
    (words) => tongueOf(code, words),
    () => own,
  );
  return (work) => {
    tongue = theirs;
    try {
      return work();
    } finally {
      tongue = own;
    }
  };
}

/**
 * @param {string} id
 * @param {Record<string, Fact>} [facts]
 */
export function say(id, facts = {}) {
  return worded(tongue.words[id] ?? messages[id], facts).join("");
}

/**
 * A sentence that holds links or other elements, which it takes as arguments.
 * @param {string} id
 * @param {Record<string, Fact | Node>} facts
 */
export function sayAround(id, facts) {
  return worded(tongue.words[id] ?? messages[id], facts);
}

/** @param {number} number */
export function grouped(number) {
  return tongue.numbers.format(number).replace("-", "−");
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
      return phrase.replace(/^./u, (first) => first.toLocaleUpperCase(locale()));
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
  const keys =
    typeof fact === "number" ? [String(fact), tongue.plurals.select(fact)] : [String(fact)];
  return variants[keys.find((key) => Object.hasOwn(variants, key)) ?? otherwise];
}
