// The club table, and each game's leaderboard.

import { Refusal, get, path, withQuery } from "./api.js";
import { ask } from "./dialogs.js";
import { h } from "./dom.js";
import { field, sideBySide } from "./forms.js";
import {
  actions,
  badge,
  button,
  heading,
  linkButton,
  memberLink,
  paged,
  table,
  tabs,
} from "./parts.js";
import { go, me } from "./session.js";
import { day, figure } from "./words.js";

/** @type {Record<string, {title: string, about: string, columns: Record<string, string>}>} */
export const LEADERBOARDS = {
  club: {
    title: "Club",
    about: "In each game: one point for playing, and one for every member ranked below you.",
    columns: {
      score: "Points",
      puzzle: "Puzzle",
      mastermind: "Mastermind",
      poker: "Poker",
      goose: "Goose",
      tournament: "Tournaments",
    },
  },
  puzzle: {
    title: "Puzzle",
    about: "Ranked by the best score of a game that is over.",
    columns: { score: "Best score", games: "Games", wins: "Wins", fewest_moves: "Fewest moves" },
  },
  mastermind: {
    title: "Mastermind",
    about: "Ranked by total points: a win scores 11 minus its tries.",
    columns: { score: "Points", games: "Games", wins: "Wins", mean_tries: "Mean tries" },
  },
  poker: {
    title: "Poker",
    about: "Ranked by net chips.",
    columns: { score: "Chips", games: "Hands", wins: "Wins", draws: "Draws" },
  },
  goose: {
    title: "Goose",
    about: "Ranked by wins on the classic board.",
    columns: { score: "Wins", games: "Games", best_score: "Best score" },
  },
  tournament: {
    title: "Tournaments",
    about: "Ranked by tournaments won.",
    columns: { score: "Won", drawn: "Drawn", lost: "Lost", rounds_won: "Rounds won" },
  },
};

/** @type {import("./parts.js").Column<{rank: number}>} */
export const rankColumn = ["Rank", ({ rank }) => h("span", `rank rank-${rank}`, rank), "narrow"];

/** @typedef {{since: string | null, until: string | null}} Period */

/** @param {string} name */
export function leaderboardCalled(name) {
  if (Object.hasOwn(LEADERBOARDS, name)) return LEADERBOARDS[name];
  throw new Refusal({ code: "not_found", message: "There is no such leaderboard." });
}

/** @param {URLSearchParams} query */
export function periodOf(query) {
  return { since: query.get("since"), until: query.get("until") };
}

/**
 * One figure of a standing, which leads to the results behind it.
 * @param {string} board
 * @param {Standing} standing
 * @param {string} column
 * @param {Period} [period]
 */
export function figureLink(board, standing, column, period) {
  if (standing[column] === null) return figure(null);
  // The club table's columns are games, whose points rest on all that was played in them.
  const behind =
    board === "club"
      ? { game: Object.hasOwn(LEADERBOARDS, column) ? column : null, figure: null }
      : { game: board, figure: column };
  const href = withQuery("#/results", { member: standing.member, ...behind, ...period });
  return h("a", { href, class: "figure" }, figure(standing[column]));
}

/** @type {Page} */
export async function leaderboardPage({ params, query }) {
  const name = params[0] || "club";
  const { title, about } = leaderboardCalled(name);
  const period = periodOf(query);
  const isLimited = Boolean(period.since || period.until);
  const list = await paged(
    withQuery(path`leaderboards/${name}`, period),
    `No ranked games were played${isLimited ? " on these dates" : " yet"}.`,
    (/** @type {Standing[]} */ standings) => standingsTable(name, period, standings),
  );
  return h(
    "div",
    "stack",
    heading("Leaderboards", {
      note: periodInWords(period),
      tools: button("Dates", () => chooseDates(name, period), { icon: "calendar" }),
    }),
    tabs(
      "Leaderboards",
      Object.entries(LEADERBOARDS).map(([game, board]) => [
        board.title,
        withQuery(`#/leaderboards/${game}`, period),
      ]),
      title,
    ),
    h("p", "muted", `${about} Each figure leads to the results behind it.`),
    list,
    actions(
      isLimited && linkButton("All time", `#/leaderboards/${name}`),
      linkButton(
        "Latest results",
        withQuery("#/results", { game: name === "club" ? null : name, ...period }),
        { kind: "quiet" },
      ),
      linkButton("Void results", "#/void", { kind: "quiet" }),
    ),
  );
}

/**
 * @param {string} board
 * @param {Period} period
 * @param {Standing[]} standings
 */
function standingsTable(board, period, standings) {
  const { title, columns } = LEADERBOARDS[board];
  /** @param {Standing} standing */
  const isMine = (standing) => standing.member === me().id;
  /** @type {import("./parts.js").Column<Standing>[]} */
  const figures = Object.entries(columns).map(([name, label]) => [
    label,
    (standing) => figureLink(board, standing, name, period),
    name === "score" ? "number lead" : "number",
  ]);
  return table(
    `${title} standings`,
    [
      rankColumn,
      [
        "Member",
        (standing) => [
          memberLink(standing.member, standing.name),
          " ",
          isMine(standing) && badge("You", "good"),
        ],
        "name",
      ],
      ...figures,
    ],
    standings,
    isMine,
  );
}

/** @param {Period} period */
export function periodInWords({ since, until }) {
  if (since && until) return `${day(since)} to ${day(until)}`;
  return (since && `Since ${day(since)}`) || (until && `Until ${day(until)}`) || "All time";
}

/**
 * @param {string} name
 * @param {Period} period
 */
function chooseDates(name, { since, until }) {
  const fields = [
    sideBySide(
      field("From", "since", { type: "date", value: since }),
      field("To", "until", { type: "date", value: until }),
    ),
    h("small", "muted", "Both days count, and either may be left empty."),
  ];
  return ask("Choose the dates", { fields, submit: "Show" }, async (answers) => {
    const address = withQuery(`leaderboards/${name}`, {
      since: answers.text("since"),
      until: answers.text("until"),
    });
    // Asked here first, so that dates that the server refuses can be corrected in the form.
    await get(withQuery(address, { limit: 1 }));
    go(`#/${address}`);
  });
}
