// Which page an address stands for.

import { codePage, forgotPage, loginPage, setupPage, signupPage } from "./account/entrance.js";
import { askAhead } from "./client/api.js";
import { latestOfTrip } from "./news/announcing.js";
import { say } from "./words/say.js";

/** @typedef {[RegExp, () => Promise<Page>]} Address A page is fetched when it is first wanted. */
/** @typedef {{label: string, icon: import("./ui/icons.js").IconName, href: string, pages: Address[]}} Section */

/** @type {Address[]} */
export const ENTRANCES = [
  [/^login$/, async () => loginPage],
  [/^signup$/, async () => signupPage],
  [/^setup\/(.+)$/, async () => setupPage],
  [/^code$/, async () => codePage],
  [/^forgot$/, async () => forgotPage],
];

/** It is drawn from what the device keeps, and waits for no server. */
export const DOOR = /^rides\/(\d+)\/door$/;
const TRIP = /^rides\/(\d+)$/;

/** @type {Section[]} */
export const SECTIONS = [
  {
    label: say("rides_label"),
    icon: "bus",
    href: "#/rides",
    pages: [
      [/^(?:rides)?$/, () => import("./rides/trips.js").then((it) => it.tripsPage)],
      [TRIP, () => import("./rides/trip.js").then((it) => it.tripPage)],
      [DOOR, () => import("./door/door.js").then((it) => it.doorPage)],
      [/^rides\/(\d+)\/money$/, () => import("./cash/money.js").then((it) => it.tripMoneyPage)],
      [/^money$/, () => import("./cash/money.js").then((it) => it.moneyPage)],
      [/^money\/(.+)$/, () => import("./cash/money.js").then((it) => it.statementPage)],
      [/^bookings$/, () => import("./rides/bookings.js").then((it) => it.bookingsPage)],
      [/^vehicles$/, () => import("./rides/vehicles.js").then((it) => it.vehiclesPage)],
    ],
  },
  {
    label: say("play_section"),
    icon: "die",
    href: "#/play",
    pages: [
      [/^play$/, () => import("./games/games.js").then((it) => it.playPage)],
      [
        /^(puzzle|mastermind|poker|goose)$/,
        () => import("./games/game.js").then((it) => it.startPage),
      ],
      [/^daily\/(puzzle|mastermind)$/, () => import("./games/game.js").then((it) => it.dailyPage)],
      [/^games$/, () => import("./games/games.js").then((it) => it.historyPage)],
      [/^games\/(\d+)$/, () => import("./games/game.js").then((it) => it.gamePage)],
      [/^games\/(\d+)\/replay$/, () => import("./games/replay.js").then((it) => it.replayPage)],
      [
        /^tournaments$/,
        () => import("./tournaments/tournaments.js").then((it) => it.tournamentsPage),
      ],
      [
        /^tournaments\/(\d+)$/,
        () => import("./tournaments/tournaments.js").then((it) => it.tournamentPage),
      ],
      [/^leagues$/, () => import("./tournaments/league.js").then((it) => it.leaguesPage)],
      [/^leagues\/(\d+)$/, () => import("./tournaments/league.js").then((it) => it.leaguePage)],
    ],
  },
  {
    label: say("leaders_label"),
    icon: "cup",
    href: "#/leaderboards",
    pages: [
      [
        /^leaderboards(?:\/(\w+))?$/,
        () => import("./standings/leaderboards.js").then((it) => it.leaderboardPage),
      ],
      [
        /^leaderboards\/(\w+)\/daily$/,
        () => import("./standings/daily-table.js").then((it) => it.dailyTablePage),
      ],
      [/^seasons$/, () => import("./standings/seasons.js").then((it) => it.seasonsPage)],
      [/^results$/, () => import("./standings/results.js").then((it) => it.resultsPage)],
      [/^void$/, () => import("./standings/results.js").then((it) => it.voidResultsPage)],
    ],
  },
  {
    label: say("club_label"),
    icon: "people",
    href: "#/members",
    pages: [
      [/^members$/, () => import("./club/members.js").then((it) => it.membersPage)],
      [/^members\/(.+)$/, () => import("./club/member.js").then((it) => it.recordPage)],
      [/^roster$/, () => import("./club/roster.js").then((it) => it.rosterPage)],
      [
        /^announcements$/,
        () => import("./club/announcements.js").then((it) => it.announcementsPage),
      ],
      [
        /^announcements\/(\d+)$/,
        () => import("./club/announcements.js").then((it) => it.announcementPage),
      ],
      [/^mail$/, () => import("./club/mail.js").then((it) => it.mailPage)],
      [/^settings$/, () => import("./club/settings.js").then((it) => it.settingsPage)],
      [/^log$/, () => import("./club/log.js").then((it) => it.logPage)],
    ],
  },
  {
    label: say("me_label"),
    icon: "person",
    href: "#/me",
    pages: [[/^me$/, () => import("./account/account.js").then((it) => it.accountPage)]],
  },
];

/**
 * @param {Address[]} pages
 * @param {string} place The address between `#/` and any `?`.
 */
export function find(pages, place) {
  for (const [pattern, load] of pages) {
    const match = pattern.exec(place);
    if (match) return { load, parts: match.slice(1) };
  }
  return null;
}

/**
 * Asks for what a link's page will need, while its script and the login are still on their way.
 * @param {string} place
 */
export function askAheadFor(place) {
  askAhead("GET /api/me/rights", {});
  const id = TRIP.exec(place)?.[1];
  if (!id) return;
  askAhead("GET /api/trips/{id}/manifest", { id });
  askAhead("GET /api/announcements", latestOfTrip(id));
}
