// The ranking of one day's deal.

import { withQuery } from "../client/addresses.js";
import { call } from "../client/api.js";
import { h } from "../ui/dom.js";
import { actions, heading, linkButton, paged } from "../ui/parts.js";
import { day, figure } from "../words/figures.js";
import { say } from "../words/say.js";
import { figureLink, leaderboardCalled, leaderboardTabs, standingsTable } from "./leaderboards.js";

const DAY_MS = 86_400_000;

/**
 * @param {string} date
 * @param {number} days
 */
function later(date, days) {
  return new Date(Date.parse(date) + days * DAY_MS).toJSON()?.slice(0, 10);
}

/** @type {Page} */
export async function dailyTablePage({ params: [game], query }) {
  const title = say("daily_title", { game: leaderboardCalled(game).title });
  const [inUse, deals] = await Promise.all([
    call("GET /api/leaderboards-in-use", {}),
    call("GET /api/daily-deals", {}),
  ]);
  const today = deals[0].day;
  const date = query.get("day") ?? today;
  const period = { since: date, until: date, season: null, all: null };
  /** @type {import("./leaderboards.js").Column[]} */
  const figures = [
    [
      say("score_label"),
      (standing) => figureLink("club", standing, "score", period),
      "number lead",
    ],
    [say("moves_label"), ({ moves }) => figure(moves ?? null), "number"],
    [say("streak_label"), ({ streak }) => figure(streak ?? null), "number"],
  ];
  const list = await paged(
    "GET /api/leaderboards/{game}",
    { game, daily: date },
    say("nobody_took_the_deal"),
    (standings) => standingsTable(title, figures, standings),
  );
  const address = `#/leaderboards/${game}/daily`;
  const isUntaken = date === today && deals.some((deal) => deal.game === game && deal.id === null);
  return h(
    "div",
    "stack",
    heading(say("leaderboards_label"), { note: day(date) }),
    leaderboardTabs(inUse, address),
    h("p", "muted", say("about_daily_table")),
    list,
    actions(
      isUntaken && linkButton(say("take_the_daily_deal"), `#/daily/${game}`, { kind: "primary" }),
      linkButton(say("day_before_label"), withQuery(address, { day: later(date, -1) })),
      date < today &&
        linkButton(say("day_after_label"), withQuery(address, { day: later(date, 1) })),
    ),
  );
}
