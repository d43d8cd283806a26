// The choice of games, the open ones, and the history.

import { getAll, withQuery } from "./api.js";
import { outcomeBadge, rankingInWords } from "./counting.js";
import { h } from "./dom.js";
import { KINDS } from "./game-kinds.js";
import { icon } from "./icons.js";
import { badge, emblem, heading, linkButton, paged, row, rows, section, tabs } from "./parts.js";
import { counted, moment } from "./words.js";

/**
 * @param {string} name
 * @param {{title: string, icon: import("./icons.js").IconName, pitch: string}} game
 * @param {boolean} [isOpen]
 */
function gameCard(name, game, isOpen) {
  return h(
    "a",
    { class: `game-card card for-${name}`, href: `#/${name}` },
    h("span", "emblem", icon(game.icon)),
    h("h2", "", game.title),
    h("p", "muted", game.pitch),
    isOpen && badge("Continue", "warn"),
  );
}

/** @type {Page} */
export async function playPage() {
  /** @type {GameSummary[]} */
  const open = await getAll("games?open=true");
  return h(
    "div",
    "stack",
    heading("Play", { tools: linkButton("History", "#/games") }),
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
        title: "Tournaments",
        icon: "cup",
        pitch: "Many rounds of cards in a moment.",
      }),
    ),
    open.length > 0 && section("Open games", gameRows(open)),
  );
}

/** @type {Page} */
export async function historyPage({ query }) {
  const [member, game] = [query.get("member"), query.get("game")];
  const list = await paged(withQuery("games", { member, game }), "No games yet.", gameRows);
  const filters = [["", "All"], ...Object.entries(KINDS).map(([name, kind]) => [name, kind.title])];
  return h(
    "div",
    "stack",
    heading(member ? `Games of ${member}` : "My games", { back: ["All games", "#/play"] }),
    tabs(
      "Games",
      filters.map(([name, title]) => [title, withQuery("#/games", { member, game: name })]),
      filters.find(([name]) => name === game)?.[1] ?? "All",
    ),
    list,
  );
}

/** @param {GameSummary[]} games */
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
            : badge("Void", "bad"),
        ],
        note: `${moment(game.changed_at)} · ${isOpen ? counted(game.turn, "move") : kind.result(game)}`,
      });
    }),
  );
}
