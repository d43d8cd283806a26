// Who did what in the club, for admins.

import { withQuery } from "../client/addresses.js";
import { call } from "../client/api.js";
import { go } from "../client/session.js";
import { tripNumber } from "../rides/names.js";
import { h, sentence } from "../ui/dom.js";
import { field, form, sideBySide } from "../ui/forms.js";
import { memberField } from "../ui/member-field.js";
import { linkButton, memberLink, paged, row, rows } from "../ui/parts.js";
import { moment } from "../words/figures.js";
import { say } from "../words/say.js";
import { clubHeading } from "./heading.js";

/** @type {Page} */
export async function logPage({ query }) {
  const filter = { trip: query.get("trip"), member: query.get("member") };
  const isFiltered = Boolean(filter.trip || filter.member);
  const list = await paged(
    "GET /api/log",
    asRequest(filter),
    isFiltered ? say("log_has_no_match") : say("log_is_blank"),
    (entries) => rows(entries.map(entryRow)),
  );
  return h("div", "stack", clubHeading("#/log"), filterForm(filter, isFiltered), list);
}

/** @typedef {{trip: string | null, member: string | null}} Filter As the address has it. */

/** @param {Filter} filter */
function asRequest({ trip, member }) {
  return { trip: trip ? Number(trip) : null, member: member || null };
}

/**
 * @param {Filter} filter
 * @param {boolean} isFiltered
 */
function filterForm({ trip, member }, isFiltered) {
  const fields = sideBySide(
    field(say("log_trip_label"), "trip", { type: "number", min: 1, value: trip }),
    memberField(say("members_id_label"), "member", { value: member }),
  );
  const beside = isFiltered && linkButton(say("log_show_everything"), "#/log", { kind: "quiet" });
  const filtering = form({ fields, submit: say("log_filter_button"), beside }, async (answers) => {
    const wanted = { trip: answers.text("trip"), member: answers.text("member") };
    // Asked here first, so that a filter that the server refuses can be corrected in the form.
    await call("GET /api/log", { ...asRequest(wanted), limit: 1 });
    go(withQuery("#/log", wanted));
  });
  return h("div", "card padded on-screen", filtering);
}

/** @param {ItemOf<"GET /api/log">} entry */
function entryRow({ at, by, by_name, text, trip }) {
  const facts = [
    h("span", "whole", moment(at)),
    by && memberLink(by, by_name ?? by),
    trip !== null && h("a", { href: `#/rides/${trip}`, class: "whole" }, tripNumber(trip)),
  ];
  return row({
    title: h("span", "plain", sentence(text)),
    note: facts.filter(Boolean).map((fact, place) => [place > 0 && " · ", fact]),
  });
}
