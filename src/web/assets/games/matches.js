// What the pages say of a match, and how they follow one.

import { call } from "../client/api.js";
import { keptFresh, onLive } from "../client/live.js";
import { dismissNoticesOf } from "../news/unread.js";
import { h } from "../ui/dom.js";
import { moment } from "../words/figures.js";
import { listed, sentences } from "../words/lists.js";
import { say } from "../words/say.js";

/** @param {GameKind} kind */
export function rulesOfMatch(kind) {
  return [...(kind.matchRules ?? []), say("match_rule_time")];
}

/** @param {Api.Match} match */
export function opponentsOf({ seat, seats }) {
  return listed(seats.map(({ name }, index) => index + 1 !== seat && name));
}

/**
 * Whether the seat that it is given for has a game to look at.
 * @param {Api.Match} match
 */
export function isPlayed({ stage, seat, seats }) {
  const hasDeclined = ["declined", "unanswered"].includes(seats[seat - 1].presence);
  return ["playing", "over"].includes(stage) && !hasDeclined;
}

/** @param {Pick<Api.GameSummary, "match" | "to_move" | "your_turn">} game */
function turnInWords({ match, to_move, your_turn }) {
  if (your_turn) return say("match_calls_you", { inviting: match?.stage === "inviting" });
  const awaited = match?.seats.filter((it) => it.member === to_move || it.presence === "invited");
  return say("match_waits_for", { names: listed(awaited?.map(({ name }) => name) ?? []) });
}

/** @param {Pick<Api.GameSummary, "match" | "to_move" | "your_turn">} game */
export function turnNote(game) {
  const due = game.match?.due;
  return [
    h(game.your_turn ? "strong" : "span", "whose-turn", turnInWords(game)),
    due && h("small", "due", say("match_due", { at: moment(due) })),
  ];
}

/**
 * Who has left it during play.
 * @param {Api.Match} match
 */
export function departures({ seats }) {
  const left = seats.filter((it) => ["resigned", "removed", "timed_out"].includes(it.presence));
  return sentences(...left.map(({ name, presence }) => say("match_left_by", { name, presence })));
}

/**
 * Hands over the match whenever it may have changed, with the moves since `shown` as its steps.
 * @param {() => Game} shown
 * @param {(game: Game) => unknown} show
 * @param {AbortSignal} signal
 */
export function followMatch(shown, show, signal) {
  const look = keptFresh(async () => {
    const game = await call("GET /api/games/{id}", { id: shown().id, after: shown().turn });
    if (signal.aborted) return;
    await show(game);
    if (game.status !== "open" && !signal.aborted) await dismissNoticesOf(game.id);
  }, signal);
  onLive("game", ({ id }) => id === shown().id && look(), signal);
  onLive("hello", look, signal);
  onLive("reset", look, signal);
  // It may have changed between its loading and now.
  look();
}
