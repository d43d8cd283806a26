// What is said beside the page: toasts, errors, and words for screen readers alone.

import { Refusal } from "../client/api.js";
import { sentences } from "../words/lists.js";
import { say } from "../words/say.js";
import { byId, fill, h, sentence } from "./dom.js";
import { icon } from "./icons.js";

const TOAST_MS = 4000;
const MS_PER_CHARACTER = 40;

/**
 * @param {string} text
 * @param {"check" | "warning"} [kind]
 */
export function toast(text, kind = "check") {
  const element = h("p", `toast ${kind}`, icon(kind), h("span", "", sentence(text)));
  fill(byId("toasts"), element);
  setTimeout(() => element.remove(), TOAST_MS + text.length * MS_PER_CHARACTER);
}

/** @param {string} text */
export function speak(text) {
  fill(byId("spoken"), h("p", "", text));
}

/** @param {unknown} error */
export function explanation(error) {
  if (error instanceof Refusal) return sentences(error.message, error.hint);
  reportError(error);
  return say("page_fault");
}

/** @param {unknown} error */
export function toastError(error) {
  toast(explanation(error), "warning");
}

/** @param {string} text */
export function problem(text) {
  return h("p", "problem", icon("warning"), h("span", "", sentence(text)));
}
