// Going through a game, move by move.

import { call, pause } from "../client/api.js";
import { fill, h, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toastError } from "../ui/messages.js";
import { button, heading } from "../ui/parts.js";
import { dotted, listed, sentences } from "../words/lists.js";
import { say } from "../words/say.js";
import { rankingInWords, voidButton } from "./counting.js";
import { KINDS } from "./game-kinds.js";
import { gameLayout, loadGame } from "./game-table.js";
import { departures } from "./matches.js";

const STEP_MS = { puzzle: 200, mastermind: 900, poker: 1200, goose: 800 };

/**
 * A game may have a shorter telling, for beside its board.
 * @param {Api.Step} step
 */
function storyOf(step) {
  return "story" in step ? step.story : step.told;
}

/** @type {Page} */
export async function replayPage({ params: [id], signal }) {
  const game = await loadGame(id);
  const steps = await call("GET /api/games/{id}/replay", { id });
  const kind = KINDS[game.game];
  const picture = kind.picture();
  const slider = h("input", {
    type: "range",
    min: 0,
    max: game.turn,
    value: game.turn,
    "aria-label": say("move_label"),
  });
  const told = h("div", { class: "message", role: "status" });
  const toggle = h("button", { type: "button", class: "button primary" });
  let [shown, stateShown] = [game.turn, game.state];
  let isLoading = false;
  /** @type {symbol | null} Stands for the run that is playing. */
  let playing = null;

  /** @param {unknown} state */
  function draw(state) {
    picture.show((stateShown = state));
    tell();
  }

  function tell() {
    set(slider, { "aria-valuetext": say("replay_position", { move: shown, moves: game.turn }) });
    const place =
      shown === 0
        ? say("replay_at_start")
        : say("replay_at_move", { move: shown, moves: game.turn });
    const isOver = shown === game.turn && game.status !== "open";
    const story = sentences(
      shown > 0 && storyOf(steps[shown - 1]),
      isOver && game.match && departures(game.match),
      isOver &&
        (game.is_yours || !game.match) &&
        say("replay_ending", { status: game.status, result: kind.result(game) }),
    );
    fill(told, h("p", "", h("strong", "", place), " ", story));
  }

  /** One request at a time, however fast the slider is dragged. */
  async function followSlider() {
    if (isLoading) return;
    isLoading = true;
    try {
      while (shown !== slider.valueAsNumber) {
        const turn = slider.valueAsNumber;
        const then = await loadGame(id, turn);
        const isNext = turn === shown + 1;
        shown = turn;
        if (isNext && picture.walk) {
          tell();
          await picture.walk(stateShown, steps[turn - 1]);
        }
        draw(then.state);
      }
    } catch (error) {
      setPlaying(null);
      toastError(error);
    }
    isLoading = false;
  }

  /** @param {symbol | null} run */
  function setPlaying(run) {
    playing = run;
    fill(toggle, icon(run ? "pause" : "play"), run ? say("pause_label") : say("play_button"));
  }

  async function playOn() {
    const run = Symbol();
    setPlaying(run);
    for (
      let turn = shown === game.turn ? 0 : shown + 1;
      playing === run && !signal.aborted;
      turn++
    ) {
      slider.valueAsNumber = turn;
      await followSlider();
      if (turn >= game.turn) setPlaying(null);
      await pause(STEP_MS[game.game]);
    }
  }

  /** @param {number} moves */
  function step(moves) {
    setPlaying(null);
    slider.stepUp(moves);
    followSlider();
  }

  slider.addEventListener("input", () => step(0));
  toggle.addEventListener("click", () => (playing ? setPlaying(null) : playOn()));
  setPlaying(null);
  draw(game.state);
  const top = heading(say("replay_title", { game: kind.title }), {
    back: [say("my_games_label"), "#/games"],
    note: dotted(
      game.match ? listed(game.match.seats.map(({ name }) => name)) : game.owner,
      rankingInWords(game),
    ),
    tools: voidButton("POST /api/games/{id}/void", game),
  });
  return gameLayout(
    top,
    picture,
    told,
    slider,
    h(
      "div",
      "tools",
      button(say("back_label"), () => step(-1), { icon: "back", rapid: true }),
      toggle,
      button(say("next_label"), () => step(1), { icon: "next", rapid: true }),
    ),
  );
}
