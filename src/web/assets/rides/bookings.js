// The member's own seats and places in line.

import { call } from "../client/api.js";
import { refresh } from "../client/session.js";
import { h } from "../ui/dom.js";
import { actions, badge, button, linkButton, paged, row, rows } from "../ui/parts.js";
import { moment } from "../words/figures.js";
import { say } from "../words/say.js";
import { amendBooking } from "./boarding.js";
import { cancelBooking } from "./booking-dialogs.js";
import { cancelledCards } from "./calling-off.js";
import { ridesHeading } from "./heading.js";
import {
  passengerName,
  pickUp,
  route,
  departure,
  routeUnderTitle,
  tripNumber,
  whereabouts,
} from "./names.js";
import { tripOf } from "./trip-words.js";
import { dateLeaf } from "./trips.js";

const TONES = /** @type {const} */ ({ booked: "good", waiting: "warn", cancelled: "bad" });

/** @type {Page} */
export async function bookingsPage({ query }) {
  const history = query.has("history");
  const cards = cancelledCards();
  const list = paged(
    "GET /api/bookings",
    { mine: true, under_way: true, history },
    say("no_own_bookings"),
    (bookings) => rows(bookings.map((booking) => bookingRow(booking, bookings))),
  );
  return h(
    "div",
    "stack",
    ridesHeading("#/bookings"),
    await Promise.all([cards, list]),
    actions(
      history
        ? linkButton(say("only_bookings_ahead"), "#/bookings", { kind: "quiet" })
        : linkButton(say("past_and_cancelled_too"), "#/bookings?history", { kind: "quiet" }),
    ),
  );
}

/**
 * @param {Api.Booking} booking
 * @param {Api.Booking[]} all
 */
function bookingRow(booking, all) {
  const standing = all.filter(({ status }) => status !== "cancelled");
  const cancel = () => cancelBooking(tripOf(booking), booking, standing).then(refresh);
  async function amend() {
    await amendBooking(await call("GET /api/trips/{id}", { id: booking.trip }), booking, standing);
    refresh();
  }
  const name = booking.title ?? route(booking, tripNumber(booking.trip));
  const place =
    booking.status === "cancelled"
      ? say("cancelled_label")
      : say("place_badge", { place: whereabouts(booking) });
  return row({
    lead: dateLeaf(booking),
    title: h("a", { href: `#/rides/${booking.trip}` }, name),
    note: [
      h("div", "", routeUnderTitle(booking)),
      h("div", "", departure(booking)),
      booking.stop && h("div", "", h("strong", "", pickUp(booking))),
      h("div", "", passengerName(booking)),
      booking.note && h("div", "", say("quoted_note", { note: booking.note })),
      h(
        "div",
        "badges",
        badge(place, TONES[booking.status]),
        booking.under_way && badge(say("under_way_label"), "warn"),
      ),
      historyOf(booking),
    ],
    end:
      booking.can_manage &&
      actions(
        (booking.stop || booking.note) && button(say("change_label"), amend),
        button(booking.status === "waiting" ? say("leave_label") : say("cancel_label"), cancel),
      ),
  });
}

/** @param {Api.Booking} booking */
export function historyOf({ history }) {
  return history?.map(({ at, by, action, detail }) =>
    h(
      "div",
      "",
      detail
        ? say("history_entry_in_detail", { detail, at: moment(at), action, by })
        : say("history_entry", { at: moment(at), action, by }),
    ),
  );
}
