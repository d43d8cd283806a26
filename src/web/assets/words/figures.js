// Numbers and times. The server sends the club's own clock, which is shown as it is wherever the
// browser may be.

import { grouped, locale, say } from "./say.js";

/** @param {number | null} value */
export function figure(value) {
  return value === null ? "–" : grouped(value);
}

/** @param {string} time RFC 3339, or a date alone. */
function dateOf(time) {
  return new Date(`${time.slice(0, 10)}T00:00Z`);
}

/** @type {Map<string, Intl.DateTimeFormat>} Making one takes far longer than using it. */
const formats = new Map();

/**
 * @param {string} time
 * @param {Intl.DateTimeFormatOptions} fields
 */
function spelled(time, fields) {
  const [date, key] = [dateOf(time), locale() + JSON.stringify(fields)];
  if (Number.isNaN(date.getTime())) return time;
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(locale(), { ...fields, timeZone: "UTC" });
  formats.set(key, format);
  return format.format(date);
}

/** @param {string} time */
export function weekday(time) {
  return spelled(time, { weekday: "short" });
}

/** @param {string} time */
export function dayOfMonth(time) {
  return dateOf(time).getUTCDate();
}

/** @param {string} time */
export function month(time) {
  return spelled(time, { month: "short" });
}

/** @param {string} time */
export function day(time) {
  return spelled(time, { day: "numeric", month: "short", year: "numeric" });
}

/** @param {string} time */
export function dayAndMonth(time) {
  return spelled(time, { day: "numeric", month: "short" });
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
