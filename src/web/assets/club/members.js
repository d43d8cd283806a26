// The roll of members.

import { path } from "../client/addresses.js";
import { may } from "../client/session.js";
import { fill, h } from "../ui/dom.js";
import { VERBATIM, labelled } from "../ui/forms.js";
import { asTyped } from "../ui/member-field.js";
import { toastError } from "../ui/messages.js";
import { badge, paged, row, rows } from "../ui/parts.js";
import { say } from "../words/say.js";
import { clubHeading } from "./heading.js";

/** @param {string} search */
function memberList(search) {
  return paged("GET /api/members", { search, order: "name" }, say("no_member_found"), (members) =>
    rows(members.map(memberRow)),
  );
}

/** @type {Page} */
export async function membersPage() {
  const search = h("input", { type: "search", ...VERBATIM });
  const list = h("div", "", await memberList(""));
  asTyped(
    search,
    (text) => memberList(text).catch(toastError),
    (found) => found && fill(list, found),
  );
  return h("div", "stack", clubHeading("#/members"), labelled(say("find_a_member"), search), list);
}

/** @param {Api.Member} member */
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
        admin && badge(say("admin_label"), "good"),
        !has_password && may("reset_passwords") && badge(say("no_password_yet"), "warn"),
      ),
    ],
  });
}
