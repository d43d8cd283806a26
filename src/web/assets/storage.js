// What the browser keeps between visits. It may refuse to, and the pages work all the same.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/**
 * @param {Shelf} shelf
 * @param {string} name
 */
export function recall(shelf, name) {
  try {
    return JSON.parse(window[shelf].getItem(name) ?? "null");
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
    if (value === null) window[shelf].removeItem(name);
    else window[shelf].setItem(name, JSON.stringify(value));
  } catch {
    // It lasts until the next reload, then.
  }
}
