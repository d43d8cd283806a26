// Putting texts in a row. Each stands by itself, and those that are absent are left out.

import { say } from "./say.js";

/** @typedef {string | false | null | undefined} Entry */

/** @param {Entry[]} entries Whole sentences. */
export function sentences(...entries) {
  return entries.filter(Boolean).join(" ");
}

/** @param {Entry[]} entries Separate facts, as under a heading. */
export function dotted(...entries) {
  return entries.filter(Boolean).join(" · ");
}

/** @param {Entry[]} entries Things of one kind. */
export function listed(entries) {
  return entries.filter(Boolean).join(say("list_gap"));
}
