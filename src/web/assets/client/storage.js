// What the browser keeps between visits. It may refuse to, and the pages work all the same.

import { isLoggedIn, me } from "./session.js";

/** @typedef {"localStorage" | "sessionStorage"} Shelf The device's, or the member's in this tab. */

/**
 * @param {Shelf} shelf
 * @param {string} name
 */
function label(shelf, name) {
  return shelf === "sessionStorage" && isLoggedIn() ? `${me().id}/${name}` : name;
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 */
export function recall(shelf, name) {
  try {
    return JSON.parse(window[shelf].getItem(label(shelf, name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @param {unknown} value `null` forgets it.
 */
export function keep(shelf, name, value) {
  try {
    if (value === null) window[shelf].removeItem(label(shelf, name));
    else window[shelf].setItem(label(shelf, name), JSON.stringify(value));
  } catch {
    // It lasts until the next reload, then.
  }
}
