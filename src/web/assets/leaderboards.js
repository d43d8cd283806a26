// The club table, each game's leaderboard, and the results that were voided.

import { Refusal, get, path, post, withQuery } from "./api.js";
import { ask } from "./dialogs.js";
import { h } from "./dom.js";
import { field, sideBySide } from "./forms.js";
import { toast } from "./messages.js";
import {
  actions,
  badge,
  button,
  heading,
  linkButton,
  memberLink,
  paged,
  row,
  rows,
  table,
  tabs,
} from "./parts.js";
import { go, me, refresh } from "./session.js";
import { day, figure, moment } from "./words.js";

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

/** @type {Page} */
export async function leaderboardPage({ params, query }) {
  const name = params[0] || "club";
  if (!Object.hasOwn(LEADERBOARDS, name))
    throw new Refusal({ code: "not_found", message: "There is no such leaderboard." });
  const { title, about, columns } = LEADERBOARDS[name];
  const period = { since: query.get("since"), until: query.get("until") };
  const isLimited = Boolean(period.since || period.until);
  const list = await paged(
    withQuery(path`leaderboards/${name}`, period),
    `No ranked games were played${isLimited ? " on these dates" : " yet"}.`,
    (/** @type {Standing[]} */ standings) => standingsTable(title, columns, standings),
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
    h("p", "muted", about),
    list,
    actions(
      isLimited && linkButton("All time", `#/leaderboards/${name}`),
      linkButton("Void results", "#/void", { kind: "quiet" }),
    ),
  );
}

/**
 * @param {string} title
 * @param {Record<string, string>} columns
 * @param {Standing[]} standings
 */
function standingsTable(title, columns, standings) {
  /** @param {Standing} standing */
  const isMine = (standing) => standing.member === me().id;
  /** @type {import("./parts.js").Column<Standing>[]} */
  const figures = Object.entries(columns).map(([name, label]) => [
    label,
    (standing) => figure(standing[name]),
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
function periodInWords({ since, until }) {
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

/** @type {Page} */
export async function voidResultsPage() {
  /** @param {VoidResult} result */
  const line = ({ id, game, member, reason, voided_by, voided_at }) =>
    row({
      title: `${game === "tournament" ? "Tournament" : `${LEADERBOARDS[game].title} game`} ${id}, played by ${member}`,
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

/**
 * @param {string} address Of a game or a tournament.
 * @param {{ranked: boolean, void_reason: string | null}} result
 */
export function voidButton(address, { ranked, void_reason }) {
  const fields = field(
    "Reason",
    "reason",
    { required: true },
    "It stays on record, for every member to see.",
  );
  const askWhy = () =>
    ask(
      "Void this result?",
      { fields, submit: "Void the result", kind: "danger" },
      async (answers) => {
        await post(`${address}/void`, { reason: answers.text("reason") });
        toast("The result is void, and the standings follow.");
        refresh();
      },
    );
  return me().admin && ranked && void_reason === null && button("Void", askWhy, { kind: "wary" });
}

/** @param {{ranked: boolean, void_reason: string | null}} result */
export function rankingInWords({ ranked, void_reason }) {
  return void_reason === null ? (ranked ? "Ranked" : "Practice") : `Void: ${void_reason}`;
}
