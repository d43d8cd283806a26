// Tournaments of the four card games.

import { call } from "../client/api.js";
import { go, may } from "../client/session.js";
import { rankingInWords, voidButton } from "../games/counting.js";
import { playingCard } from "../games/playing-cards.js";
import { ask } from "../ui/dialogs.js";
import { h, styled } from "../ui/dom.js";
import { memberField } from "../ui/member-field.js";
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
} from "../ui/parts.js";
import { figure } from "../words/figures.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";
import { runLeague } from "./league.js";
import { listTop, players, tournamentRows } from "./tournament-lists.js";
import { terms, termsFields, termsInWords } from "./tournament-terms.js";

const ROUNDS_SHOWN = 10;

/** @type {Page} */
export async function tournamentsPage({ query }) {
  const member = query.get("member");
  return h(
    "div",
    "stack",
    await listTop("tournaments", say("about_tournaments"), member),
    actions(
      button(say("run_a_tournament"), runTournament, { kind: "primary", icon: "play" }),
      may("run_leagues") && button(say("run_a_league"), runLeague, { icon: "people" }),
    ),
    await paged("GET /api/tournaments", { member }, say("no_tournament_played"), tournamentRows),
  );
}

function runTournament() {
  const fields = [
    termsFields(),
    memberField(say("against_label"), "against", { help: say("opponent_help") }),
  ];
  return ask(say("run_a_tournament"), { fields, submit: say("deal_button") }, async (answers) => {
    const { id } = await call("POST /api/tournaments", {
      ...terms(answers),
      against: answers.optional("against"),
    });
    go(`#/tournaments/${id}`);
  });
}

/** @type {Page} */
export async function tournamentPage({ params: [id] }) {
  const [tournament, rounds] = await Promise.all([
    call("GET /api/tournaments/{id}", { id }),
    call("GET /api/tournaments/{id}/rounds", { id, limit: ROUNDS_SHOWN }),
  ]);
  const { wins, draws, winner, league } = tournament;
  const names = players(tournament);
  const shares = [wins[0], draws, wins[1]].map((share) =>
    styled(h("i"), { share: (share / tournament.rounds) * 100 }),
  );
  return h(
    "div",
    "stack",
    heading(winner ? say("winner_title", { name: names[winner - 1] }) : say("a_tie_label"), {
      back: [say("all_tournaments_label"), "#/tournaments"],
      note: dotted(termsInWords(tournament), rankingInWords(tournament)),
      tools: voidButton("POST /api/tournaments/{id}/void", tournament),
    }),
    h(
      "dl",
      "stats",
      stat(names[0], figure(wins[0])),
      stat(say("draws_label"), figure(draws)),
      stat(names[1], figure(wins[1])),
    ),
    h("div", "shares", shares),
    actions(
      button(say("run_another_label"), runTournament),
      league !== null && linkButton(say("see_its_league"), `#/leagues/${league}`),
    ),
    section(
      rounds.length < tournament.rounds
        ? say("first_rounds_title", { rounds: rounds.length })
        : say("the_rounds_label"),
      table(
        say("rounds_label"),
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
 * @param {Api.TournamentRound} round
 * @param {number} side
 */
function hand({ hands, values, winner }, side) {
  return [
    h("div", "hand small", hands[side].map(playingCard)),
    h("small", "muted", say("worth_of_hand", { value: values[side] }), " "),
    winner === side + 1 && badge(say("hand_wins_badge"), "good"),
    winner === null && badge(say("draw_label")),
  ];
}
