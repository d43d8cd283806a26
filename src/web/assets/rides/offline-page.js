// What stands in for a page that needs the server: all that this device has kept.

import { server } from "../client/api.js";
import { isLoggedIn, refresh } from "../client/session.js";
import { keptDoors } from "../offline/door-lists.js";
import { keptOwnSeats } from "../offline/own-seats.js";
import { h } from "../ui/dom.js";
import { actions, button, emblem, heading, row, rows, section } from "../ui/parts.js";
import { deviceMoment } from "../words/figures.js";
import { say } from "../words/say.js";
import { bookingFacts, bookingName } from "./bookings.js";
import { routeAndDeparture, tripName } from "./names.js";
import { dateLeaf } from "./trips.js";

/**
 * Nothing, if nothing is kept.
 * @param {AbortSignal} signal
 */
export function offlinePage(signal) {
  if (!isLoggedIn()) return null;
  const [seats, doors] = [keptOwnSeats(), keptDoors()];
  if (!seats && doors.length === 0) return null;
  server.addEventListener("online", refresh, { signal, once: true });
  /** @param {import("../offline/door-lists.js").KeptDoor} door */
  const doorRow = ({ data: { trip } }) =>
    row({
      href: `#/rides/${trip.id}/door`,
      lead: emblem("check"),
      title: tripName(trip),
      note: routeAndDeparture(trip),
    });
  /** @param {Api.Booking} booking */
  const seatRow = (booking) =>
    row({ lead: dateLeaf(booking), title: bookingName(booking), note: bookingFacts(booking) });
  return h(
    "div",
    "stack works-offline",
    heading(say("no_connection_title"), { note: say("no_connection_note") }),
    doors.length > 0 && section(say("door_lists_label"), rows(doors.map(doorRow))),
    seats &&
      section(
        say("my_bookings_label"),
        h("p", "muted", say("as_it_was_at", { at: deviceMoment(seats.at) })),
        rows(seats.data.map(seatRow)),
      ),
    actions(button(say("try_again_label"), refresh, { kind: "primary" })),
  );
}
