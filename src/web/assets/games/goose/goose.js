// The Game of the Goose.

import { pause, wholeList } from "../../client/api.js";
import { fill, h, upTo } from "../../ui/dom.js";
import { field, select } from "../../ui/forms.js";
import { button } from "../../ui/parts.js";
import { say } from "../../words/say.js";
import { gooseLegend, goosePicture } from "./goose-board.js";

/** Long enough to see whose turn it was. The words stay, to be read at leisure. */
const BETWEEN_TURNS_MS = 800;
const ROUND = 4;
/** Of more turns than this, as after "To the end", only the last round is told. */
const MOST_TURNS_WATCHED = 4 * ROUND;
/** Where the pips of each toss lie, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Api.GooseStep} step */
function toldTurn({ toss, story, player }) {
  const die = h(
    "span",
    { class: `die of-${player}`, "aria-hidden": "true" },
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
  opponents: 3,
  matchRules: [
    say("goose_rule_between_members"),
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

    const turns = h("div", {
      class: "turns",
      tabindex: 0,
      role: "region",
      "aria-label": say("last_turns_label"),
    });

    /** @param {Api.GooseStep[]} steps */
    function tell(steps) {
      turns.append(...steps.map(toldTurn));
      while (turns.children.length > MOST_TURNS_WATCHED) turns.firstChild?.remove();
      table.tell(turns);
      requestAnimationFrame(() => (turns.scrollTop = turns.scrollHeight));
    }

    table.onSteps = async (steps, isLast) => {
      if (!turns.isConnected) fill(turns);
      if (steps.length > MOST_TURNS_WATCHED || document.hidden) return tell(steps.slice(-ROUND));
      let { state } = table.game;
      for (const step of steps) {
        if (signal.aborted) return;
        tell([step]);
        state = await picture.walk(state, step);
        if (isLast || step !== steps.at(-1)) await pause(BETWEEN_TURNS_MS);
      }
    };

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

    /** @type {(label: string, moves: () => string[], kind?: string) => HTMLElement} */
    const control = (label, moves, kind) =>
      button(label, () => table.act(() => table.play(moves())), { kind });
    const { match, steps: recent } = table.game;
    const restOfRound = () => {
      const { players, next_player } = table.game.state;
      return players
        .slice(Number(next_player) - 1)
        .filter(({ house }, at) => !house || at === 0)
        .map(() => "roll");
    };
    const hasGuests = table.game.state.players.filter(({ house }) => !house).length > 1;
    table.betweenMoves = alone;
    table.onChange = (game) => picture.show(game.state);
    if (recent.length > 0) tell(recent);
    else table.tell(gooseLegend());
    return table.page(picture, {
      controls: [
        control(say("toss_label"), () => ["roll"], "primary"),
        !match && hasGuests && control(say("roll_the_round"), restOfRound),
        !match && control(say("to_the_end"), () => ["all"]),
      ],
    });
  },
};
