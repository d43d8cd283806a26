// What importing a roster would do with each of its rows.

import { h } from "../ui/dom.js";
import { badge, bullets, section, table } from "../ui/parts.js";
import { day } from "../words/figures.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";
import { dropDown } from "./roster-reading.js";

const FATES = /** @type {const} */ ({
  new: [say("new_label"), "good"],
  new_code: [say("gets_a_new_code"), "good"],
  member: [say("already_a_member"), ""],
  removed: [say("removed_and_stays_so"), "warn"],
  doubtful: [say("in_doubt_label"), "warn"],
  skipped: [say("passed_over_label"), ""],
});
/** No ID can be either of these. */
const [LEFT_OUT, SOMEONE_NEW] = ["", "+"];

/** @param {Pick<Api.Member, "email" | "phone" | "born">} details */
function facts({ email, phone, born }) {
  return [born && day(born), email, phone];
}

/** @param {Api.RosterRow[]} roster */
export function rosterTable(roster) {
  return table(
    say("roster_label"),
    [
      [say("row_label"), ({ row }) => row, "narrow"],
      [
        say("member_label"),
        (row) => [
          row.name,
          h("div", "muted", dotted(row.id, ...facts(row))),
          row.guardians.map((id) => h("div", "muted", say("guardian_is", { id }))),
        ],
        "wraps",
      ],
      [
        say("status_label"),
        ({ status, updated }) =>
          updated
            ? badge(say("is_updated_label"), "good")
            : badge(FATES[status][0], FATES[status][1]),
      ],
    ],
    roster,
  );
}

/** @param {Api.RosterRow[]} roster */
export function warningsSection(roster) {
  const lines = roster.flatMap(({ row, warnings }) =>
    warnings.map((note) => say("note_on_row", { row: String(row), note })),
  );
  return lines.length > 0 && section(say("warnings_label"), bullets(lines));
}

/**
 * @param {Api.RosterRow[]} roster
 * @param {Child} choice Whether they are stored.
 */
export function changesSection(roster, choice) {
  const lines = roster.flatMap(({ row, name, changes }) =>
    changes.map(({ detail, old, new: value }) =>
      say("change_on_row", {
        row: String(row),
        name,
        detail,
        old: old ?? say("nothing_word"),
        value,
      }),
    ),
  );
  return lines.length > 0 && section(say("differences_label"), bullets(lines), choice);
}

/**
 * @param {Api.RosterRow[]} doubts Each as it was while it was in doubt.
 * @param {Api.RowChoice[]} matches
 * @param {(matches: Api.RowChoice[]) => unknown} onChange
 */
export function doubtsSection(doubts, matches, onChange) {
  /** @param {Api.RosterRow} doubt */
  function question(doubt) {
    const { row, name, candidates } = doubt;
    const match = matches.find((it) => it.row === row);
    const others = matches.filter((it) => it !== match);
    const free = candidates.filter(({ id }) => !others.some((it) => it.id === id));
    /** @type {[string, string][]} */
    const members = free.map((it) => [it.id, dotted(it.name, it.id, ...facts(it))]);
    return dropDown(
      say("note_on_row", { row: String(row), note: dotted(name, ...facts(doubt)) }),
      [[LEFT_OUT, say("leave_the_row_out")], ...members, [SOMEONE_NEW, say("someone_new_label")]],
      match ? (match.id ?? SOMEONE_NEW) : LEFT_OUT,
      (id) =>
        onChange(
          id === LEFT_OUT ? others : [...others, { row, id: id === SOMEONE_NEW ? null : id }],
        ),
    );
  }
  return (
    doubts.length > 0 &&
    section(
      say("who_are_these"),
      h("p", "muted", say("about_rows_in_doubt")),
      h("div", "card padded stack", doubts.map(question)),
    )
  );
}
