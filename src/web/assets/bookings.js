// The member's own seats and places in line.

import { cancelBooking } from "./booking-dialogs.js";
import { h } from "./dom.js";
import { actions, badge, button, linkButton, paged, row, rows } from "./parts.js";
import { refresh } from "./session.js";
import { tripOf } from "./trip-words.js";
import { dateLeaf, ridesHeading } from "./trips.js";
import { capitalised, departure, moment, route, whereabouts } from "./words.js";

const TONES = /** @type {const} */ ({ booked: "good", waiting: "warn", cancelled: "bad" });

/** @type {Page} */
export async function bookingsPage({ query }) {
  const history = query.has("history");
  const list = await paged(
    `bookings?mine=true&under_way=true&history=${history}`,
    "You have no bookings. Pick a trip, and tap a free seat.",
    (/** @type {Booking[]} */ bookings) => rows(bookings.map(bookingRow)),
  );
  return h(
    "div",
    "stack",
    ridesHeading("My bookings"),
    list,
    actions(
      history
        ? linkButton("Only bookings ahead", "#/bookings", { kind: "quiet" })
        : linkButton("Past and cancelled too", "#/bookings?history", { kind: "quiet" }),
    ),
  );
}

/** @param {Booking} booking */
function bookingRow(booking) {
  const cancel = () => cancelBooking(tripOf(booking), booking).then(refresh);
  const place = booking.status === "cancelled" ? "Cancelled" : capitalised(whereabouts(booking));
  return row({
    lead: dateLeaf(booking),
    title: h("a", { href: `#/rides/${booking.trip}` }, route(booking, `Trip ${booking.trip}`)),
    note: [
      h("div", "", departure(booking)),
      h("div", "", booking.passenger),
      h(
        "div",
        "badges",
        badge(place, TONES[booking.status]),
        booking.under_way && badge("Under way", "warn"),
      ),
      historyOf(booking),
    ],
    end: booking.can_manage && button(booking.status === "waiting" ? "Leave" : "Cancel", cancel),
  });
}

/** @param {Booking} booking */
export function historyOf({ history }) {
  return history?.map(({ at, by, action, detail }) =>
    h("div", "", `${moment(at)}: ${action} by ${by}${detail && ` (${detail})`}`),
  );
}
