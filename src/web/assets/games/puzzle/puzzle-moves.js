// Shows a move at once, and has the server play it: in order, and exactly once.
//
// - One request is out at a time, and it names the board that it follows. Moves made meanwhile go
//   with the next.
// - Only the server knows a reshuffle. What is pressed past one waits, and is played on the new board.
// - Moves not yet saved are kept in the tab's storage with their request's key, so they outlast a
//   reload, and they are sent for as long as it takes.

import { call, isRefusal, newKey, pause } from "../../client/api.js";
import { keep, recall } from "../../client/storage.js";
import { loadGame } from "../game-table.js";

export const SIDE = 5;
export const GAP = 0;

const PATIENCE_MS = 10_000;
const RETRY_MS = 1000;
/** @type {RefusalCode[]} Those that say nothing against the moves. */
const PASSING = ["offline", "database_locked", "busy", "too_many_attempts"];
/** @type {RefusalCode[]} */
const LOGIN_GONE = ["login_required", "other_member"];

/** @typedef {Game<Api.PuzzleState, Api.PuzzleStep>} PuzzleGame */

/** @typedef {Api.Direction | number} Press An arrow key, or the number of a tile. */

/** @typedef {{key: string, moves: number[]}} Batch The first of the unsaved moves, as one request. */

/** @type {Record<Api.Direction, number>} How far from the gap the tile lies that slides that way. */
const OFFSETS = { up: SIDE, down: -SIDE, left: 1, right: -1 };

/**
 * The tile that a press slides, if it is a move.
 * @param {number[]} tiles
 * @param {Press} press
 */
export function tileSlidBy(tiles, press) {
  const gap = tiles.indexOf(GAP);
  const square = typeof press === "number" ? tiles.indexOf(press) : gap + OFFSETS[press];
  const steps =
    Math.abs(Math.floor(square / SIDE) - Math.floor(gap / SIDE)) +
    Math.abs((square % SIDE) - (gap % SIDE));
  return square in tiles && steps === 1 ? tiles[square] : null;
}

/**
 * @param {number[]} tiles
 * @param {number} slid
 */
function afterSliding(tiles, slid) {
  return tiles.map((tile) => (tile === slid ? GAP : tile === GAP ? slid : tile));
}

/**
 * @typedef {object} Listener
 * @property {(tile: number) => void} slid A move is made, and not yet saved.
 * @property {(game: PuzzleGame, steps: PuzzleGame["steps"]) => void} saved
 * @property {(game: PuzzleGame, error: unknown) => void} overtaken The unsaved moves no longer apply.
 */

/** @type {MoveQueue | undefined} It goes on saving after its page is left. */
let latest;

export class MoveQueue {
  /** @type {number[]} The tiles slid since `game`. */
  unsaved = [];
  /** @type {Press[]} */
  #waiting = [];
  /** @type {Batch | null} */
  #batch = null;
  /** @type {Promise<void> | null} */
  #saving = null;
  #interruptions = 0;

  /**
   * @param {PuzzleGame} game
   * @param {Listener} listener
   */
  static of(game, listener) {
    if (latest?.game.id === game.id && latest.#saving) latest.listener = listener;
    else latest = new MoveQueue(game, listener);
    return latest;
  }

  /**
   * @param {PuzzleGame} game
   * @param {Listener} listener
   */
  constructor(game, listener) {
    /** As the server last gave it. */
    this.game = game;
    this.listener = listener;
    /** @type {{game: PuzzleGame, unsaved: number[], waiting: Press[], batch: Batch | null} | null} */
    const kept = recall("sessionStorage", this.#shelf);
    if (kept?.game.started_at === game.started_at) {
      [this.game, this.unsaved, this.#waiting] = [kept.game, kept.unsaved, kept.waiting];
      this.#batch = kept.batch;
      this.#save();
    }
  }

  get #shelf() {
    return `puzzle-${this.game.id}`;
  }

  /** The board as the player should see it. */
  get tiles() {
    return this.unsaved.reduce(afterSliding, this.game.state.tiles);
  }

  /** @param {Press} press */
  press(press) {
    this.#waiting.push(press);
    this.#makeMoves();
    this.#save();
  }

  /**
   * Runs a request of another sort, such as an undo, once every move is saved. What is pressed
   * meanwhile waits for the board that it leaves.
   * @template T
   * @param {() => Promise<T>} request
   */
  async between(request) {
    this.#interruptions++;
    try {
      await this.#saving;
      return await request();
    } finally {
      this.#interruptions--;
      this.#makeMoves();
      this.#save();
    }
  }

  /** Whether only the server can say what comes next: after a reshuffle, an undo or the end. */
  #mustWait() {
    const { next_reshuffle_in, moves_left } = this.game.state;
    const isInOrder = this.tiles.slice(0, -1).every((tile, square) => tile === square + 1);
    return (
      this.#interruptions > 0 ||
      isInOrder ||
      this.unsaved.length >= (next_reshuffle_in ?? moves_left)
    );
  }

  #makeMoves() {
    if (!this.game.can_move) this.#waiting = [];
    while (this.#waiting.length > 0 && !this.#mustWait()) {
      const tile = tileSlidBy(this.tiles, this.#waiting.splice(0, 1)[0]);
      if (tile === null) continue;
      this.unsaved.push(tile);
      this.listener.slid(tile);
    }
    this.#keep();
  }

  #keep() {
    const toKeep = {
      game: { ...this.game, steps: [] },
      unsaved: this.unsaved,
      waiting: this.#waiting,
      batch: this.#batch,
    };
    keep("sessionStorage", this.#shelf, this.unsaved.length > 0 ? toKeep : null);
  }

  #save() {
    if (this.unsaved.length > 0) this.#saving ??= this.#saveAll();
  }

  async #saveAll() {
    while (this.unsaved.length > 0) {
      try {
        await this.#send();
      } catch (error) {
        // After the next login, the moves are taken up again from the tab's storage.
        if (isRefusal(error, ...LOGIN_GONE)) break;
        await pause(RETRY_MS);
      }
    }
    this.#saving = null;
  }

  async #send() {
    const { id, turn, revision } = this.game;
    const { key, moves } = (this.#batch ??= { key: newKey(), moves: [...this.unsaved] });
    this.#keep();
    /** @type {PuzzleGame} */
    let game;
    try {
      const manner = { patience: PATIENCE_MS, ownKey: key };
      const request = { id, turn, revision, moves };
      game = /** @type {PuzzleGame} */ (await call("POST /api/games/{id}/moves", request, manner));
    } catch (error) {
      if (isRefusal(error, ...PASSING, ...LOGIN_GONE)) throw error;
      this.game = await loadGame(id);
      [this.unsaved, this.#waiting, this.#batch] = [[], [], null];
      this.#keep();
      return this.listener.overtaken(this.game, error);
    }
    [this.game, this.#batch] = [game, null];
    this.unsaved = game.can_move ? this.unsaved.slice(game.steps.length) : [];
    this.listener.saved(game, game.steps);
    this.#makeMoves();
  }
}
