// The four saved games. Each brings its own picture, controls and options.

import { goose } from "./goose.js";
import { mastermind } from "./mastermind.js";
import { poker } from "./poker.js";
import { puzzle } from "./puzzle.js";

/**
 * @template State, Made
 * @typedef {object} GameKind
 * @property {string} title
 * @property {import("./icons.js").IconName} icon
 * @property {string} pitch
 * @property {string[]} rules
 * @property {(game: GameSummary) => string} result The score in words.
 * @property {(told: string) => string} [reword] Fits what the server tells to the page.
 * @property {() => Picture<State>} picture
 * @property {(table: import("./game-table.js").GameTable<State, Made>, signal: AbortSignal) => HTMLElement} play
 * @property {() => Promise<Child> | Child} optionFields Named as the server names the options.
 */

/** @type {Record<GameName, GameKind<any, any>>} */
export const KINDS = { puzzle, mastermind, poker, goose };
