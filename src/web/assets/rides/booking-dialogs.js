// Moving and cancelling a booking. Each request says where the booking was seen, and on which
// revision of its trip, so that the server refuses it if either has changed.

import { call } from "../client/api.js";
import { Consent } from "../ui/consent.js";
import { ask, askFirst, choose } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { tick } from "../ui/forms.js";
import { phoneLink } from "../ui/parts.js";
import { listed } from "../words/lists.js";
import { say, sayAround } from "../words/say.js";
import { passengerName, seatName, timeOn } from "./names.js";
import { tellOfTrip, tripLine, tripOf } from "./trip-words.js";

/**
 * @param {Api.Trip} trip
 * @param {Api.Seat} seat One that is taken.
 * @param {Record<string, () => unknown> | false} choices What the member may do with it.
 */
export function showSeat(trip, seat, choices) {
  const holder = h(
    "p",
    "",
    sayAround("seat_holder", { passenger: h("strong", "", passengerName(seat)) }),
  );
  const phone = seat.phone && h("p", "", phoneLink(seat.phone));
  const stop = trip.stops.find(({ name }) => name === seat.stop);
  const facts = [
    stop && h("p", "", say("pick_up", { stop: stop.name, time: timeOn(trip, stop.at) })),
    seat.note && h("p", "", say("quoted_note", { note: seat.note })),
  ];
  return choose(seatName(seat), [tripLine(trip), holder, facts, phone], choices || {});
}

/**
 * Offers to do the same for the rest of a party, if the member manages them all.
 * @param {Api.Seat | Api.Booking} place
 * @param {(Api.Seat | Api.Booking)[]} places Those on show, with it among them.
 */
export function partyTick(place, places) {
  const party = places.filter((other) => other.party === place.party);
  return (
    party.length > 1 &&
    party.every((other) => other.can_manage) &&
    tick(say("the_whole_party", { names: listed(party.map(passengerName)) }), "party")
  );
}

/** @param {ShownTrip} trip */
function lateConsent(trip) {
  return new Consent(say("ask_to_cancel_late"), say("cancel_all_the_same"), tripLine(trip));
}

/**
 * @param {ShownTrip} trip
 * @param {Api.Seat | Api.Booking} place
 */
function asShown(trip, { seat, vehicle }) {
  const seen = seat ? `${seat} on ${vehicle}` : "waiting";
  return { seen, trip: trip.id, revision: trip.revision };
}

/**
 * @param {ShownTrip} trip
 * @param {Api.Seat | Api.Booking} place
 * @param {(Api.Seat | Api.Booking)[]} places All that are on show.
 */
export async function cancelBooking(trip, place, places) {
  const id = Number("booking" in place ? place.booking : place.id);
  const [passenger, seat, vehicle] = [passengerName(place), place.seat, place.vehicle ?? ""];
  const [question, loss, submit] = seat
    ? [
        say("cancel_this_booking"),
        say("loss_of_seat", { passenger, seat, vehicle }),
        say("cancel_the_booking"),
      ]
    : [say("leave_the_waiting_list"), say("loss_of_place", { passenger }), say("leave_the_list")];
  const fields = [tripLine(trip), h("p", "", loss), partyTick(place, places)];
  const consent = lateConsent(trip);
  const outcome = await ask(question, { fields, submit, kind: "danger" }, (answers) => {
    const request = { id, party: answers.ticked("party"), ...asShown(trip, place) };
    return consent.send((agreed) => call("DELETE /api/bookings/{id}", { ...request, agreed }));
  });
  tell(say("cancelled_label"), outcome);
}

/**
 * @param {Api.Trip} trip
 * @param {Api.Seat} from
 * @param {Api.Seat} to
 */
export async function moveBooking(trip, from, to) {
  const consent = lateConsent(trip);
  /** @type {(ifTaken?: Pick<Api.NewSeat, "replace" | "exchange">) => Promise<Api.BookingChange>} */
  const move = (ifTaken) =>
    consent.send((agreed) =>
      call("PATCH /api/bookings/{id}", {
        id: Number(from.booking),
        seat: to.seat,
        vehicle: to.vehicle,
        ...ifTaken,
        ...asShown(trip, from),
        agreed,
      }),
    );
  if (!to.can_manage) return tell(say("moved_label"), await move());

  const [mover, holder] = [passengerName(from), passengerName(to)];
  async function replace() {
    const loss = say("moving_displaces", { mover, holder });
    const fields = [tripLine(trip), h("p", "", loss)];
    const run = () => move({ replace: to.booking });
    tell(
      say("moved_label"),
      await askFirst(
        say("ask_to_replace_passenger", { holder }),
        fields,
        say("replace_label"),
        run,
      ),
    );
  }
  const exchange = say("exchange_explained", {
    mover,
    holder,
    new_seat: to.seat,
    new_vehicle: to.vehicle,
    old_seat: from.seat,
    old_vehicle: from.vehicle,
  });
  await choose(
    say("taken_seat_title", { seat: to.seat, vehicle: to.vehicle }),
    [tripLine(trip), h("p", "", exchange)],
    {
      [say("exchange_seats_label")]: async () =>
        tell(say("seats_exchanged_label"), await move({ exchange: to.booking })),
      [say("replace_passenger", { holder })]: replace,
    },
  );
}

/**
 * @param {string} done
 * @param {Api.BookingChange | undefined} outcome
 */
export function tell(done, outcome) {
  if (!outcome) return;
  const lines = [...outcome.changes.map((change) => change.text), ...(outcome.warnings ?? [])];
  tellOfTrip(tripOf(outcome), done, lines);
}
