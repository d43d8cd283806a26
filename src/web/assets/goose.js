// The Game of the Goose.

import { getAll, pause } from "./api.js";
import { h, likesMotion, upTo } from "./dom.js";
import { field, select } from "./forms.js";
import { gooseLegend, goosePicture } from "./goose-board.js";
import { button } from "./parts.js";
import { counted } from "./words.js";

const BETWEEN_TURNS_MS = 350;
/** Where the pips of each toss lie, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * The board numbers its rows and columns, but a bare pair would not say which is which.
 * @param {string} told
 */
function reword(told) {
  // The board and the scores already show what a turn's last sentence says.
  return told
    .replace(/ The Player \d is on [^;]*; it has -?\d+\.$/, "")
    .replace(/\((\d+), (\d+)\)/g, "row\u00a0$1 column\u00a0$2");
}

/** @param {GooseStep} step */
function toldTurn({ toss, told }) {
  const die = h(
    "span",
    { class: "die", "aria-hidden": "true" },
    upTo(9).map((spot) => h("i", PIPS[toss - 1].includes(spot) ? "pip" : "")),
  );
  return h("p", "turn", die, reword(told));
}

/** @type {import("./game-kinds.js").GameKind<GooseState, GooseStep>} */
export const goose = {
  title: "Goose",
  icon: "goose",
  pitch: "Four pawns, one spiral, and luck.",
  rules: [
    "Four pawns take turns to toss a die and walk the track. You are player 1.",
    "A numbered square adds that many thousands, or takes them away.",
    "A goose repeats your walk and doubles the square you reach. An arrow walks you 3 back. Jail costs three turns.",
    "The game ends when a pawn stops exactly on the flag. The highest score wins, whoever got there.",
  ],
  result: ({ score }) => (score === null ? "No score." : `${counted(score, "point")}.`),
  reword,
  picture: goosePicture,

  async optionFields() {
    /** @type {{name: string}[]} */
    const boards = await getAll("boards");
    return [
      select(
        "Board",
        "board",
        boards.map(({ name }) => [name, name]),
      ),
      field(
        "Other players",
        "players",
        {},
        "Up to three members' IDs or guests' names, with commas. The house plays the rest.",
      ),
    ];
  },

  play(table, signal) {
    const picture = goosePicture();

    /**
     * @param {string[]} moves
     * @param {boolean} isWatched Whether each pawn is seen to walk.
     */
    async function roll(moves, isWatched) {
      const game = await table.send(moves);
      let { state } = table.game;
      for (const step of isWatched && likesMotion() ? game.steps : []) {
        if (signal.aborted) return;
        table.say(toldTurn(step));
        state = await picture.walk(state, step);
        await pause(BETWEEN_TURNS_MS);
      }
      table.say(game.steps.slice(0, 1).map(toldTurn));
      table.show(game);
    }

    let last = Promise.resolve();
    /**
     * The next request waits until the pawns have stopped walking.
     * @param {() => Promise<void>} request
     */
    function alone(request) {
      const mine = last.then(() => (table.isOpen ? request() : undefined));
      last = mine.catch(() => {});
      return mine;
    }

    const restOfRound = () =>
      table.game.state.players.slice(Number(table.game.state.next_player) - 1).map(() => "roll");
    table.betweenMoves = alone;
    table.onChange = ({ state }) => picture.show(state);
    table.say(gooseLegend());
    return table.page(picture, {
      controls: [
        button("One toss", () => table.act(() => roll(["roll"], true))),
        button("Roll the round", () => table.act(() => roll(restOfRound(), true)), {
          kind: "primary",
        }),
        button("To the end", () => table.act(() => roll(["all"], false))),
      ],
    });
  },
};
