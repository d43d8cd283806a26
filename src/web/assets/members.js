// The roll of members.

import { getAll, path } from "./api.js";
import { fill, h } from "./dom.js";
import { VERBATIM, labelled } from "./forms.js";
import { badge, empty, heading, row, rows, tabs } from "./parts.js";
import { me } from "./session.js";
import { counted } from "./words.js";

const MOST_SHOWN = 200;

let suggestionLists = 0;

/**
 * @param {"Members" | "Import" | "Settings"} current
 
 */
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

/** @returns {Promise<Member[]>} */
export function allMembers() {
  return getAll("members");
}

/** @type {Page} */
export async function membersPage() {
  const members = await allMembers();
  const search = h("input", { type: "search", ...VERBATIM });
  const list = h("div", "stack tight");
  function draw() {
    const wanted = search.value.trim().toLowerCase();
    const found = members.filter(({ id, name }) => `${id} ${name}`.toLowerCase().includes(wanted));
    fill(
      list,
      found.length > 0
        ? rows(found.slice(0, MOST_SHOWN).map(memberRow))
        : empty("Nobody has such a name or ID."),
      found.length > MOST_SHOWN &&
        h("p", "muted", `These are the first ${MOST_SHOWN}. Search to find the others.`),
    );
  }
  search.addEventListener("input", draw);
  draw();
  return h(
    "div",
    "stack",
    clubHeading("Members"),
    labelled(`Find among ${counted(members.length, "member")}`, search),
    list,
  );
}

/** @param {Member} member */
function memberRow({ id, name, admin, has_password }) {
  return row({
    href: path`#/members/${id}`,
    lead: h("span", { class: "emblem", "aria-hidden": "true" }, [...name][0]),
    title: name,
    note: id,
    end: [
      admin && badge("Admin", "good"),
      !has_password && me().admin && badge("No password yet", "warn"),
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
  // Without suggestions the ID can still be typed.
  allMembers().then(
    (members) =>
      fill(
        suggestions,
        members.map((member) => h("option", { value: member.id }, member.name)),
      ),
    () => {},
  );
  return h(
    "div",
    "",
    labelled(
      label,
      h("input", { name, list: suggestions.id, autocomplete: "off", ...VERBATIM }),
      help,
    ),
    suggestions,
  );
}
