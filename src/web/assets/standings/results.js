// The results behind the figures of the leaderboards, and those that were voided.

import { withQuery } from "../client/addresses.js";
import { call } from "../client/api.js";
import { outcomeBadge, voidButton } from "../games/counting.js";
import { h } from "../ui/dom.js";
import { actions, badge, heading, linkButton, paged, row, rows } from "../ui/parts.js";
import { moment } from "../words/figures.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";
import { LEADERBOARDS, figuresOf, leaderboardCalled } from "./leaderboards.js";
import { filterOf, periodInWords, periodOf } from "./periods.js";

/** @param {{game: string, id: number}} result */
function nameOf({ game, id }) {
  return game === "tournament"
    ? say("numbered_tournament", { id: String(id) })
    : say("numbered_game", { game: LEADERBOARDS[game].title, id: String(id) });
}

/** @type {Page} */
export async function resultsPage({ query }) {
  const [game, member, field] = ["game", "member", "figure"].map((name) => query.get(name));
  const board = leaderboardCalled(game ?? "club");
  const period = periodOf(query);
  const wanted = { game, member, ...period };
  const list = await paged(
    "GET /api/results",
    { game, member, ...filterOf(period), figure: field },
    say("no_results_match"),
    (results) => rows(results.map((it) => resultRow(it, !member))),
  );
  const player = member ? await call("GET /api/members/{id}", { id: member }) : null;
  const shown = figuresOf(game ?? "club").find(([name]) => name === field);
  const facts = [game && board.title, shown?.[1], periodInWords(period)];
  return h(
    "div",
    "stack",
    heading(player ? say("results_of_member", { name: player.name }) : say("results_label"), {
      back: [say("leaderboards_label"), withQuery(`#/leaderboards/${game ?? "club"}`, period)],
      note: dotted(...facts),
    }),
    list,
    field &&
      actions(linkButton(say("all_their_results_in_this_game"), withQuery("#/results", wanted))),
  );
}

/**
 * @param {Api.RankedResult} result
 * @param {boolean} namesPlayer
 */
function resultRow(result, namesPlayer) {
  const { id, game, name, status, in_play, void_reason } = result;
  const address = `${game === "tournament" ? "tournaments" : "games"}/${id}`;
  const href = game === "tournament" || in_play ? `#/${address}` : `#/${address}/replay`;
  const facts = [namesPlayer && name, scoreInWords(result)];
  return row({
    title: [
      result.can_see ? h("a", { href }, nameOf(result)) : nameOf(result),
      " ",
      outcomeBadge(status),
      " ",
      void_reason !== null && badge(say("void_badge"), "bad"),
    ],
    note: [
      h("div", "", dotted(...facts)),
      h("div", "", moment(result.started_at)),
      void_reason ?? explained(result),
    ],
    end: voidButton(
      game === "tournament" ? "POST /api/tournaments/{id}/void" : "POST /api/games/{id}/void",
      result,
      say("ask_to_void_result", { game, name, id: String(id) }),
    ),
  });
}

/** @param {Api.RankedResult} result */
function scoreInWords({ score, moves }) {
  if (moves === null) return say("result_in_rounds", { rounds: score ?? 0 });
  return score === null
    ? say("no_score_after_moves", { moves })
    : say("score_after_moves", { score, moves });
}

/** @param {Api.RankedResult} result */
function explained({ helped, in_play }) {
  if (helped) return say("result_took_help");
  return in_play && say("result_still_in_play");
}

/** @type {Page} */
export async function voidResultsPage() {
  /** @param {Api.VoidResult} result */
  const line = ({ member, reason, voided_by, voided_at, ...result }) =>
    row({
      title: say("result_and_player", { member, result: nameOf(result) }),
      note: [h("div", "", reason), say("who_voided", { member: voided_by, at: moment(voided_at) })],
    });
  return h(
    "div",
    "stack",
    heading(say("void_results_label"), {
      back: [say("leaderboards_label"), "#/leaderboards"],
      note: say("about_void_results"),
    }),
    await paged("GET /api/void-results", {}, say("no_result_is_void"), (results) =>
      rows(results.map(line)),
    ),
  );
}
