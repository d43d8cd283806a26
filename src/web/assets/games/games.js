// The choice of games, the open ones, and the history.

import { withQuery } from "../client/addresses.js";
import { wholeList } from "../client/api.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import {
  badge,
  emblem,
  heading,
  linkButton,
  paged,
  row,
  rows,
  section,
  tabs,
} from "../ui/parts.js";
import { moment } from "../words/figures.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";
import { outcomeBadge, rankingInWords } from "./counting.js";
import { KINDS } from "./game-kinds.js";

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
export async function playPage() {
  const open = await wholeList("GET /api/games", { open: true });
  return h(
    "div",
    "stack",
    heading(say("play_section"), { tools: linkButton(say("history_label"), "#/games") }),
    h(
      "div",
      "game-cards",
      Object.entries(KINDS).map(([name, kind]) =>
        gameCard(
          name,
          kind,
          open.some(({ game }) => game === name),
        ),
      ),
      gameCard("tournaments", {
        title: say("tournaments_label"),
        icon: "cup",
        pitch: say("tournaments_pitch"),
      }),
    ),
    open.length > 0 && section(say("open_games_label"), gameRows(open)),
  );
}

/** @type {Page} */
export async function historyPage({ query }) {
  const [member, game] = [query.get("member"), query.get("game")];
  const list = await paged(
    "GET /api/games",
    { member, game },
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
    }),
    tabs(
      say("games_label"),
      filters.map(([name, title]) => [title, withQuery("#/games", { member, game: name })]),
      withQuery("#/games", { member, game }),
    ),
    list,
  );
}

/** @param {Api.GameSummary[]} games */
export function gameRows(games) {
  return rows(
    games.map((game) => {
      const kind = KINDS[game.game];
      const isOpen = game.status === "open";
      return row({
        href: isOpen ? `#/games/${game.id}` : `#/games/${game.id}/replay`,
        lead: h("span", `for-${game.game}`, emblem(kind.icon)),
        title: [
          kind.title,
          " ",
          outcomeBadge(game.status),
          " ",
          game.void_reason === null
            ? !game.ranked && badge(rankingInWords(game))
            : badge(say("void_badge"), "bad"),
        ],
        note: dotted(
          moment(game.changed_at),
          isOpen ? say("moves_so_far", { moves: game.turn }) : kind.result(game),
        ),
      });
    }),
  );
}
