// Tournaments of the four card games.

import { get, post, withQuery } from "./api.js";
import { rankingInWords, voidButton } from "./counting.js";
import { ask } from "./dialogs.js";
import { h, styled } from "./dom.js";
import { runLeague } from "./league.js";
import { memberField } from "./members.js";
import {
  actions,
  badge,
  button,
  heading,
  linkButton,
  paged,
  section,
  stat,
  table,
} from "./parts.js";
import { playingCard } from "./playing-cards.js";
import { go, me } from "./session.js";
import { listTop, players, tournamentRows } from "./tournament-lists.js";
import { terms, termsFields, termsInWords } from "./tournament-terms.js";
import { counted, figure } from "./words.js";

const ROUNDS_SHOWN = 10;

/** @type {Page} */
export async function tournamentsPage({ query }) {
  const member = query.get("member");
  return h(
    "div",
    "stack",
    await listTop("Tournaments", "Two players, and a freshly shuffled deck each round.", member),
    actions(
      button("Run a tournament", runTournament, { kind: "primary", icon: "play" }),
      me().admin && button("Run a league", runLeague, { icon: "people" }),
    ),
    await paged(
      withQuery("tournaments", { member }),
      "No tournament has been played yet.",
      tournamentRows,
    ),
  );
}

function runTournament() {
  const fields = [
    termsFields(),
    memberField(
      "Against",
      "against",
      "A member's ID, or empty for the house. Only your own standing changes.",
    ),
  ];
  return ask("Run a tournament", { fields, submit: "Deal" }, async (answers) => {
    /** @type {Tournament} */
    const { id } = await post("tournaments", {
      ...terms(answers),
      against: answers.optional("against"),
    });
    go(`#/tournaments/${id}`);
  });
}

/** @type {Page} */
export async function tournamentPage({ params: [id] }) {
  const address = `tournaments/${id}`;
  /** @type {[Tournament, Round[]]} */
  const [tournament, rounds] = await Promise.all([
    get(address),
    get(`${address}/rounds?limit=${ROUNDS_SHOWN}`),
  ]);
  const { wins, draws, winner, league } = tournament;
  const names = players(tournament);
  const shares = [wins[0], draws, wins[1]].map((share) =>
    styled(h("i"), { share: (share / tournament.rounds) * 100 }),
  );
  return h(
    "div",
    "stack",
    heading(winner ? `${names[winner - 1]} wins` : "A tie", {
      back: ["All tournaments", "#/tournaments"],
      note: `${termsInWords(tournament)} · ${rankingInWords(tournament)}`,
      tools: voidButton(address, tournament),
    }),
    h(
      "dl",
      "stats",
      stat(names[0], figure(wins[0])),
      stat("Draws", figure(draws)),
      stat(names[1], figure(wins[1])),
    ),
    h("div", "shares", shares),
    actions(
      button("Run another", runTournament),
      league !== null && linkButton("See its league", `#/leagues/${league}`),
    ),
    section(
      rounds.length < tournament.rounds
        ? `The first ${counted(rounds.length, "round")}`
        : "The rounds",
      table(
        "Rounds",
        [
          ["#", (round) => round.round, "narrow"],
          [names[0], (round) => hand(round, 0)],
          [names[1], (round) => hand(round, 1)],
        ],
        rounds,
      ),
    ),
  );
}

/**
 * @param {Round} round
 * @param {number} side
 */
function hand({ hands, values, winner }, side) {
  return [
    h("div", "hand small", hands[side].map(playingCard)),
    h("small", "muted", `Worth ${values[side]} `),
    winner === side + 1 && badge("Wins", "good"),
    winner === null && badge("Draw"),
  ];
}
