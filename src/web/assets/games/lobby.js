// A match that has not begun: who is invited, and what they have answered.

import { call, isRefusal } from "../client/api.js";
import { refresh } from "../client/session.js";
import { h } from "../ui/dom.js";
import {
  actions,
  badge,
  bullets,
  button,
  heading,
  linkButton,
  livePart,
  row,
  rows,
  section,
} from "../ui/parts.js";
import { moment } from "../words/figures.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";
import { rankingInWords } from "./counting.js";
import { deal } from "./dealing.js";
import { KINDS } from "./game-kinds.js";
import { followMatch, isPlayed, rulesOfMatch } from "./matches.js";

/**
 * @param {Game} first
 * @param {AbortSignal} signal
 */
export function lobby(first, signal) {
  const kind = KINDS[first.game];
  const [seats, tools] = [livePart(), livePart()];
  let shown = first;

  /** @param {Game} game */
  function show(game) {
    const { match } = game;
    if (!match || signal.aborted || game.revision < shown.revision) return;
    if (isPlayed(match)) return refresh();
    shown = game;
    seats.show(match, () =>
      h(
        "div",
        "stack tight",
        h("p", { role: "status" }, standing(game, match)),
        rows(match.seats.map(seatRow)),
      ),
    );
    tools.show([game.can_accept, game.can_decline, match.stage], () =>
      actions(choices(game, match, show)),
    );
  }

  show(first);
  followMatch(() => shown, show, signal);
  return h(
    "div",
    "lobby stack",
    heading(kind.title, {
      back: [say("all_games_label"), "#/play"],
      note: dotted(say("match_label"), rankingInWords(first), first.state.board?.name),
    }),
    seats.element,
    tools.element,
    section(say("how_to_play"), bullets(rulesOfMatch(kind))),
  );
}

/**
 * @param {Game} game
 * @param {Api.Match} match
 */
function standing({ can_accept, can_decline }, { stage, due, seats }) {
  if (stage === "called_off") return say("lobby_called_off");
  if (!can_decline || !due) return say("lobby_without_you");
  return can_accept
    ? say("lobby_invites_you", { name: seats[0].name, at: moment(due) })
    : say("lobby_waits", { at: moment(due) });
}

/**
 * @param {Api.MatchSeat} seat
 * @param {number} place
 */
function seatRow({ name, presence }, place) {
  const tone = presence === "invited" ? "warn" : presence === "accepted" ? "good" : "";
  return row({
    title: name,
    end: badge(say("presence_badge", { presence, host: place === 0 }), tone),
  });
}

/**
 * @param {Game} game
 * @param {Api.Match} match
 * @param {(game: Game) => void} show
 */
function choices({ id, game, can_accept, can_decline }, { stage, seat }, show) {
  /** @param {"POST /api/games/{id}/accept" | "POST /api/games/{id}/decline"} route */
  async function answer(route) {
    try {
      show(await call(route, { id }));
    } catch (error) {
      if (isRefusal(error, "game_over", "conflict")) refresh();
      throw error;
    }
  }
  const refusal = can_accept
    ? say("decline_the_match")
    : say("withdraw_from_match", { host: seat === 1 });
  return [
    can_accept &&
      button(say("accept_the_match"), () => answer("POST /api/games/{id}/accept"), {
        kind: "primary",
        icon: "check",
      }),
    can_decline && button(refusal, () => answer("POST /api/games/{id}/decline"), { kind: "wary" }),
    stage === "called_off" && button(say("invite_again_label"), () => deal(game, { like: id })),
    !can_decline && linkButton(say("all_games_label"), "#/play"),
  ];
}
