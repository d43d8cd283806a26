// Naming the trip in every question and every reply, as a vehicle may be on several.

import { report } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";
import { departure, route, tripNumber } from "./names.js";

/**
 * @param {Api.Booking} booking
 * @returns {ShownTrip}
 */
export function tripOf({ trip, trip_revision, at, from, to }) {
  return { id: trip, revision: trip_revision, at, from, to };
}

/** @param {ShownTrip} trip */
function inFull(trip) {
  return dotted(route(trip, tripNumber(trip.id)), departure(trip));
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
 * @param {string[]} consequences Even one is left up to be read.
 */
export function reportOnTrip(trip, done, consequences) {
  if (consequences.length === 0) tellOfTrip(trip, done, []);
  else report(done, consequences, tripLine(trip));
}
