// Moving and cancelling a booking. Each request says where the booking was seen, and on which
// revision of its trip, so that the server refuses it if either has changed.

import { call, withQuery } from "./api.js";
import { askFirst, choose } from "./dialogs.js";
import { h } from "./dom.js";
import { tellOfTrip, tripLine, tripOf } from "./trip-words.js";
import { seatName } from "./words.js";

/**
 * @param {Trip} trip
 * @param {Seat} seat One that is taken.
 * @param {Record<string, () => unknown> | false} choices What the member may do with it.
 */
export function showSeat(trip, seat, choices) {
  const holder = h("p", "", "Booked for ", h("strong", "", seat.passenger), ".");
  return choose(seatName(seat), [tripLine(trip), holder], choices || {});
}

/**
 * @param {ShownTrip} trip
 * @param {Seat | Booking} place
 */
function asShown(trip, { seat, vehicle }) {
  const seen = seat ? `${seat} on ${vehicle}` : "waiting";
  return { seen, trip: trip.id, revision: trip.revision };
}

/**
 * @param {ShownTrip} trip
 * @param {Seat | Booking} place
 */
export async function cancelBooking(trip, place) {
  const id = "booking" in place ? place.booking : place.id;
  const [question, loss, submit] = place.seat
    ? ["Cancel this booking?", `seat ${place.seat} on ${place.vehicle}`, "Cancel the booking"]
    : ["Leave the waiting list?", "their place in line", "Leave the list"];
  /** @type {BookingChange | undefined} */
  const outcome = await askFirst(
    question,
    [tripLine(trip), h("p", "", `${place.passenger} gives up ${loss}.`)],
    submit,
    () => call("DELETE", withQuery(`bookings/${id}`, asShown(trip, place))),
  );
  tell("Cancelled", outcome);
}

/**
 * @param {Trip} trip
 * @param {Seat} from
 * @param {Seat} to
 * @param {boolean} mayDisplace Whether the member may move or cancel whoever sits there.
 */
export async function moveBooking(trip, from, to, mayDisplace) {
  /** @type {(ifTaken?: object) => Promise<BookingChange>} */
  const move = (ifTaken) =>
    call("PATCH", `bookings/${from.booking}`, {
      seat: to.seat,
      vehicle: to.vehicle,
      ...ifTaken,
      ...asShown(trip, from),
    });
  if (to.booking === null || !mayDisplace) return tell("Moved", await move());

  async function replace() {
    const loss = `Moving ${from.passenger} there cancels the booking of ${to.passenger}.`;
    const fields = [tripLine(trip), h("p", "", loss)];
    const run = () => move({ replace: to.booking });
    tell("Moved", await askFirst(`Replace ${to.passenger}?`, fields, "Replace", run));
  }
  const exchange = `In an exchange, ${from.passenger} gets ${to.seat} on ${to.vehicle}, and ${to.passenger} gets ${from.seat} on ${from.vehicle}.`;
  await choose(`${seatName(to)} is taken`, [tripLine(trip), h("p", "", exchange)], {
    "Exchange seats": async () => tell("Seats exchanged", await move({ exchange: to.booking })),
    [`Replace ${to.passenger}`]: replace,
  });
}

/**
 * @param {string} done
 * @param {BookingChange | undefined} outcome
 */
function tell(done, outcome) {
  if (!outcome) return;
  const lines = outcome.changes.map((change) => change.text);
  tellOfTrip(tripOf(outcome), done, lines);
}
