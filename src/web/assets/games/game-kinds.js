// The four saved games. Each brings its own picture, controls and options.

import { goose } from "./goose/goose.js";
import { mastermind } from "./mastermind.js";
import { poker } from "./poker.js";
import { puzzle } from "./puzzle/puzzle.js";

/** @type {Record<Api.GameName, GameKind>} */
export const KINDS = { puzzle, mastermind, poker, goose };
