// Starting a game, and sitting down to one.

import { call } from "../client/api.js";
import { rename } from "../client/session.js";
import { h } from "../ui/dom.js";
import { actions, bullets, button, heading } from "../ui/parts.js";
import { say } from "../words/say.js";
import { KINDS } from "./game-kinds.js";
import { GameTable, chooseOptions, deal, loadGame } from "./game-table.js";
import { replayPage } from "./replay.js";

/** @type {Page} */
export async function gamePage(visit) {
  const game = await loadGame(visit.params[0]);
  return game.is_yours ? sitDown(game, visit.signal) : replayPage(visit);
}

/**
 * Goes on with the member's open game, if there is one. A ranked game counts from its start, so
 * only the puzzle, where that costs nothing, is dealt unasked.
 * @type {Page}
 */
export async function startPage({ params, signal }) {
  const name = /** @type {Api.GameName} */ (params[0]);
  const [open] = await call("GET /api/games", { open: true, game: name, limit: 1 });
  if (!open && name !== "puzzle") return introduction(name);
  const game = await (open ? loadGame(open.id) : call("POST /api/games", { game: name }));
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

/** @param {Api.GameName} name */
function introduction(name) {
  const kind = KINDS[name];
  return h(
    "div",
    "stack",
    heading(kind.title, { back: [say("all_games_label"), "#/play"], note: kind.pitch }),
    h(
      "div",
      "card padded stack",
      h("h2", "", say("how_to_play")),
      bullets(kind.rules),
      actions(
        button(say("start_a_game"), () => deal(name), { kind: "primary", icon: "play" }),
        button(say("options_label"), () => chooseOptions(name, kind)),
      ),
    ),
  );
}
