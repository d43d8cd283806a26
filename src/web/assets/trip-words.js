// Naming the trip in every question and every reply, as a vehicle may be on several.

import { report } from "./dialogs.js";
import { h } from "./dom.js";
import { toast } from "./messages.js";
import { departure, route } from "./words.js";

/**
 * @param {Booking} booking
 * @returns {ShownTrip}
 */
export function tripOf({ trip, trip_revision, at, from, to }) {
  return { id: trip, revision: trip_revision, at, from, to };
}

/** @param {ShownTrip} trip */
function inFull(trip) {
  return `${route(trip, `Trip ${trip.id}`)} · ${departure(trip)}`;
}

/** @param {ShownTrip} trip */
export function tripLine(trip) {
  return h("p", "trip-line", inFull(trip));
}

/**
 * One line is said in passing, and more are left up to be read.
 * @param {ShownTrip} trip
 * @param {string} done
 * @param {string[]} lines
 */
export function tellOfTrip(trip, done, lines) {
  if (lines.length > 1) reportOnTrip(trip, done, lines);
  else toast(`${lines[0] ?? `${done}.`}\n${inFull(trip)}`);
}

/**
 * @param {ShownTrip} trip
 * @param {string} done
 * @param {string[]} consequences Even one is left up to be read.
 */
export function reportOnTrip(trip, done, consequences) {
  if (consequences.length === 0) tellOfTrip(trip, done, []);
  else report(done, consequences, tripLine(trip));
}
