// The roll of members.

import { get, path, pause, withQuery } from "./api.js";
import { fill, h } from "./dom.js";
import { VERBATIM, labelled } from "./forms.js";
import { toastError } from "./messages.js";
import { badge, heading, paged, row, rows, tabs } from "./parts.js";
import { me } from "./session.js";

/** How long typing must rest before the server is asked. */
const TYPING_MS = 200;
const MOST_SUGGESTIONS = 20;
const LONGEST_SEARCH = 100;

let suggestionLists = 0;

/** @param {"Members" | "Import" | "Settings"} current */
export function clubHeading(current) {
  return [
    heading("Club"),
    me().admin &&
      tabs(
        "Club",
        [
          ["Members", "#/members"],
          ["Import", "#/roster"],
          ["Settings", "#/settings"],
        ],
        current,
      ),
  ];
}

/**
 * The server orders names as a dictionary does, and searches without regard to case or accents.
 * @param {string} search
 */
function membersLike(search) {
  return withQuery("members", { search, order: "name" });
}

/**
 * Shows what is found for the latest text, in whatever order the replies come.
 * @template T
 * @param {HTMLInputElement} input
 * @param {(text: string) => Promise<T>} find
 * @param {(found: T, text: string) => void} show
 */
function asTyped(input, find, show) {
  input.addEventListener("input", async () => {
    const typed = input.value;
    await pause(TYPING_MS);
    if (input.value !== typed) return;
    const found = await find(typed.trim());
    if (input.value === typed) show(found, typed.trim());
  });
}

/** @param {string} search */
function memberList(search) {
  return paged(
    membersLike(search),
    "Nobody has such a name or ID.",
    (/** @type {Member[]} */ members) => rows(members.map(memberRow)),
  );
}

/** @type {Page} */
export async function membersPage() {
  const search = h("input", { type: "search", maxlength: LONGEST_SEARCH, ...VERBATIM });
  const list = h("div", "", await memberList(""));
  asTyped(
    search,
    (text) => memberList(text).catch(toastError),
    (found) => found && fill(list, found),
  );
  return h("div", "stack", clubHeading("Members"), labelled("Find a member", search), list);
}

/** @param {Member} member */
function memberRow({ id, name, admin, has_password }) {
  return row({
    href: path`#/members/${id}`,
    lead: h("span", { class: "emblem", "aria-hidden": "true" }, [...name][0]),
    title: name,
    note: [
      id,
      h(
        "div",
        "badges",
        admin && badge("Admin", "good"),
        !has_password && me().admin && badge("No password yet", "warn"),
      ),
    ],
  });
}

/**
 * A field for an ID, which suggests members by ID and by name.
 * @param {string} label
 * @param {string} name
 * @param {string} [help]
 */
export function memberField(label, name, help) {
  const suggestions = h("datalist", { id: `members-${++suggestionLists}` });
  const input = h("input", { name, list: suggestions.id, autocomplete: "off", ...VERBATIM });
  /** @type {(text: string) => Promise<Member[]>} Without suggestions the ID can still be typed. */
  const find = (text) =>
    get(withQuery(membersLike(text), { limit: MOST_SUGGESTIONS })).catch(() => []);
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
 * @param {Member} member
 * @param {string} typed
 */
function suggestion({ id, name }, typed) {
  const holdsIt = name.toLowerCase().includes(typed.toLowerCase());
  return h("option", { value: id }, holdsIt ? name : `${name} (${typed})`);
}
