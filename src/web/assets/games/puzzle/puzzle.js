// The 24-puzzle.

import { isRefusal } from "../../client/api.js";
import { fill, h, onKeys, set } from "../../ui/dom.js";
import { VERBATIM, field } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { explanation, speak, toast } from "../../ui/messages.js";
import { button } from "../../ui/parts.js";
import { say } from "../../words/say.js";
import { puzzlePicture } from "./puzzle-board.js";
import { MoveQueue } from "./puzzle-moves.js";
import { isMuted, playSound, toggleMute } from "./sounds.js";

/** @type {Record<string, Api.Direction>} */
const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
const SOUND_OF = /** @type {const} */ ({ row: "row", reshuffle: "reshuffle", win: "fanfare" });

/** @type {GameKind<Api.PuzzleState, Api.PuzzleStep, Api.PuzzleHint>} */
export const puzzle = {
  title: say("puzzle_label"),
  icon: "tiles",
  pitch: say("puzzle_pitch"),
  rules: [
    say("puzzle_rule_aim"),
    say("puzzle_rule_score"),
    say("puzzle_rule_reshuffle"),
    say("puzzle_rule_new_game"),
  ],
  result: ({ score, turn }) =>
    say("result_in_points_and_moves", { points: score ?? 0, moves: turn }),
  picture: puzzlePicture,
  optionFields: () => field(say("tiles_label"), "tiles", VERBATIM, say("tiles_help")),

  play(table, signal) {
    const advice = h("p", "muted", say("how_to_slide"));
    /** @type {Child} */
    let news = advice;
    const picture = puzzlePicture((tile) => queue.press(tile));
    const queue = MoveQueue.of(table.game, {
      slid(tile) {
        if (signal.aborted) return;
        draw();
        playSound("move");
        speak(say("spoken_slide", { tile }));
      },
      saved(game, steps) {
        if (signal.aborted) return;
        const eventful = steps.filter((step) => step.events.length > 0);
        // The last event stays on show, however fast the next move comes.
        if (eventful.length > 0) news = eventful.map((step) => h("p", "", step.told));
        table.tell(news);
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
        toast(isElsewhere ? say("puzzle_went_on_elsewhere") : explanation(error), "warning");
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
    table.onHint = ({ tile }) => picture.pointOut(tile);
    table.onChange = (game) => {
      // A board that no saved move led to, as after an undo, is not the one that the news was of.
      if (game !== queue.game) news = advice;
      queue.game = game;
      draw();
    };
    table.tell(news);
    onKeys(signal, (key) => {
      if (key in ARROWS) queue.press(ARROWS[key]);
      return key in ARROWS;
    });
    return table.page(picture, {
      beside: muteSwitch(),
      newGame: button(say("new_game_label"), () => table.act(startAfresh)),
    });
  },
};

function muteSwitch() {
  const element = h("button", {
    type: "button",
    class: "button bare",
    "aria-label": say("mute_label"),
  });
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
