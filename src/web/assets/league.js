// A league: every pair plays one tournament.

import { get, post } from "./api.js";
import { ask } from "./dialogs.js";
import { h } from "./dom.js";
import { group, tick } from "./forms.js";
import { rankColumn } from "./leaderboards.js";
import { allMembers } from "./members.js";
import { heading, memberLink, section, table } from "./parts.js";
import { go, me } from "./session.js";
import { terms, termsFields, termsInWords } from "./tournament-terms.js";
import { figure, moment } from "./words.js";

/** @typedef {import("./parts.js").Column<LeagueStanding>} Column */

export async function runLeague() {
  const members = (await allMembers()).map(({ id, name }) =>
    tick(`${name} (${id})`, "members", { value: id }),
  );
  const fields = [
    h("p", "muted", "Every pair plays once, and it counts for all who are in it."),
    termsFields(),
    group("Who plays?", members),
  ];
  await ask("Run a league", { fields, submit: "Play the league" }, async (answers) => {
    /** @type {League} */
    const { id } = await post("leagues", { ...terms(answers), members: answers.all("members") });
    go(`#/leagues/${id}`);
  });
}

/** @type {Page} */
export async function leaguePage({ params: [id] }) {
  /** @type {League} */
  const { standings, tournaments } = await get(`leagues/${id}`);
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
    heading("League", {
      back: ["All tournaments", "#/tournaments"],
      note: `${termsInWords(tournaments[0])} · ${moment(tournaments[0].played_at)}`,
    }),
    table(
      "Standings",
      [
        rankColumn,
        name,
        ["Won", ({ won }) => won, "number lead"],
        ["Drawn", ({ drawn }) => drawn, "number"],
        ["Lost", ({ lost }) => lost, "number"],
        ["Rounds won", ({ rounds_won }) => figure(rounds_won), "number"],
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
