// Members' text, with its web addresses as links.

import { h } from "./dom.js";

/** Only the web's own schemes, so that no link runs a script. */
const ADDRESS = /(\b(?:https?:\/\/|www\.)[^\s<>"]+)/i;

/** @param {string} text */
export function withLinks(text) {
  return text.split(ADDRESS).map((part, index) => {
    if (index % 2 === 0) return part;
    const address = withoutPunctuation(part);
    const href = /^www/i.test(address) ? `https://${address}` : address;
    const link = h("a", { href, target: "_blank", rel: "noopener noreferrer" }, address);
    return [link, part.slice(address.length)];
  });
}

/**
 * What ends the sentence, or closes a bracket that the address did not open, is no part of it.
 * @param {string} found
 */
function withoutPunctuation(found) {
  const tail = found.includes("(") ? ".,;:!?'”’»" : ".,;:!?'”’»)]";
  let end = found.length;
  while (tail.includes(found[end - 1])) end--;
  return found.slice(0, end);
}
