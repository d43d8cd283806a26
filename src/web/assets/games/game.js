// Starting a game, and sitting down to one.

import { call, wholeList } from "../client/api.js";
import { rename } from "../client/session.js";
import { h } from "../ui/dom.js";
import { actions, bullets, button, heading } from "../ui/parts.js";
import { say } from "../words/say.js";
import { isOrdinary } from "./counting.js";
import { chooseOptions, deal, inviteMembers } from "./dealing.js";
import { KINDS } from "./game-kinds.js";
import { GameTable, loadGame } from "./game-table.js";
import { lobby } from "./lobby.js";
import { followMatch, isPlayed } from "./matches.js";
import { replayPage } from "./replay.js";

/** @type {Page} */
export async function gamePage(visit) {
  const game = await loadGame(visit.params[0]);
  if (!game.is_yours) return replayPage(visit);
  if (!game.match) return sitDown(game, visit.signal);
  if (!isPlayed(game.match)) return lobby(game, visit.signal);
  // Whoever comes back is told the last round.
  const after = Math.max(0, game.turn - 1 - (KINDS[game.game].opponents ?? 0));
  return sitDown(await call("GET /api/games/{id}", { id: game.id, after }), visit.signal);
}

/**
 * Goes on with the member's open game, if there is one. A ranked game counts from its start, so
 * only the puzzle, where that costs nothing, is dealt unasked.
 * @type {Page}
 */
export async function startPage({ params, signal }) {
  const name = /** @type {Api.GameName} */ (params[0]);
  const kind = KINDS[name];
  const open = (await wholeList("GET /api/games", { open: true, game: name })).find(isOrdinary);
  if (open) return goOn(await loadGame(open.id), signal);
  if (name === "puzzle") return goOn(await call("POST /api/games", { game: name }), signal);
  return introduction(kind.title, kind.pitch, kind.rules, [
    button(say("start_a_game"), () => deal(name), { kind: "primary", icon: "play" }),
    Boolean(kind.opponents) &&
      button(say("invite_members_label"), () => inviteMembers(name, kind), { icon: "people" }),
    button(say("options_label"), () => chooseOptions(name, kind)),
  ]);
}

/** @type {Page} */
export async function dailyPage({ params, signal }) {
  const name = /** @type {Api.GameName} */ (params[0]);
  const taken = (await call("GET /api/daily-deals", {})).find(({ game }) => game === name)?.id;
  if (taken) return goOn(await loadGame(taken), signal);
  const { title, rules } = KINDS[name];
  return introduction(
    say("daily_title", { game: title }),
    say("daily_pitch"),
    [say("daily_rule"), ...rules],
    button(say("take_the_daily_deal"), () => deal(name, { daily: true }), {
      kind: "primary",
      icon: "play",
    }),
  );
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
function goOn(game, signal) {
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
  const table = new GameTable(game, kind);
  const page = kind.play(table, signal);
  if (game.match)
    followMatch(
      () => table.game,
      (fresh) => table.present(fresh),
      signal,
    );
  return page;
}

/**
 * @param {string} title
 * @param {string} pitch
 * @param {string[]} rules
 * @param {Child} ways
 */
function introduction(title, pitch, rules, ways) {
  return h(
    "div",
    "stack",
    heading(title, { back: [say("all_games_label"), "#/play"], note: pitch }),
    actions(ways),
    h("div", "card padded stack", h("h2", "", say("how_to_play")), bullets(rules)),
  );
}
