// Which page an address stands for.

import { accountPage } from "./account/account.js";
import { codePage, forgotPage, loginPage, setupPage, signupPage } from "./account/entrance.js";
import { moneyPage, statementPage, tripMoneyPage } from "./cash/money.js";
import { logPage } from "./club/log.js";
import { recordPage } from "./club/member.js";
import { membersPage } from "./club/members.js";
import { rosterPage } from "./club/roster.js";
import { settingsPage } from "./club/settings.js";
import { doorPage } from "./door/door.js";
import { dailyPage, gamePage, startPage } from "./games/game.js";
import { historyPage, playPage } from "./games/games.js";
import { replayPage } from "./games/replay.js";
import { announcementPage, announcementsPage } from "./club/announcements.js";
import { mailPage } from "./club/mail.js";
import { bookingsPage } from "./rides/bookings.js";
import { tripPage } from "./rides/trip.js";
import { tripsPage } from "./rides/trips.js";
import { vehiclesPage } from "./rides/vehicles.js";
import { dailyTablePage } from "./standings/daily-table.js";
import { leaderboardPage } from "./standings/leaderboards.js";
import { resultsPage, voidResultsPage } from "./standings/results.js";
import { seasonsPage } from "./standings/seasons.js";
import { leaguePage, leaguesPage } from "./tournaments/league.js";
import { tournamentPage, tournamentsPage } from "./tournaments/tournaments.js";
import { say } from "./words/say.js";

/** @typedef {{label: string, icon: import("./ui/icons.js").IconName, href: string, pages: [RegExp, Page][]}} Section */

/** @type {[RegExp, Page][]} */
export const ENTRANCES = [
  [/^login$/, loginPage],
  [/^signup$/, signupPage],
  [/^setup\/(.+)$/, setupPage],
  [/^code$/, codePage],
  [/^forgot$/, forgotPage],
];

/** @type {Page[]} These are drawn from what the device keeps, and wait for no server. */
export const OFFLINE_PAGES = [doorPage];

/** @type {Section[]} */
export const SECTIONS = [
  {
    label: say("rides_label"),
    icon: "bus",
    href: "#/rides",
    pages: [
      [/^(?:rides)?$/, tripsPage],
      [/^rides\/(\d+)$/, tripPage],
      [/^rides\/(\d+)\/door$/, doorPage],
      [/^rides\/(\d+)\/money$/, tripMoneyPage],
      [/^money$/, moneyPage],
      [/^money\/(.+)$/, statementPage],
      [/^bookings$/, bookingsPage],
      [/^vehicles$/, vehiclesPage],
    ],
  },
  {
    label: say("play_section"),
    icon: "die",
    href: "#/play",
    pages: [
      [/^play$/, playPage],
      [/^(puzzle|mastermind|poker|goose)$/, startPage],
      [/^daily\/(puzzle|mastermind)$/, dailyPage],
      [/^games$/, historyPage],
      [/^games\/(\d+)$/, gamePage],
      [/^games\/(\d+)\/replay$/, replayPage],
      [/^tournaments$/, tournamentsPage],
      [/^tournaments\/(\d+)$/, tournamentPage],
      [/^leagues$/, leaguesPage],
      [/^leagues\/(\d+)$/, leaguePage],
    ],
  },
  {
    label: say("leaders_label"),
    icon: "cup",
    href: "#/leaderboards",
    pages: [
      [/^leaderboards(?:\/(\w+))?$/, leaderboardPage],
      [/^leaderboards\/(\w+)\/daily$/, dailyTablePage],
      [/^seasons$/, seasonsPage],
      [/^results$/, resultsPage],
      [/^void$/, voidResultsPage],
    ],
  },
  {
    label: say("club_label"),
    icon: "people",
    href: "#/members",
    pages: [
      [/^members$/, membersPage],
      [/^members\/(.+)$/, recordPage],
      [/^roster$/, rosterPage],
      [/^announcements$/, announcementsPage],
      [/^announcements\/(\d+)$/, announcementPage],
      [/^mail$/, mailPage],
      [/^settings$/, settingsPage],
      [/^log$/, logPage],
    ],
  },
  { label: say("me_label"), icon: "person", href: "#/me", pages: [[/^me$/, accountPage]] },
];

/**
 * @param {[RegExp, Page][]} pages
 * @param {string} place The address between `#/` and any `?`.
 */
export function find(pages, place) {
  for (const [pattern, page] of pages) {
    const match = pattern.exec(place);
    if (match) return { page, parts: match.slice(1) };
  }
  return null;
}
