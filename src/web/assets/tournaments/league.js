// A league: every pair plays one tournament.

import { call } from "../client/api.js";
import { go, may, me } from "../client/session.js";
import { rankColumn } from "../standings/leaderboards.js";
import { ask, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { VERBATIM, field, group, tick } from "../ui/forms.js";
import {
  actions,
  badge,
  button,
  emblem,
  empty,
  heading,
  memberLink,
  paged,
  row,
  rows,
  section,
  table,
} from "../ui/parts.js";
import { figure, moment } from "../words/figures.js";
import { dotted } from "../words/lists.js";
import { standingLabels } from "../words/namesakes.js";
import { say } from "../words/say.js";
import { listTop, tournamentRows } from "./tournament-lists.js";
import { terms, termsFields, termsInWords } from "./tournament-terms.js";

/** @typedef {import("../ui/parts.js").Column<Api.LeagueStanding>} Column */

/** In a larger club, the rest are named by their IDs. */
const MOST_OFFERED = 200;

export async function runLeague() {
  const found = await call("GET /api/members", { order: "name", limit: MOST_OFFERED + 1 });
  const offered = found
    .slice(0, MOST_OFFERED)
    .map(({ id, name }) => tick(say("name_with_id", { name, id }), "members", { value: id }));
  const fields = [
    h("p", "muted", say("about_running_a_league")),
    termsFields(),
    group(say("who_plays"), offered),
    found.length > MOST_OFFERED &&
      field(
        say("others_label"),
        "others",
        VERBATIM,
        say("other_league_members_help", { members: MOST_OFFERED }),
      ),
  ];
  await ask(say("run_a_league"), { fields, submit: say("play_the_league") }, async (answers) => {
    const others = answers
      .text("others")
      .split(/[\s,]+/)
      .filter(Boolean);
    const members = [...answers.all("members"), ...others];
    const { id } = await call("POST /api/leagues", { ...terms(answers), members });
    go(`#/leagues/${id}`);
  });
}

/** @type {Page} */
export async function leaguesPage({ query }) {
  const member = query.get("member");
  return h(
    "div",
    "stack",
    await listTop("leagues", say("about_leagues"), member),
    may("run_leagues") &&
      actions(button(say("run_a_league"), runLeague, { kind: "primary", icon: "people" })),
    await paged("GET /api/leagues", { member }, say("no_league_played"), (leagues) =>
      rows(leagues.map(leagueRow)),
    ),
  );
}

/** @param {Api.LeagueSummary} league */
function leagueRow(league) {
  return row({
    href: `#/leagues/${league.id}`,
    lead: emblem("people"),
    title: [
      say("league_of_members", { members: league.members }),
      " ",
      !league.ranked && badge(say("practice_label")),
    ],
    note: [h("div", "", termsInWords(league)), moment(league.played_at)],
  });
}

/**
 * A figure of a league's standings, which opens the tournaments behind it.
 * @param {string} label
 * @param {"won" | "drawn" | "lost" | "rounds_won"} measure
 * @param {Api.Tournament[]} tournaments
 * @returns {Column}
 */
function figureColumn(label, measure, tournaments) {
  /** @param {Api.LeagueStanding} standing */
  function open({ member, name }) {
    const behind = tournaments.filter(({ first, second, winner, void_reason }) => {
      const side = [first, second].indexOf(member) + 1;
      const outcome = winner === null ? "drawn" : winner === side ? "won" : "lost";
      return side > 0 && void_reason === null && [outcome, "rounds_won"].includes(measure);
    });
    openDialog(
      say("member_and_figure", { name, figure: label }),
      behind.length > 0 ? tournamentRows(behind) : empty(say("no_tournaments_behind")),
    );
  }
  /** @param {Api.LeagueStanding} standing */
  function cell(standing) {
    const element = h("button", { type: "button", class: "figure" }, figure(standing[measure]));
    element.addEventListener("click", () => open(standing));
    return element;
  }
  return [label, cell, measure === "won" ? "number lead" : "number"];
}

/** @type {Page} */
export async function leaguePage({ params: [id] }) {
  const { ranked, standings, tournaments } = await call("GET /api/leagues/{id}", { id });
  const nameOf = standingLabels(standings);
  const pairs = new Map(
    tournaments.map((tournament) => [`${tournament.first} ${tournament.second}`, tournament]),
  );
  /** @param {Api.LeagueStanding} standing */
  const isMine = ({ member }) => member === me().id;
  /** @type {Column} */
  const name = [
    say("member_label"),
    (standing) => memberLink(standing.member, nameOf(standing)),
    "name",
  ];
  /** @type {Column[]} */
  const against = standings.map((other) => [
    nameOf(other),
    ({ member }) =>
      meeting(
        member,
        pairs.get(`${member} ${other.member}`) ?? pairs.get(`${other.member} ${member}`),
      ),
    "number",
  ]);
  return h(
    "div",
    "stack",
    heading(ranked ? say("league_label") : say("practice_league_label"), {
      back: [say("all_leagues_label"), "#/leagues"],
      note: dotted(termsInWords(tournaments[0]), moment(tournaments[0].played_at)),
    }),
    !ranked && h("p", "muted", say("about_practice_league")),
    table(
      say("standings_label"),
      [
        rankColumn,
        name,
        figureColumn(say("won_label"), "won", tournaments),
        figureColumn(say("drawn_label"), "drawn", tournaments),
        figureColumn(say("lost_label"), "lost", tournaments),
        figureColumn(say("rounds_won_label"), "rounds_won", tournaments),
      ],
      standings,
      isMine,
    ),
    section(
      say("cross_table_label"),
      h("p", "muted", say("about_cross_table")),
      table(say("cross_table_label"), [name, ...against], standings, isMine),
    ),
  );
}

/**
 * @param {string} member
 * @param {Api.Tournament} [tournament]
 */
function meeting(member, tournament) {
  if (!tournament) return "";
  const [own, other] = tournament.first === member ? tournament.wins : tournament.wins.toReversed();
  const score =
    tournament.void_reason === null ? `${figure(own)}–${figure(other)}` : say("void_meeting");
  return h(
    "a",
    { href: `#/tournaments/${tournament.id}` },
    own > other ? h("strong", "", score) : score,
  );
}
