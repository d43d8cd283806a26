// Which page an address stands for.

import { accountPage } from "./account.js";
import { bookingsPage } from "./bookings.js";
import { codePage, loginPage, setupPage, signupPage } from "./entrance.js";
import { gamePage, startPage } from "./game.js";
import { historyPage, playPage } from "./games.js";
import { leaderboardPage } from "./leaderboards.js";
import { leaguePage, leaguesPage } from "./league.js";
import { recordPage } from "./member.js";
import { membersPage } from "./members.js";
import { replayPage } from "./replay.js";
import { resultsPage, voidResultsPage } from "./results.js";
import { rosterPage } from "./roster.js";
import { settingsPage } from "./settings.js";
import { tournamentPage, tournamentsPage } from "./tournaments.js";
import { tripPage } from "./trip.js";
import { tripsPage } from "./trips.js";
import { vehiclesPage } from "./vehicles.js";

/** @typedef {{label: string, icon: import("./icons.js").IconName, href: string, pages: [RegExp, Page][]}} Section */

/** @type {[RegExp, Page][]} */
export const ENTRANCES = [
  [/^login$/, loginPage],
  [/^signup$/, signupPage],
  [/^setup\/(.+)$/, setupPage],
  [/^code$/, codePage],
];

/** @type {Section[]} */
export const SECTIONS = [
  {
    label: "Rides",
    icon: "bus",
    href: "#/rides",
    pages: [
      [/^(?:rides)?$/, tripsPage],
      [/^rides\/(\d+)$/, tripPage],
      [/^bookings$/, bookingsPage],
      [/^vehicles$/, vehiclesPage],
    ],
  },
  {
    label: "Play",
    icon: "die",
    href: "#/play",
    pages: [
      [/^play$/, playPage],
      [/^(puzzle|mastermind|poker|goose)$/, startPage],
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
    label: "Leaders",
    icon: "cup",
    href: "#/leaderboards",
    pages: [
      [/^leaderboards(?:\/(\w+))?$/, leaderboardPage],
      [/^results$/, resultsPage],
      [/^void$/, voidResultsPage],
    ],
  },
  {
    label: "Club",
    icon: "people",
    href: "#/members",
    pages: [
      [/^members$/, membersPage],
      [/^members\/(.+)$/, recordPage],
      [/^roster$/, rosterPage],
      [/^settings$/, settingsPage],
    ],
  },
  { label: "Me", icon: "person", href: "#/me", pages: [[/^me$/, accountPage]] },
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
