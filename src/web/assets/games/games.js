// The choice of games, the open ones, and the history.

import { withQuery } from "../client/addresses.js";
import { call, wholeList } from "../client/api.js";
import { keptFresh, onLive } from "../client/live.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import {
  actions,
  badge,
  button,
  emblem,
  heading,
  linkButton,
  livePart,
  paged,
  row,
  rows,
  section,
  tabs,
} from "../ui/parts.js";
import { moment } from "../words/figures.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";
import { isOrdinary, outcomeBadge, rankingInWords } from "./counting.js";
import { inviteMembers } from "./dealing.js";
import { KINDS } from "./game-kinds.js";
import { isPlayed, opponentsOf, turnNote } from "./matches.js";

/**
 * @param {string} name
 * @param {{title: string, icon: import("../ui/icons.js").IconName, pitch: string}} game
 * @param {boolean} [isOpen]
 */
function gameCard(name, game, isOpen) {
  return h(
    "a",
    { class: `game-card card for-${name}`, href: `#/${name}` },
    h("span", "emblem", icon(game.icon)),
    h("h2", "", game.title),
    h("p", "muted", game.pitch),
    isOpen && badge(say("continue_label"), "warn"),
  );
}

/** @type {Page} */
export async function playPage({ signal }) {
  const [awaiting, others] = [livePart(), livePart()];
  async function update() {
    const open = await wholeList("GET /api/games", { open: true });
    const [mine, rest] = [true, false].map((it) =>
      open.filter(({ your_turn }) => your_turn === it),
    );
    awaiting.show(mine, () => mine.length > 0 && section(say("your_turn_label"), gameRows(mine)));
    others.show(rest, () => rest.length > 0 && section(say("open_games_label"), gameRows(rest)));
    return open;
  }
  const look = keptFresh(update, signal);
  for (const kind of /** @type {const} */ (["game", "hello", "reset"])) onLive(kind, look, signal);
  const [open, deals] = await Promise.all([update(), call("GET /api/daily-deals", {})]);
  return h(
    "div",
    "stack",
    heading(say("play_section"), { tools: linkButton(say("history_label"), "#/games") }),
    awaiting.element,
    h(
      "div",
      "game-cards",
      Object.entries(KINDS).map(([name, kind]) =>
        gameCard(
          name,
          kind,
          open.filter(isOrdinary).some(({ game }) => game === name),
        ),
      ),
      gameCard("tournaments", {
        title: say("tournaments_label"),
        icon: "cup",
        pitch: say("tournaments_pitch"),
      }),
    ),
    section(say("play_together_label"), rows(deals.map(dailyRow)), actions(invitations())),
    others.element,
  );
}

function invitations() {
  const kinds = /** @type {[Api.GameName, GameKind][]} */ (Object.entries(KINDS));
  return kinds
    .filter(([, kind]) => kind.opponents)
    .map(([name, kind]) =>
      button(say("invite_title", { game: kind.title }), () => inviteMembers(name, kind), {
        icon: "people",
      }),
    );
}

/** @param {Api.DailyDeal} deal */
function dailyRow({ game, status, streak }) {
  return row({
    href: `#/daily/${game}`,
    lead: h("span", `for-${game}`, emblem("calendar")),
    title: [say("daily_title", { game: KINDS[game].title }), " ", status && outcomeBadge(status)],
    note: streak > 1 ? say("days_in_a_row", { days: streak }) : say("daily_pitch"),
  });
}

/** @type {Page} */
export async function historyPage({ query }) {
  const [member, game] = [query.get("member"), query.get("game")];
  const matches = query.has("matches") || null;
  const list = await paged(
    "GET /api/games",
    { member, game, matches: matches ?? undefined },
    say("no_games_in_history"),
    gameRows,
  );
  const filters = [
    ["", say("all_label")],
    ...Object.entries(KINDS).map(([name, kind]) => [name, kind.title]),
  ];
  return h(
    "div",
    "stack",
    heading(member ? say("games_of_member", { member }) : say("my_games_label"), {
      back: [say("all_games_label"), "#/play"],
      note: matches && say("matches_label"),
    }),
    tabs(
      say("games_label"),
      filters.map(([name, title]) => [
        title,
        withQuery("#/games", { member, game: name, matches }),
      ]),
      withQuery("#/games", { member, game, matches }),
    ),
    list,
  );
}

/** @param {Api.GameSummary[]} games */
export function gameRows(games) {
  return rows(games.map((game) => (game.match ? matchRow(game, game.match) : soloRow(game))));
}

/**
 * @param {Api.GameSummary} game
 * @param {{href: string, title: string, outcome: Child, note: Child}} words
 */
function gameRow(game, { href, title, outcome, note }) {
  const counting =
    game.void_reason === null
      ? !game.ranked && badge(rankingInWords(game))
      : badge(say("void_badge"), "bad");
  const lead = h("span", `for-${game.game}`, emblem(KINDS[game.game].icon));
  return row({ href, lead, title: [title, " ", outcome, " ", counting], note });
}

/** @param {Api.GameSummary} game */
function soloRow(game) {
  const kind = KINDS[game.game];
  const isOpen = game.status === "open";
  return gameRow(game, {
    href: isOpen ? `#/games/${game.id}` : `#/games/${game.id}/replay`,
    title: game.daily ? say("daily_title", { game: kind.title }) : kind.title,
    outcome: outcomeBadge(game.status),
    note: dotted(
      moment(game.changed_at),
      isOpen ? say("moves_so_far", { moves: game.turn }) : kind.result(game),
    ),
  });
}

/**
 * @param {Api.GameSummary} game
 * @param {Api.Match} match
 */
function matchRow(game, match) {
  const kind = KINDS[game.game];
  const [isOpen, hasPlayed] = [game.status === "open", isPlayed(match)];
  return gameRow(game, {
    href: `#/games/${game.id}`,
    title: say("match_against", { game: kind.title, names: opponentsOf(match) }),
    outcome: !isOpen && (hasPlayed ? outcomeBadge(game.status) : badge(say("not_played_badge"))),
    note: isOpen ? turnNote(game) : dotted(moment(game.changed_at), hasPlayed && kind.result(game)),
  });
}
