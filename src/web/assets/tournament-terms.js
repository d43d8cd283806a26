// What tournaments and leagues are played by.

import { h } from "./dom.js";
import { VERBATIM, field, select, sideBySide, tick } from "./forms.js";
import { capitalised, counted } from "./words.js";

/** @type {[string, string][]} */
const GAMES = [
  ["highest", "Highest: the higher top card wins"],
  ["lowest", "Lowest: the lower bottom card wins"],
  ["equal", "Equal: more cards of one rank win"],
  ["briscola", "Briscola: the higher trump wins"],
];
const SUITS = ["hearts", "diamonds", "clubs", "spades"];

export function termsFields() {
  const game = select("Game", "game", GAMES);
  const trump = select(
    "Trump",
    "trump",
    SUITS.map((suit) => [suit, capitalised(suit)]),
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
      field("Rounds", "rounds", { type: "number", min: 1, value: 100, required: true }),
      select("Deal", "deal", [
        ["block", "Five at a time"],
        ["alternate", "One each in turn"],
      ]),
    ),
    h(
      "details",
      "",
      h("summary", "", "Practice options"),
      h(
        "div",
        "stack tight",
        tick("The ace is high", "ace_high"),
        field("Seed", "seed", VERBATIM, "The same seed deals the same rounds."),
      ),
    ),
  ];
}

/** @param {import("./forms.js").Answers} answers */
export function terms(answers) {
  const game = answers.text("game");
  return {
    game,
    rounds: answers.number("rounds"),
    deal: answers.text("deal"),
    trump: game === "briscola" ? answers.text("trump") : undefined,
    ace_high: answers.ticked("ace_high"),
    seed: answers.optional("seed"),
  };
}

/** @param {Tournament | LeagueSummary} played */
export function termsInWords({ game, rounds, trump, ace_high }) {
  return [
    `${counted(rounds, "round")} of ${game}`,
    trump && `${trump} are trumps`,
    ace_high && "ace high",
  ]
    .filter(Boolean)
    .join(", ");
}
