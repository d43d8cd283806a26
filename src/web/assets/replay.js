// Going through a game, move by move.

import { get, pause } from "./api.js";
import { OUTCOMES, rankingInWords, voidButton } from "./counting.js";
import { fill, h, set } from "./dom.js";
import { KINDS } from "./game-kinds.js";
import { gameLayout, inPageWords } from "./game-table.js";
import { icon } from "./icons.js";
import { toastError } from "./messages.js";
import { button, heading } from "./parts.js";

const STEP_MS = { puzzle: 200, mastermind: 900, poker: 1200, goose: 800 };

/** @type {Page} */
export async function replayPage({ params: [id], signal }) {
  /** @type {Game} */
  const game = await get(`games/${id}`);
  /** @type {Step[]} */
  const steps = await get(`games/${id}/replay`);
  const kind = KINDS[game.game];
  const picture = kind.picture();
  const slider = h("input", {
    type: "range",
    min: 0,
    max: game.turn,
    value: game.turn,
    "aria-label": "Move",
  });
  const told = h("div", { class: "message", role: "status" });
  const toggle = h("button", { type: "button", class: "button primary" });
  let shown = game.turn;
  let isLoading = false;
  /** @type {symbol | null} Stands for the run that is playing. */
  let playing = null;

  /** @param {unknown} state */
  function draw(state) {
    picture.show(state);
    set(slider, { "aria-valuetext": `Move ${shown} of ${game.turn}` });
    fill(
      told,
      h(
        "p",
        "",
        h("strong", "", shown === 0 ? "The start. " : `Move ${shown} of ${game.turn}. `),
        shown > 0 && inPageWords(kind, steps[shown - 1].told),
        shown === game.turn &&
          game.status !== "open" &&
          ` ${OUTCOMES[game.status]}: ${kind.result(game)}`,
      ),
    );
  }

  /** One request at a time, however fast the slider is dragged. */
  async function followSlider() {
    if (isLoading) return;
    isLoading = true;
    try {
      while (shown !== slider.valueAsNumber) {
        const turn = slider.valueAsNumber;
        /** @type {Game} */
        const then = await get(`games/${id}?turn=${turn}`);
        shown = turn;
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
    fill(toggle, icon(run ? "pause" : "play"), run ? "Pause" : "Play");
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
  const top = heading(`${kind.title} replay`, {
    back: ["My games", "#/games"],
    note: `${game.owner} · ${rankingInWords(game)}`,
    tools: voidButton(`games/${id}`, game),
  });
  return gameLayout(
    top,
    picture,
    told,
    slider,
    h(
      "div",
      "tools",
      button("Back", () => step(-1), { icon: "back", rapid: true }),
      toggle,
      button("Next", () => step(1), { icon: "next", rapid: true }),
    ),
  );
}
