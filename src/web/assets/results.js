// The results behind the figures of the leaderboards, and those that were voided.

import { get, path, withQuery } from "./api.js";
import { outcomeBadge, voidButton } from "./counting.js";
import { h } from "./dom.js";
import { LEADERBOARDS, leaderboardCalled, periodInWords, periodOf } from "./leaderboards.js";
import { actions, badge, heading, linkButton, paged, row, rows } from "./parts.js";
import { me } from "./session.js";
import { counted, figure, moment } from "./words.js";

/** @param {{game: string, id: number}} result */
function nameOf({ game, id }) {
  return game === "tournament" ? `Tournament ${id}` : `${LEADERBOARDS[game].title} game ${id}`;
}

/** @type {Page} */
export async function resultsPage({ query }) {
  const [game, member, field] = ["game", "member", "figure"].map((name) => query.get(name));
  const board = leaderboardCalled(game ?? "club");
  const period = periodOf(query);
  const wanted = { game, member, ...period };
  const list = await paged(
    withQuery("results", { ...wanted, figure: field }),
    "There are no such results.",
    (/** @type {RankedResult[]} */ results) => rows(results.map((it) => resultRow(it, !member))),
  );
  /** @type {Member | null} */
  const player = member ? await get(path`members/${member}`) : null;
  const facts = [game && board.title, field && board.columns[field], periodInWords(period)];
  return h(
    "div",
    "stack",
    heading(player ? `Results of ${player.name}` : "Results", {
      back: ["Leaderboards", withQuery(`#/leaderboards/${game ?? "club"}`, period)],
      note: facts.filter(Boolean).join(" · "),
    }),
    list,
    field && actions(linkButton("All their results in this game", withQuery("#/results", wanted))),
  );
}

/**
 * @param {RankedResult} result
 * @param {boolean} namesPlayer
 */
function resultRow(result, namesPlayer) {
  const { id, game, member, name, status, in_play, void_reason } = result;
  const address = `${game === "tournament" ? "tournaments" : "games"}/${id}`;
  const href = game === "tournament" || in_play ? `#/${address}` : `#/${address}/replay`;
  const isHidden = in_play && member !== me().id;
  const facts = [namesPlayer && name, scoreInWords(result)];
  return row({
    title: [
      isHidden ? nameOf(result) : h("a", { href }, nameOf(result)),
      " ",
      outcomeBadge(status),
      " ",
      void_reason !== null && badge("Void", "bad"),
    ],
    note: [
      h("div", "", facts.filter(Boolean).join(" · ")),
      h("div", "", moment(result.started_at)),
      void_reason ?? explained(result),
    ],
    end: voidButton(
      address,
      { ranked: true, void_reason },
      `${nameOf(result).toLowerCase()} of ${name}`,
    ),
  });
}

/** @param {RankedResult} result */
function scoreInWords({ score, moves }) {
  if (moves === null) return `${counted(score ?? 0, "round")} won`;
  const scored = score === null ? "No score" : `Score\u00a0${figure(score)}`;
  return `${scored} after ${counted(moves, "move")}`;
}

/** @param {RankedResult} result */
function explained({ helped, in_play }) {
  if (helped) return "It took a hint or an undo there, and went on as practice.";
  return in_play && "Still in play: it counts at what resigning would score.";
}

/** @type {Page} */
export async function voidResultsPage() {
  /** @param {VoidResult} result */
  const line = ({ member, reason, voided_by, voided_at, ...result }) =>
    row({
      title: `${nameOf(result)}, played by ${member}`,
      note: [h("div", "", reason), `Voided by ${voided_by} on ${moment(voided_at)}`],
    });
  return h(
    "div",
    "stack",
    heading("Void results", {
      back: ["Leaderboards", "#/leaderboards"],
      note: "These count in no table.",
    }),
    await paged("void-results", "No result is void.", (/** @type {VoidResult[]} */ results) =>
      rows(results.map(line)),
    ),
  );
}
