// What tournaments and leagues are played by.

import { h } from "../ui/dom.js";
import { VERBATIM, field, select, sideBySide, tick } from "../ui/forms.js";
import { listed } from "../words/lists.js";
import { say } from "../words/say.js";

/** @type {[string, string][]} */
const GAMES = [
  ["highest", say("choice_of_highest")],
  ["lowest", say("choice_of_lowest")],
  ["equal", say("choice_of_equal")],
  ["briscola", say("choice_of_briscola")],
];
const SUITS = ["hearts", "diamonds", "clubs", "spades"];

export function termsFields() {
  const game = select(say("game_label"), "game", GAMES);
  const trump = select(
    say("trump_label"),
    "trump",
    SUITS.map((suit) => [suit, say("trump_choice", { trump: suit })]),
  );
  trump.hidden = true;
  game.addEventListener(
    "change",
    () => (trump.hidden = game.querySelector("select")?.value !== "briscola"),
  );
  return [
    game,
    trump,
    sideBySide(
      field(say("rounds_label"), "rounds", { type: "number", min: 1, value: 100, required: true }),
      select(say("dealing_label"), "deal", [
        ["block", say("five_at_a_time")],
        ["alternate", say("one_each_in_turn")],
      ]),
    ),
    h(
      "details",
      "",
      h("summary", "", say("practice_options_label")),
      h(
        "div",
        "stack tight",
        tick(say("the_ace_is_high"), "ace_high"),
        field(say("seed_label"), "seed", VERBATIM, say("tournament_seed_help")),
      ),
    ),
  ];
}

/** @param {import("../ui/forms.js").Answers} answers */
export function terms(answers) {
  const game = answers.text("game");
  return {
    game,
    rounds: Number(answers.text("rounds")),
    deal: answers.text("deal"),
    trump: game === "briscola" ? answers.text("trump") : undefined,
    ace_high: answers.ticked("ace_high"),
    seed: answers.optional("seed"),
  };
}

/** @param {Api.Tournament | Api.LeagueSummary} played */
export function termsInWords({ game, rounds, trump, ace_high }) {
  return listed([
    say("rounds_of_game", { rounds, game }),
    trump && say("term_trumps", { trump }),
    ace_high && say("term_ace_high"),
  ]);
}
