// Keeping the pages in their reader's language. They word much as they load, so a change reloads them.

import { isAnotherWanted, language } from "../words/catalogue.js";
import { reload } from "./release.js";
import { isLoggedIn, me } from "./session.js";
import { keep, recall } from "./storage.js";

/** The loader reads it. */
const KEPT = "language";
const PICKED = "language-picked";

/**
 * Asks the server for its sentences and its order in the page's language.
 * @param {string} address
 */
export function inThisLanguage(address) {
  if (language === "en") return address;
  return `${address}${address.includes("?") ? "&" : "?"}language=${language}`;
}

/** After a logout the device stays in the last member's language, as they are likely to be back. */
export async function followLanguage() {
  if (isLoggedIn()) keep("localStorage", KEPT, me().language ?? recall("localStorage", PICKED));
  if (isAnotherWanted()) await reload();
}

/**
 * Before logging in.
 * @param {string} code
 */
export function pickLanguage(code) {
  keep("localStorage", PICKED, code);
  keep("localStorage", KEPT, code);
  return followLanguage();
}

/** @returns {string | null} What was picked since the last login. */
export function pickedLanguage() {
  return recall("localStorage", PICKED);
}

export function forgetPickedLanguage() {
  keep("localStorage", PICKED, null);
}
