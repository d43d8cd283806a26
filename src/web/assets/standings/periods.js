// The days that a table covers: dates, a season, or all time.

import { day } from "../words/figures.js";
import { say } from "../words/say.js";

/**
 * @typedef {object} Period
 * @property {string | null} since
 * @property {string | null} until
 * @property {string | null} season
 * @property {string | null} all Says that all time was chosen, and not the current season.
 */

/**
 * @param {URLSearchParams} query
 * @returns {Period}
 */
export function periodOf(query) {
  const [since, until, season, all] = ["since", "until", "season", "all"].map((it) =>
    query.get(it),
  );
  return { since, until, season, all };
}

/** @param {Period} period */
export function filterOf({ since, until, season }) {
  return { since, until, season };
}

/** @param {Partial<Period>} period */
export function periodInWords({ since, until, season }) {
  if (since && until) return say("period_between", { since: day(since), until: day(until) });
  return (
    season ||
    (since && say("period_since", { day: day(since) })) ||
    (until && say("period_until", { day: day(until) })) ||
    say("all_time_label")
  );
}
