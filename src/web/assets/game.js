// Starting a game, and sitting down to one.

import { get, post } from "./api.js";
import { h } from "./dom.js";
import { KINDS } from "./game-kinds.js";
import { GameTable, chooseOptions, deal } from "./game-table.js";
import { actions, bullets, button, heading } from "./parts.js";
import { replayPage } from "./replay.js";
import { me, rename } from "./session.js";

/** @type {Page} */
export async function gamePage(visit) {
  /** @type {Game} */
  const game = await get(`games/${visit.params[0]}`);
  return game.owner === me().id ? sitDown(game, visit.signal) : replayPage(visit);
}

/**
 * Goes on with the member's open game, if there is one. A ranked game counts from its start, so
 * only the puzzle, where that costs nothing, is dealt unasked.
 * @type {Page}
 */
export async function startPage({ params, signal }) {
  const name = /** @type {GameName} */ (params[0]);
  /** @type {GameSummary[]} */
  const [open] = await get(`games?open=true&game=${name}&limit=1`);
  if (!open && name !== "puzzle") return introduction(name);
  /** @type {Game} */
  const game = await (open ? get(`games/${open.id}`) : post("games", { game: name }));
  signal.throwIfAborted();
  rename(`#/games/${game.id}`);
  return sitDown(game, signal);
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
function sitDown(game, signal) {
  const kind = KINDS[game.game];
  return kind.play(new GameTable(game, kind), signal);
}

/** @param {GameName} name */
function introduction(name) {
  const kind = KINDS[name];
  return h(
    "div",
    "stack",
    heading(kind.title, { back: ["All games", "#/play"], note: kind.pitch }),
    h(
      "div",
      "card padded stack",
      h("h2", "", "How to play"),
      bullets(kind.rules),
      actions(
        button("Start a game", () => deal(name), { kind: "primary", icon: "play" }),
        button("Options", () => chooseOptions(name, kind)),
      ),
    ),
  );
}
