// The roll of members.

import { addMember } from "../account/details.js";
import { path } from "../client/addresses.js";
import { may } from "../client/session.js";
import { fill, h } from "../ui/dom.js";
import { VERBATIM, labelled } from "../ui/forms.js";
import { asTyped } from "../ui/member-field.js";
import { toastError } from "../ui/messages.js";
import { actions, badge, button, linkButton, paged, row, rows } from "../ui/parts.js";
import { say } from "../words/say.js";
import { clubHeading } from "./heading.js";

/**
 * @param {string} search
 * @param {boolean} removed
 */
function memberList(search, removed) {
  const ifEmpty = removed && !search ? say("nobody_was_removed_yet") : say("no_member_found");
  return paged("GET /api/members", { search, order: "name", removed }, ifEmpty, (members) =>
    rows(members.map((member) => memberRow(member, removed))),
  );
}

/** @type {Page} */
export async function membersPage({ query }) {
  const removed = query.has("removed");
  const search = h("input", { type: "search", ...VERBATIM });
  const list = h("div", "", await memberList("", removed));
  asTyped(
    search,
    (text) => memberList(text, removed).catch(toastError),
    (found) => found && fill(list, found),
  );
  return h(
    "div",
    "stack",
    clubHeading("#/members"),
    removed ? h("h2", "", say("removed_members_label")) : adminTools(),
    labelled(say("find_a_member"), search),
    list,
    may("remove_members") &&
      actions(
        removed
          ? linkButton(say("all_members_label"), "#/members", { kind: "quiet" })
          : linkButton(say("removed_members_label"), "#/members?removed", { kind: "quiet" }),
      ),
  );
}

function adminTools() {
  const list = { href: "/api/members.xlsx?order=name", download: "members.xlsx" };
  return (
    may("add_members") &&
    actions(
      button(say("add_a_member"), addMember, { kind: "primary", icon: "plus" }),
      linkButton(say("download_workbook_label"), list, { icon: "download" }),
    )
  );
}

/**
 * @param {Api.Member} member
 * @param {boolean} isRemoved
 */
function memberRow({ id, name, admin, has_password, guardians }, isRemoved) {
  const needsACode = !has_password && !isRemoved && !guardians?.length && may("reset_passwords");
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
        needsACode && badge(say("no_password_yet"), "warn"),
      ),
    ],
  });
}
