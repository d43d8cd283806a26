// The goose's board, pawns and scores.

import { pause } from "../../client/api.js";
import { fill, h, likesMotion, set, styled, upTo } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { language } from "../../words/catalogue.js";
import { figure } from "../../words/figures.js";
import { sentences } from "../../words/lists.js";
import { say } from "../../words/say.js";

/** A larger board is shown through a window of this many squares a side, around one pawn. */
const WINDOW = 13;
/** The window moves when that pawn comes nearer than this to its edge. */
const MARGIN = 2;
const HOP_MS = 110;
/** On a goose or a back square, before the pawn sets off again. */
const BETWEEN_WALKS_MS = 220;

/** @type {Record<string, [name: string, face: () => Child]>} */
const SPECIAL = {
  S: ["start", () => say("goose_start_letter")],
  T: ["target", () => icon("flag")],
  G: ["goose", () => icon("goose")],
  J: ["jail", () => icon("jail")],
  B: ["back", () => icon("undo")],
};

/**
 * Reads a row only when it is looked at, as a board may have a million squares.
 * @param {string} text
 * @returns {(position: Api.BoardPosition) => string} The kind of a square; `E` if it is empty or off the board.
 */
function squaresOf(text) {
  const lines = text.slice(text.indexOf("|") + 1).split("$");
  /** @type {string[][]} */
  const read = [];
  /** @param {string} run */
  const expand = (run) => {
    const [count, kind] = run.trim().split(/\s+/);
    return Array(Number(count)).fill(kind);
  };
  return ({ row, column }) =>
    (read[row] ??= lines[row - 1]?.split(".").flatMap(expand) ?? [])[column - 1] ?? "E";
}

/** @param {string} kind */
function squareFace(kind) {
  if (kind === "E") return h("span");
  if (kind in SPECIAL) return h("span", `square ${SPECIAL[kind][0]}`, SPECIAL[kind][1]());
  const value = Number(kind);
  const label = value
    .toLocaleString(language, { notation: "compact", signDisplay: "exceptZero" })
    .replace("-", "−");
  return h("span", `square ${value < 0 ? "loss" : "gain"}`, label);
}

/** @param {number} seat From 0. */
function pawn(seat) {
  return h("span", { class: `pawn pawn-${seat + 1}`, "aria-hidden": "true" }, seat + 1);
}

export function gooseLegend() {
  const meanings = {
    G: say("again_doubled_label"),
    B: say("goose_legend_back"),
    J: say("jail_label"),
    T: say("target_label"),
  };
  return h(
    "p",
    { class: "legend muted", "aria-hidden": "true" },
    Object.entries(meanings).map(([kind, meaning]) => h("span", "", squareFace(kind), meaning)),
  );
}

export function goosePicture() {
  const board = h("div", { class: "goose-board", role: "img" });
  const [rowNumbers, columnNumbers] = ["of-rows", "of-columns"].map((kind) =>
    h("div", { class: `ruler ${kind}`, "aria-hidden": "true" }),
  );
  const map = h("div", "goose-map", rowNumbers, board, columnNumbers);
  const summary = h("ol", "players");
  const pawns = upTo(4).map(pawn);
  /** @type {string[]} */
  const spots = [];
  /** @type {ReturnType<typeof squaresOf>} */
  let kindAt;
  let frame = { top: 0, left: 0 };

  /**
   * @param {Api.GooseBoard} course
   * @param {Api.BoardPosition} centre
   */
  function drawSquares(course, centre) {
    const [rows, columns] = [Math.min(course.rows, WINDOW), Math.min(course.columns, WINDOW)];
    /** @type {(middle: number, shown: number, all: number) => number} */
    const first = (middle, shown, all) =>
      Math.max(1, Math.min(middle - Math.floor(shown / 2), all - shown + 1));
    const top = first(centre.row, rows, course.rows) + rows - 1;
    const left = first(centre.column, columns, course.columns);
    /** @type {(offset: number, shown: number) => boolean} */
    const isClear = (offset, shown) => offset >= MARGIN && offset < shown - MARGIN;
    const suitsRows = top === frame.top || isClear(frame.top - centre.row, rows);
    const suitsColumns = left === frame.left || isClear(centre.column - frame.left, columns);
    if (suitsRows && suitsColumns) return;
    frame = { top, left };
    const squares = upTo(rows).map((down) =>
      upTo(columns).map((across) => squareFace(kindAt({ row: top - down, column: left + across }))),
    );
    styled(map, { rows, columns, digits: String(course.rows).length });
    fill(board, squares, pawns);
    fill(
      rowNumbers,
      upTo(rows).map((down) => h("span", "", top - down)),
    );
    fill(
      columnNumbers,
      upTo(columns).map((across) => h("span", "", left + across)),
    );
  }

  /**
   * @param {number} seat
   * @param {Api.BoardPosition} position
   */
  function place(seat, { row, column }) {
    styled(pawns[seat], { down: frame.top - row, across: column - frame.left });
    spots[seat] = `${row},${column}`;
    spots.forEach((spot, index) =>
      pawns[index].classList.toggle("alone", spots.indexOf(spot) === spots.lastIndexOf(spot)),
    );
  }

  /**
   * The view follows the pawn whose turn was told last.
   * @param {Api.GooseState} state
   */
  function showPawns({ board: course, players, last_player }) {
    kindAt ??= squaresOf(course.text);
    drawSquares(course, players[(last_player ?? 1) - 1]);
    players.forEach((player, seat) => place(seat, player));
  }

  /** @param {Api.GooseState} state */
  function show(state) {
    const { board: course, players, next_player, winners, round } = state;
    showPawns(state);
    const places = players.map(({ name, row, column }, seat) =>
      say("spoken_pawn", { name, player: seat + 1, row: String(row), column: String(column) }),
    );
    set(board, {
      "aria-label": sentences(say("spoken_goose_board", { round, board: course.name }), ...places),
    });
    fill(
      summary,
      players.map(({ name, score, jail_turns }, seat) => {
        const isNext = next_player === seat + 1;
        const note =
          (winners?.includes(seat + 1) && say("pawn_wins")) ||
          (!winners && jail_turns > 0 && say("pawn_in_jail", { turns: jail_turns })) ||
          (isNext && say("pawn_is_next"));
        return h(
          "li",
          isNext || winners?.includes(seat + 1) ? "active" : "",
          pawn(seat),
          h("span", "grow", h("span", "name", name), h("small", "muted", note)),
          h("b", "", figure(score)),
        );
      }),
    );
  }

  return {
    board: map,
    summary,
    show,

    /**
     * Walks a pawn through its turn, and gives the state after it.
     * @param {Api.GooseState} state
     * @param {Api.GooseStep} step
     * @returns {Promise<Api.GooseState>}
     */
    async walk(state, { player, row, column, score, walks }) {
      const seat = player - 1;
      /** @param {Partial<Api.GoosePlayer>} change */
      const after = (change) => ({
        ...state,
        next_player: player,
        last_player: player,
        players: state.players.with(seat, { ...state.players[seat], ...change }),
      });
      show(after({}));
      for (const walk of likesMotion() ? walks : []) {
        if (walk !== walks[0]) await pause(BETWEEN_WALKS_MS);
        for (const square of walk) {
          showPawns(after({ row: square[0], column: square[1] }));
          await pause(HOP_MS);
        }
      }
      show(after({ row, column, score }));
      return after({ row, column, score });
    },
  };
}
