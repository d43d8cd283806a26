// The 24-puzzle.

import { isRefusal } from "./api.js";
import { fill, h, onKeys, set } from "./dom.js";
import { VERBATIM, field } from "./forms.js";
import { icon } from "./icons.js";
import { explanation, speak, toast } from "./messages.js";
import { button } from "./parts.js";
import { puzzlePicture } from "./puzzle-board.js";
import { MoveQueue } from "./puzzle-moves.js";
import { isMuted, playSound, toggleMute } from "./sounds.js";
import { counted } from "./words.js";

/** @type {Record<string, Direction>} */
const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
const SOUND_OF = /** @type {const} */ ({ row: "row", reshuffle: "reshuffle", win: "fanfare" });

/** @type {import("./game-kinds.js").GameKind<PuzzleState, PuzzleStep>} */
export const puzzle = {
  title: "Puzzle",
  icon: "tiles",
  pitch: "Slide 24 tiles into order.",
  rules: [
    "Put the tiles in order, row by row, with the gap last. Tap a tile beside the gap, or use the arrow keys.",
    "A move costs 1 point. Rows pay 1,000 to 3,000 points as you sort them from the top down.",
    "Every 80th move costs 350 and reshuffles the rows that are not sorted. Move 800 loses.",
    "New Game resigns the game on show at its present score.",
  ],
  result: ({ score, turn }) => `${counted(score ?? 0, "point")} in ${counted(turn, "move")}.`,
  picture: puzzlePicture,
  optionFields: () =>
    field("Tiles", "tiles", VERBATIM, "25 numbers, row by row, with 0 for the gap."),

  play(table, signal) {
    const advice = h("p", "muted", "Tap a tile beside the gap, or use the arrow keys.");
    /** @type {Child} */
    let news = advice;
    const picture = puzzlePicture((tile) => queue.press(tile));
    const queue = MoveQueue.of(table.game, {
      slid(tile) {
        if (signal.aborted) return;
        draw();
        playSound("move");
        speak(`Tile ${tile}`);
      },
      saved(game, steps) {
        if (signal.aborted) return;
        const eventful = steps.filter((step) => step.events.length > 0);
        // The last event stays on show, however fast the next move comes.
        if (eventful.length > 0) news = eventful.map((step) => h("p", "", step.told));
        table.say(news);
        table.show(game);
        for (const event of new Set(eventful.flatMap((step) => step.events))) {
          if (event !== "loss") playSound(SOUND_OF[event]);
        }
      },
      overtaken(game, error) {
        if (signal.aborted) return;
        news = advice;
        table.catchUp(game);
        const isElsewhere = isRefusal(error, "stale_turn", "game_over", "illegal_move");
        toast(
          isElsewhere
            ? "This puzzle was played somewhere else, so here it is as it now stands."
            : explanation(error),
          "warning",
        );
      },
    });

    function draw() {
      const { state } = queue.game;
      const ahead = queue.unsaved.length;
      picture.show({
        ...state,
        tiles: queue.tiles,
        moves: state.moves + ahead,
        next_reshuffle_in: state.next_reshuffle_in && state.next_reshuffle_in - ahead,
      });
      set(picture.board, { "aria-busy": ahead > 0 && "true" });
    }

    async function startAfresh() {
      await table.resign();
      await table.dealAnother();
      playSound("fanfare");
    }

    table.game = queue.game;
    table.betweenMoves = (request) => queue.between(request);
    table.onHint = ({ tile }) => picture.pointOut(Number(tile));
    table.onChange = (game) => {
      // A board that no saved move led to, as after an undo, is not the one that the news was of.
      if (game !== queue.game) news = advice;
      queue.game = game;
      draw();
    };
    table.say(news);
    onKeys(signal, (key) => {
      if (key in ARROWS) queue.press(ARROWS[key]);
      return key in ARROWS;
    });
    return table.page(picture, {
      beside: muteSwitch(),
      newGame: button("New Game", () => table.act(startAfresh)),
    });
  },
};

function muteSwitch() {
  const element = h("button", { type: "button", class: "button bare", "aria-label": "Mute" });
  function draw() {
    set(element, { "aria-pressed": String(isMuted()) });
    fill(element, icon(isMuted() ? "muted" : "sound"));
  }
  element.addEventListener("click", () => {
    toggleMute();
    draw();
  });
  draw();
  return element;
}
