// The Game of the Goose.

import { pause, wholeList } from "../../client/api.js";
import { h, likesMotion, upTo } from "../../ui/dom.js";
import { field, select } from "../../ui/forms.js";
import { button } from "../../ui/parts.js";
import { say } from "../../words/say.js";
import { gooseLegend, goosePicture } from "./goose-board.js";

const BETWEEN_TURNS_MS = 350;
/** Where the pips of each toss lie, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Api.GooseStep} step */
function toldTurn({ toss, story }) {
  const die = h(
    "span",
    { class: "die", "aria-hidden": "true" },
    upTo(9).map((spot) => h("i", PIPS[toss - 1].includes(spot) ? "pip" : "")),
  );
  return h("p", "turn", die, story);
}

/** @type {GameKind<Api.GooseState, Api.GooseStep, Api.GooseHint>} */
export const goose = {
  title: say("goose_label"),
  icon: "goose",
  pitch: say("goose_pitch"),
  rules: [
    say("goose_rule_turns"),
    say("goose_rule_numbers"),
    say("goose_rule_special_squares"),
    say("goose_rule_end"),
  ],
  result: ({ score }) =>
    score === null ? say("result_without_score") : say("result_in_points", { points: score }),
  picture: goosePicture,

  async optionFields() {
    const boards = await wholeList("GET /api/boards", {});
    return [
      select(
        say("board_label"),
        "board",
        boards.map(({ name }) => [name, name]),
      ),
      field(say("other_players_label"), "players", {}, say("other_players_help")),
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
        table.tell(toldTurn(step));
        state = await picture.walk(state, step);
        await pause(BETWEEN_TURNS_MS);
      }
      table.tell(game.steps.slice(0, 1).map(toldTurn));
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
    table.tell(gooseLegend());
    return table.page(picture, {
      controls: [
        button(say("one_toss_label"), () => table.act(() => roll(["roll"], true))),
        button(say("roll_the_round"), () => table.act(() => roll(restOfRound(), true)), {
          kind: "primary",
        }),
        button(say("to_the_end"), () => table.act(() => roll(["all"], false))),
      ],
    });
  },
};
