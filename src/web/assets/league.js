// A league: every pair plays one tournament.

import { get, post, withQuery } from "./api.js";
import { ask, openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { VERBATIM, field, group, tick } from "./forms.js";
import { rankColumn } from "./leaderboards.js";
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
} from "./parts.js";
import { go, me } from "./session.js";
import { listTop, tournamentRows } from "./tournament-lists.js";
import { terms, termsFields, termsInWords } from "./tournament-terms.js";
import { counted, figure, moment } from "./words.js";

/** @typedef {import("./parts.js").Column<LeagueStanding>} Column */

/** In a larger club, the rest are named by their IDs. */
const MOST_OFFERED = 200;

export async function runLeague() {
  /** @type {Member[]} */
  const found = await get(withQuery("members", { order: "name", limit: MOST_OFFERED + 1 }));
  const offered = found
    .slice(0, MOST_OFFERED)
    .map(({ id, name }) => tick(`${name} (${id})`, "members", { value: id }));
  const fields = [
    h("p", "muted", "Every pair plays once. Unless it is practice, it counts for all of them."),
    termsFields(),
    group("Who plays?", offered),
    found.length > MOST_OFFERED &&
      field(
        "Others",
        "others",
        VERBATIM,
        `These are the first ${MOST_OFFERED} members. Give anyone else's ID here, with spaces between.`,
      ),
  ];
  await ask("Run a league", { fields, submit: "Play the league" }, async (answers) => {
    const others = answers
      .text("others")
      .split(/[\s,]+/)
      .filter(Boolean);
    const members = [...answers.all("members"), ...others];
    /** @type {League} */
    const { id } = await post("leagues", { ...terms(answers), members });
    go(`#/leagues/${id}`);
  });
}

/** @type {Page} */
export async function leaguesPage({ query }) {
  const member = query.get("member");
  return h(
    "div",
    "stack",
    await listTop("Leagues", "Every pair of members plays one tournament.", member),
    me().admin && actions(button("Run a league", runLeague, { kind: "primary", icon: "people" })),
    await paged(
      withQuery("leagues", { member }),
      "No league has been played yet.",
      (/** @type {LeagueSummary[]} */ leagues) => rows(leagues.map(leagueRow)),
    ),
  );
}

/** @param {LeagueSummary} league */
function leagueRow(league) {
  return row({
    href: `#/leagues/${league.id}`,
    lead: emblem("people"),
    title: [`League of ${counted(league.members, "member")} `, !league.ranked && badge("Practice")],
    note: [h("div", "", termsInWords(league)), moment(league.played_at)],
  });
}

/**
 * A figure of a league's standings, which opens the tournaments behind it.
 * @param {string} label
 * @param {"won" | "drawn" | "lost" | "rounds_won"} measure
 * @param {Tournament[]} tournaments
 * @returns {Column}
 */
function figureColumn(label, measure, tournaments) {
  /** @param {LeagueStanding} standing */
  function open({ member, name }) {
    const behind = tournaments.filter(({ first, second, winner, void_reason }) => {
      const side = [first, second].indexOf(member) + 1;
      const outcome = winner === null ? "drawn" : winner === side ? "won" : "lost";
      return side > 0 && void_reason === null && [outcome, "rounds_won"].includes(measure);
    });
    openDialog(`${name}: ${label}`, behind.length > 0 ? tournamentRows(behind) : empty("None."));
  }
  /** @param {LeagueStanding} standing */
  function cell(standing) {
    const element = h("button", { type: "button", class: "figure" }, figure(standing[measure]));
    element.addEventListener("click", () => open(standing));
    return element;
  }
  return [label, cell, measure === "won" ? "number lead" : "number"];
}

/** @type {Page} */
export async function leaguePage({ params: [id] }) {
  /** @type {League} */
  const { ranked, standings, tournaments } = await get(`leagues/${id}`);
  const pairs = new Map(
    tournaments.map((tournament) => [`${tournament.first} ${tournament.second}`, tournament]),
  );
  /** @param {LeagueStanding} standing */
  const isMine = ({ member }) => member === me().id;
  /** @type {Column} */
  const name = ["Member", (standing) => memberLink(standing.member, standing.name), "name"];
  /** @type {Column[]} */
  const against = standings.map((other) => [
    other.name,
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
    heading(ranked ? "League" : "Practice league", {
      back: ["All leagues", "#/leagues"],
      note: `${termsInWords(tournaments[0])} · ${moment(tournaments[0].played_at)}`,
    }),
    !ranked &&
      h("p", "muted", "Its deal or its rules were chosen, so it counts in no leaderboard."),
    table(
      "Standings",
      [
        rankColumn,
        name,
        figureColumn("Won", "won", tournaments),
        figureColumn("Drawn", "drawn", tournaments),
        figureColumn("Lost", "lost", tournaments),
        figureColumn("Rounds won", "rounds_won", tournaments),
      ],
      standings,
      isMine,
    ),
    section(
      "Cross-table",
      h("p", "muted", "The rounds that each row's member won and lost against each column's."),
      table("Cross-table", [name, ...against], standings, isMine),
    ),
  );
}

/**
 * @param {string} member
 * @param {Tournament} [tournament]
 */
function meeting(member, tournament) {
  if (!tournament) return "";
  const [own, other] = tournament.first === member ? tournament.wins : tournament.wins.toReversed();
  const score = tournament.void_reason === null ? `${figure(own)}–${figure(other)}` : "void";
  return h(
    "a",
    { href: `#/tournaments/${tournament.id}` },
    own > other ? h("strong", "", score) : score,
  );
}
