// Finding members while their names are typed. The server orders them as a dictionary does, and
// searches without regard to case or accents.

import { call, pause } from "../client/api.js";
import { say } from "../words/say.js";
import { fill, h } from "./dom.js";
import { VERBATIM, labelled } from "./forms.js";

/** How long typing must rest before the server is asked. */
const TYPING_MS = 200;
const MOST_SUGGESTIONS = 20;

let suggestionLists = 0;

/**
 * Shows what is found for the latest text, in whatever order the replies come.
 * @template T
 * @param {HTMLInputElement} input
 * @param {(text: string) => Promise<T>} find
 * @param {(found: T, text: string) => void} show
 */
export function asTyped(input, find, show) {
  input.addEventListener("input", async () => {
    const typed = input.value;
    await pause(TYPING_MS);
    if (input.value !== typed) return;
    const found = await find(typed.trim());
    if (input.value === typed) show(found, typed.trim());
  });
}

/**
 * A field for an ID, which suggests members by ID and by name.
 * @param {string} label
 * @param {string} name
 * @param {{help?: string, value?: string | null}} [extras]
 */
export function memberField(label, name, { help, value } = {}) {
  const suggestions = h("datalist", { id: `members-${++suggestionLists}` });
  const input = h("input", { name, value, list: suggestions.id, autocomplete: "off", ...VERBATIM });
  /** @type {(text: string) => Promise<Api.Member[]>} Without suggestions the ID can still be typed. */
  const find = (text) =>
    call("GET /api/members", { search: text, order: "name", limit: MOST_SUGGESTIONS }).catch(
      () => [],
    );
  asTyped(input, find, (members, text) =>
    fill(
      suggestions,
      members.map((member) => suggestion(member, text)),
    ),
  );
  return h("div", "", labelled(label, input, help), suggestions);
}

/**
 * A browser hides a suggestion that does not hold the very letters that were typed.
 * @param {Api.Member} member
 * @param {string} typed
 */
function suggestion({ id, name }, typed) {
  const holdsIt = name.toLowerCase().includes(typed.toLowerCase());
  return h("option", { value: id }, holdsIt ? name : say("name_with_search", { name, typed }));
}
