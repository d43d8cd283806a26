// The club table, and each game's leaderboard.

import { withQuery } from "../client/addresses.js";
import { Refusal, call } from "../client/api.js";
import { go, me } from "../client/session.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field, sideBySide } from "../ui/forms.js";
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
} from "../ui/parts.js";
import { day, figure } from "../words/figures.js";
import { sentences } from "../words/lists.js";
import { standingLabels } from "../words/namesakes.js";
import { say } from "../words/say.js";

/** @typedef {keyof Api.OwnColumns | "score" | "games"} Figure A field of a standing. */
/** @typedef {Partial<Record<Figure, string>>} Headings */

/** @type {Record<string, {title: string, about: string, columns: Headings}>} */
export const LEADERBOARDS = {
  club: {
    title: say("club_label"),
    about: say("about_club_table"),
    columns: {
      score: say("points_label"),
      puzzle: say("puzzle_label"),
      mastermind: say("mastermind_title"),
      poker: say("poker_title"),
      goose: say("goose_label"),
      tournament: say("tournaments_label"),
    },
  },
  puzzle: {
    title: say("puzzle_label"),
    about: say("about_puzzle_table"),
    columns: {
      score: say("best_score_label"),
      games: say("games_label"),
      wins: say("wins_label"),
      fewest_moves: say("fewest_moves_label"),
    },
  },
  mastermind: {
    title: say("mastermind_title"),
    about: say("about_mastermind_table"),
    columns: {
      score: say("points_label"),
      games: say("games_label"),
      wins: say("wins_label"),
      mean_tries: say("mean_tries_label"),
    },
  },
  poker: {
    title: say("poker_title"),
    about: say("about_poker_table"),
    columns: {
      score: say("chips_label"),
      games: say("hands_label"),
      wins: say("wins_label"),
      draws: say("draws_label"),
    },
  },
  goose: {
    title: say("goose_label"),
    about: say("about_goose_table"),
    columns: {
      score: say("wins_label"),
      games: say("games_label"),
      best_score: say("best_score_label"),
    },
  },
  tournament: {
    title: say("tournaments_label"),
    about: say("about_tournament_table"),
    columns: {
      score: say("won_label"),
      drawn: say("drawn_label"),
      lost: say("lost_label"),
      rounds_won: say("rounds_won_label"),
    },
  },
};

/** @type {import("../ui/parts.js").Column<{rank: number}>} */
export const rankColumn = [
  say("rank_label"),
  ({ rank }) => h("span", `rank rank-${rank}`, rank),
  "narrow",
];

/** @typedef {{since: string | null, until: string | null}} Period */

/** @param {string} name */
export function leaderboardCalled(name) {
  if (Object.hasOwn(LEADERBOARDS, name)) return LEADERBOARDS[name];
  throw new Refusal({ code: "not_found", message: say("no_leaderboard_at_address") });
}

/**
 * Each figure of a leaderboard, with its heading.
 * @param {string} board
 */
export function figuresOf(board) {
  return /** @type {[Figure, string][]} */ (Object.entries(LEADERBOARDS[board].columns));
}

/** @param {URLSearchParams} query */
export function periodOf(query) {
  return { since: query.get("since"), until: query.get("until") };
}

/**
 * One figure of a standing, which leads to the results behind it.
 * @param {string} board
 * @param {Api.Standing} standing
 * @param {Figure} column
 * @param {Period} [period]
 */
export function figureLink(board, standing, column, period) {
  const value = standing[column];
  if (typeof value !== "number") return figure(null);
  // The club table's columns are games, whose points rest on all that was played in them.
  const behind =
    board === "club"
      ? { game: Object.hasOwn(LEADERBOARDS, column) ? column : null, figure: null }
      : { game: board, figure: column };
  const href = withQuery("#/results", { member: standing.member, ...behind, ...period });
  return h("a", { href, class: "figure" }, figure(value));
}

/** @type {Page} */
export async function leaderboardPage({ params, query }) {
  const name = params[0] || "club";
  const { about } = leaderboardCalled(name);
  const period = periodOf(query);
  const isLimited = Boolean(period.since || period.until);
  const list = await paged(
    "GET /api/leaderboards/{game}",
    { game: name, ...period },
    isLimited ? say("no_games_on_dates") : say("no_games_so_far"),
    (standings) => standingsTable(name, period, standings),
  );
  return h(
    "div",
    "stack",
    heading(say("leaderboards_label"), {
      note: periodInWords(period),
      tools: button(say("dates_label"), () => chooseDates(name, period), { icon: "calendar" }),
    }),
    tabs(
      say("leaderboards_label"),
      Object.entries(LEADERBOARDS).map(([game, board]) => [
        board.title,
        withQuery(`#/leaderboards/${game}`, period),
      ]),
      withQuery(`#/leaderboards/${name}`, period),
    ),
    h("p", "muted", sentences(about, say("figures_are_links"))),
    list,
    actions(
      isLimited && linkButton(say("all_time_label"), `#/leaderboards/${name}`),
      linkButton(
        say("latest_results_label"),
        withQuery("#/results", { game: name === "club" ? null : name, ...period }),
        { kind: "quiet" },
      ),
      linkButton(say("void_results_label"), "#/void", { kind: "quiet" }),
    ),
  );
}

/**
 * @param {string} board
 * @param {Period} period
 * @param {Api.Standing[]} standings
 */
function standingsTable(board, period, standings) {
  const nameOf = standingLabels(standings);
  const { title } = LEADERBOARDS[board];
  /** @param {Api.Standing} standing */
  const isMine = (standing) => standing.member === me().id;
  /** @type {import("../ui/parts.js").Column<Api.Standing>[]} */
  const figures = figuresOf(board).map(([name, label]) => [
    label,
    (standing) => figureLink(board, standing, name, period),
    name === "score" ? "number lead" : "number",
  ]);
  return table(
    say("standings_of_game", { game: title }),
    [
      rankColumn,
      [
        say("member_label"),
        (standing) => [
          memberLink(standing.member, nameOf(standing)),
          " ",
          isMine(standing) && badge(say("you_label"), "good"),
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
  if (since && until) return say("period_between", { since: day(since), until: day(until) });
  return (
    (since && say("period_since", { day: day(since) })) ||
    (until && say("period_until", { day: day(until) })) ||
    say("all_time_label")
  );
}

/**
 * @param {string} name
 * @param {Period} period
 */
function chooseDates(name, { since, until }) {
  const fields = [
    sideBySide(
      field(say("first_day_label"), "since", { type: "date", value: since }),
      field(say("last_day_label"), "until", { type: "date", value: until }),
    ),
    h("small", "muted", say("period_help")),
  ];
  return ask(say("choose_the_dates"), { fields, submit: say("show_label") }, async (answers) => {
    const period = { since: answers.optional("since"), until: answers.optional("until") };
    // Asked here first, so that dates that the server refuses can be corrected in the form.
    await call("GET /api/leaderboards/{game}", { game: name, ...period, limit: 1 });
    go(withQuery(`#/leaderboards/${name}`, period));
  });
}
