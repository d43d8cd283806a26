// Numbers and times. The server sends the club's own clock, which is shown as it is wherever the
// browser may be.

import { grouped, say } from "./say.js";

/** @param {number | null} value */
export function figure(value) {
  return value === null ? "–" : grouped(value);
}

/** @param {string} time RFC 3339, or a date alone. */
function dateOf(time) {
  return new Date(`${time.slice(0, 10)}T00:00Z`);
}

/** @param {string} time */
export function weekday(time) {
  return say("short_weekday", { day: dateOf(time).getUTCDay() });
}

/** @param {string} time */
export function dayOfMonth(time) {
  return dateOf(time).getUTCDate();
}

/** @param {string} time */
export function month(time) {
  return say("short_month", { month: dateOf(time).getUTCMonth() + 1 });
}

/** @param {string} time */
export function day(time) {
  if (Number.isNaN(dayOfMonth(time))) return time;
  return say("calendar_day", { day: dayOfMonth(time), month: month(time), year: time.slice(0, 4) });
}

/** @param {string} time */
export function clock(time) {
  return time.slice(11, 16);
}

/** @param {string} time */
export function moment(time) {
  return say("day_and_clock", { day: day(time), clock: clock(time) });
}

/** @param {number} time In milliseconds, by this device's own clock and zone. */
export function deviceMoment(time) {
  return moment(new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString());
}
