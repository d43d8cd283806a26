// The puzzle's tiles and counters.

import { fill, h, likesMotion, set, upTo } from "../../ui/dom.js";
import { stat } from "../../ui/parts.js";
import { figure } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { GAP, SIDE, tileSlidBy } from "./puzzle-moves.js";

const SLIDE_MS = 90;
const RESHUFFLE_MS = 380;
const RESHUFFLE_WARNING = 10;

/**
 * The squares stay where they are and only their faces move, so a quick tap never lands on a tile
 * in flight, and a screen reader meets the tiles in the board's order.
 * @param {(tile: number) => void} [onTap]
 */
export function puzzlePicture(onTap) {
  /** @type {number[]} */
  let tiles = [];
  const faces = upTo(SIDE * SIDE).map(() => h("span", "face"));
  const squares = faces.map((face, index) => square(face, () => onTap?.(tiles[index])));
  const [moves, score, reshuffle] = [h("span"), h("span"), h("span")];
  const countdown = stat(say("reshuffle_in_label"), reshuffle);

  /**
   * @param {number} from
   * @param {number} to
   * @param {number} duration
   */
  function glide(from, to, duration) {
    const across = squares[from].offsetLeft - squares[to].offsetLeft;
    const down = squares[from].offsetTop - squares[to].offsetTop;
    faces[to].animate(
      { translate: [`${across}px ${down}px`, "0 0"] },
      { duration, easing: "ease-out" },
    );
  }

  return {
    board: h(
      "div",
      { class: "puzzle", role: "group", "aria-label": say("tiles_label"), "data-rapid": true },
      squares,
    ),
    summary: h(
      "dl",
      "stats",
      stat(say("moves_label"), moves),
      stat(say("score_label"), score),
      countdown,
    ),

    /** @param {Api.PuzzleState} state */
    show(state) {
      const before = tiles;
      tiles = state.tiles;
      const moved = upTo(before.length).filter(
        (index) => tiles[index] !== GAP && tiles[index] !== before[index],
      );
      tiles.forEach((tile, index) => {
        const isHome = tile === index + 1;
        const [row, column] = [Math.floor(index / SIDE) + 1, (index % SIDE) + 1];
        const canSlide = Boolean(onTap) && tileSlidBy(tiles, tile) !== null;
        const isSorted = isHome && index < state.sorted_rows * SIDE;
        set(squares[index], {
          class:
            tile === GAP ? "gap" : isSorted ? "tile home sorted" : isHome ? "tile home" : "tile",
          "aria-label":
            tile === GAP
              ? say("spoken_gap", { row, column })
              : say("spoken_tile", { tile, row, column, in_place: isHome }),
          "aria-disabled": String(!canSlide),
          tabindex: canSlide ? 0 : -1,
        });
        faces[index].textContent = tile === GAP ? "" : String(tile);
      });
      if (likesMotion()) {
        for (const index of moved)
          glide(before.indexOf(tiles[index]), index, moved.length > 1 ? RESHUFFLE_MS : SLIDE_MS);
      }
      fill(moves, state.moves);
      fill(score, figure(state.score));
      const isLastStretch = state.countdown !== null;
      const left = state.next_reshuffle_in ?? state.countdown;
      countdown.children[0].textContent = isLastStretch
        ? say("moves_left_label")
        : say("reshuffle_in_label");
      fill(reshuffle, figure(left));
      reshuffle.classList.toggle("soon", isLastStretch || (left ?? Infinity) <= RESHUFFLE_WARNING);
    },

    /** @param {number} tile */
    pointOut(tile) {
      squares[tiles.indexOf(tile)].classList.add("hinted");
    },
  };
}

/**
 * A finger or a mouse acts as it comes down. A click with no such press is a key's or a screen reader's.
 * @param {HTMLElement} face
 * @param {() => void} tap
 */
function square(face, tap) {
  const element = h("button", { type: "button" }, face);
  let isPressed = false;
  element.addEventListener("pointerdown", (event) => {
    isPressed = event.button === 0;
    if (isPressed) tap();
  });
  element.addEventListener("click", (event) => {
    if (!isPressed || event.detail === 0) tap();
    isPressed = false;
  });
  return element;
}
