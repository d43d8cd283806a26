// A trip's waiting list, and seating someone from it out of turn.

import { call } from "../client/api.js";
import { me } from "../client/session.js";
import { ask, choose } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { actions, badge, button, phoneLink, row, rows, section } from "../ui/parts.js";
import { say } from "../words/say.js";
import { amendBooking, amendLabel } from "./boarding.js";
import { cancelBooking, partyTick, tell } from "./booking-dialogs.js";
import { placesOf } from "./booking-form.js";
import { passengerName, pickUp, seatName } from "./names.js";
import { queueRule } from "./rule-words.js";
import { tripLine } from "./trip-words.js";

/**
 * @param {() => Api.Manifest} shown Gives the trip as the page has it at a press.
 * @param {import("./cars.js").Change} change
 * @param {(booking: Api.Booking) => void} pickASeat
 */
export function waitingList(shown, change, pickASeat) {
  const { trip, waiting } = shown();
  /** @param {Api.Booking} booking */
  const line = (booking) => {
    const isMe = booking.member === me().id;
    const choices = {
      ...(trip.can_change && { [say("seat_out_of_turn")]: () => pickASeat(booking) }),
      [amendLabel(trip)]: () => change(amendBooking(trip, booking, placesOf(shown()))),
    };
    const leave = () => change(cancelBooking(trip, booking, placesOf(shown())));
    const passenger = passengerName(booking);
    return row({
      lead: h("span", "emblem", booking.place),
      title: [passenger, " ", isMe && badge(say("you_label"), "good")],
      note: [
        booking.member !== booking.booked_by &&
          say("booked_by_member", { member: booking.booked_by }),
        booking.stop && h("div", "", pickUp(booking)),
        booking.note && h("div", "", say("quoted_note", { note: booking.note })),
        booking.phone && h("div", "", phoneLink(booking.phone)),
      ],
      end:
        booking.can_manage &&
        actions(
          button(say("change_label"), () => choose(passenger, tripLine(trip), choices), {
            kind: "bare",
            icon: "edit",
          }),
          button(isMe ? say("leave_label") : say("remove_label"), leave),
        ),
    });
  };
  return (
    waiting.length > 0 &&
    section(say("waiting_list_label"), h("p", "muted", queueRule(trip)), rows(waiting.map(line)))
  );
}

/**
 * @param {Api.Manifest} manifest
 * @param {Api.Booking} booking
 * @param {Api.Seat} seat If it is taken, that booking is cancelled.
 */
export async function admit({ trip, waiting }, booking, seat) {
  const replace = seat.booking ?? undefined;
  const fields = [
    tripLine(trip),
    h("p", "", say("about_admitting", { passenger: passengerName(booking) })),
    replace && h("p", "", say("gift_displaces", { passenger: passengerName(seat) })),
    partyTick(booking, waiting),
  ];
  const outcome = await ask(
    seatName(seat),
    { fields, submit: say("give_the_seat"), kind: replace ? "danger" : "primary" },
    (answers) =>
      call("POST /api/bookings/{id}/admit", {
        id: booking.id,
        vehicle: seat.vehicle,
        seat: seat.seat,
        party: answers.ticked("party"),
        replace,
        revision: trip.revision,
      }),
  );
  tell(say("seated_label"), outcome);
}
