// Naming the trip in every question and every reply, as a vehicle may be on several.

import { refresh } from "../client/session.js";
import { report } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";
import { route, routeAndDeparture, tripNumber } from "./names.js";

/**
 * @param {Api.Booking} booking
 * @returns {ShownTrip}
 */
export function tripOf({ trip, trip_revision, at, from, to, title }) {
  return { id: trip, revision: trip_revision, at, from, to, title };
}

/** @param {ShownTrip} trip */
function inFull(trip) {
  return dotted(trip.title ?? route(trip, tripNumber(trip.id)), routeAndDeparture(trip));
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
  else toast([lines[0] ?? say("heading_as_sentence", { heading: done }), inFull(trip)].join("\n"));
}

/**
 * @param {ShownTrip} trip
 * @param {string} done
 * @param {string[]} lines Even one is left up to be read.
 */
export function reportOnTrip(trip, done, lines) {
  if (lines.length === 0) tellOfTrip(trip, done, []);
  else report(done, lines, tripLine(trip));
}

/** @param {Api.TripChange} outcome */
export function consequences({ warnings, notes, changes, more_changes }) {
  const rest = more_changes > 0 ? [say("further_bookings", { bookings: more_changes })] : [];
  return [...warnings, ...notes, ...changes.map((change) => change.text), ...rest];
}

/**
 * Shows the trip anew, and what a change to it did.
 * @param {string} done
 * @param {Api.TripChange | undefined} outcome
 */
export function conclude(done, outcome) {
  if (!outcome) return;
  refresh();
  reportOnTrip(outcome, done, consequences(outcome));
}
