// The club table, and each game's leaderboard.

import { withQuery } from "../client/addresses.js";
import { Refusal, call, wholeList } from "../client/api.js";
import { go, may, me } from "../client/session.js";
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
import { figure } from "../words/figures.js";
import { dotted, sentences } from "../words/lists.js";
import { standingLabels } from "../words/namesakes.js";
import { say } from "../words/say.js";
import { filterOf, periodInWords, periodOf } from "./periods.js";

/** @typedef {keyof Api.OwnColumns | "score" | "games"} Figure A field of a standing. */
/** @typedef {Partial<Record<Figure, string>>} Headings */
/** @typedef {import("../ui/parts.js").Column<Api.Standing>} Column */

/** @type {Record<string, {title: string, about: string, columns: Headings}>} */
export const LEADERBOARDS = {
  club: {
    title: say("club_table_tab"),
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
  matches: {
    title: say("matches_label"),
    about: say("about_matches_table"),
    columns: {
      score: say("rating_label"),
      wins: say("wins_label"),
      draws: say("draws_label"),
      losses: say("losses_label"),
    },
  },
};

/** @type {import("../ui/parts.js").Column<{rank: number}>} */
export const rankColumn = [
  say("rank_label"),
  ({ rank }) => h("span", `rank rank-${rank}`, rank),
  "narrow",
];

/** @typedef {import("./periods.js").Period} Period */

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
  const href =
    board === "matches"
      ? withQuery("#/games", { member: standing.member, matches: true })
      : withQuery("#/results", { member: standing.member, ...behind, ...period });
  return h("a", { href, class: "figure" }, figure(value));
}

/** @type {Page} */
export async function leaderboardPage({ params, query }) {
  const name = params[0] || "club";
  const { title, about } = leaderboardCalled(name);
  const [inUse, seasons] = await Promise.all([
    call("GET /api/leaderboards-in-use", {}),
    wholeList("GET /api/seasons", { brief: true }),
  ]);
  const chosen = periodOf(query);
  const current = seasons.find(({ status }) => status === "current");
  const period = Object.values(chosen).some(Boolean)
    ? chosen
    : { ...chosen, season: current?.name ?? null };
  const isLimited = Object.values(filterOf(period)).some(Boolean);
  /** @type {Column[]} */
  const figures = figuresOf(name).map(([column, label]) => [
    label,
    (standing) => figureLink(name, standing, column, period),
    column === "score" ? "number lead" : "number",
  ]);
  const list = await paged(
    "GET /api/leaderboards/{game}",
    { game: name, ...filterOf(period) },
    isLimited ? say("no_games_on_dates") : say("no_games_so_far"),
    (standings) => standingsTable(title, figures, standings),
  );
  const season = seasons.find((it) => it.name === period.season);
  const address = `#/leaderboards/${name}`;
  return h(
    "div",
    "stack",
    heading(say("leaderboards_label"), {
      note: dotted(periodInWords(period), season && periodInWords(season)),
      tools: button(say("dates_label"), () => chooseDates(name, period), { icon: "calendar" }),
    }),
    leaderboardTabs(inUse, withQuery(address, chosen), chosen),
    h("p", "muted", sentences(about, say("figures_are_links"))),
    list,
    actions(
      isLimited &&
        linkButton(say("all_time_label"), withQuery(address, { all: current && "time" })),
      (seasons.length > 0 || may("set_seasons")) &&
        linkButton(say("seasons_label"), "#/seasons", { kind: "quiet" }),
      name !== "matches" &&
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
 * @param {Api.LeaderboardInUse[]} inUse
 * @param {string} address That of this page.
 * @param {Period} [period]
 */
export function leaderboardTabs(inUse, address, period) {
  /** @type {(daily: boolean) => string[]} */
  const names = (daily) =>
    Object.keys(LEADERBOARDS).filter((name) =>
      inUse.some((it) => it.game === name && it.daily === daily),
    );
  /** @type {[string, string][]} */
  const lasting = names(false).map((game) => [
    LEADERBOARDS[game].title,
    withQuery(`#/leaderboards/${game}`, { ...period }),
  ]);
  /** @type {[string, string][]} */
  const daily = names(true).map((game) => [
    say("daily_title", { game: LEADERBOARDS[game].title }),
    `#/leaderboards/${game}/daily`,
  ]);
  return tabs(say("leaderboards_label"), [...lasting, ...daily], address);
}

/**
 * @param {string} title
 * @param {Column[]} figures
 * @param {Api.Standing[]} standings
 */
export function standingsTable(title, figures, standings) {
  const nameOf = standingLabels(standings);
  /** @param {Api.Standing} standing */
  const isMine = (standing) => standing.member === me().id;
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
    go(
      withQuery(`#/leaderboards/${name}`, {
        ...period,
        all: period.since || period.until ? null : "time",
      }),
    );
  });
}
