// Cancelling a trip, showing that it is cancelled, and undoing it.

import { call, wholeList } from "../client/api.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { actions, button, phoneLink, row, rows, section } from "../ui/parts.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";
import { passengerName, pickUp, routeAndDeparture, tripName, whereabouts } from "./names.js";
import { conclude, tripLine } from "./trip-words.js";

/** Nobody reads a longer list of what happened to each booking. */
const MOST_CHANGES = 100;

/** @param {Api.Trip} trip */
export async function cancelTrip(trip) {
  const bookings = trip.booked + trip.waiting;
  const loss =
    bookings > 0 ? say("trip_cancellation_loss", { bookings }) : say("nobody_is_booked_on_it");
  const asShown = { revision: trip.revision, bookings, most_changes: MOST_CHANGES };
  const fields = [
    tripLine(trip),
    h("p", "", loss),
    field(say("cancel_reason_label"), "reason", {}, say("cancel_reason_help")),
  ];
  conclude(
    say("the_trip_is_cancelled"),
    await ask(
      say("cancel_this_trip"),
      { fields, submit: say("cancel_the_trip"), kind: "danger" },
      (answers) =>
        call("DELETE /api/trips/{id}", {
          id: trip.id,
          reason: answers.optional("reason"),
          ...asShown,
        }),
    ),
  );
}

/** @param {Api.Trip} trip */
async function reopen(trip) {
  const fields = [tripLine(trip), h("p", "", say("about_reopening"))];
  conclude(
    say("the_trip_is_reopened"),
    await ask(say("ask_to_reopen"), { fields, submit: say("reopen_the_trip") }, () =>
      call("POST /api/trips/{id}/reopen", { id: trip.id, revision: trip.revision }),
    ),
  );
}

/** @param {Child[]} lines */
function card(...lines) {
  return h("div", "called-off", icon("warning"), h("div", "grow", lines));
}

/** One for each cancelled trip that concerns the member, until its day has passed. */
export async function cancelledCards() {
  return (await wholeList("GET /api/called-off", {})).map((trip) =>
    card(
      h("a", { href: `#/rides/${trip.id}` }, say("cancelled_trip", { name: tripName(trip) })),
      h("p", "", routeAndDeparture(trip)),
      trip.reason && h("p", "", trip.reason),
    ),
  );
}

/** @param {Api.Manifest} manifest Of a cancelled trip. */
export function calledOff({ trip, called_off: bookings }) {
  /** @param {Api.Booking} booking */
  const line = (booking) =>
    row({
      title: passengerName(booking),
      note: [
        dotted(say("place_badge", { place: whereabouts(booking) }), pickUp(booking)),
        booking.member !== booking.booked_by &&
          h("div", "", say("booked_by_member", { member: booking.booked_by })),
        booking.phone && h("div", "", phoneLink(booking.phone)),
      ],
    });
  return [
    card(h("strong", "", say("this_trip_is_cancelled")), trip.reason && h("p", "", trip.reason)),
    trip.can_manage &&
      actions(button(say("reopen_the_trip"), () => reopen(trip), { icon: "undo" })),
    bookings.length > 0 && section(say("who_was_on_it"), rows(bookings.map(line))),
  ];
}
