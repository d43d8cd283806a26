// Booking, moving and cancelling a seat.

import { Refusal, call, post } from "./api.js";
import { ask, askFirst, openDialog, report } from "./dialogs.js";
import { h } from "./dom.js";
import { field, group, tick } from "./forms.js";
import { memberField } from "./members.js";
import { toast } from "./messages.js";
import { actions, button } from "./parts.js";
import { me } from "./session.js";
import { whereabouts } from "./words.js";

/** @param {Seat} seat */
function seatName({ seat, vehicle }) {
  return `Seat ${seat} on ${vehicle}`;
}

/**
 * A seat that is taken is replaced, but only the booking that the member was shown.
 * @param {Trip} trip
 * @param {Seat} [seat] Without one: the first that is free, or the waiting list.
 */
export async function book(trip, seat) {
  const replace = seat?.booking ?? undefined;
  const isFull = !seat && trip.free === 0;
  const fields = [
    replace && h("p", "", `This cancels the booking of ${seat?.passenger}.`),
    isFull && h("p", "", "The trip is full. A freed seat goes to the first in line."),
    passengerFields(),
    !seat && !isFull && tick("If there is no room, join the waiting list", "wait"),
  ];
  const title = seat ? seatName(seat) : isFull ? "Join the waiting list" : "Book any seat";
  const submit = replace ? "Replace" : isFull ? "Join" : "Book";
  /** @type {Booking[] | undefined} */
  const bookings = await ask(
    title,
    { fields, submit, kind: replace ? "danger" : "primary" },
    (answers) => {
      const [members, passengers] = [answers.all("member"), answers.all("guest")];
      if (members.length + passengers.length === 0) {
        throw new Refusal({
          code: "usage",
          message: "Nobody is riding.",
          hint: "Tick yourself, or add a guest or a member.",
        });
      }
      const wait = isFull || answers.ticked("wait");
      return post("bookings", {
        trip: trip.id,
        vehicle: seat?.vehicle,
        seat: seat?.seat,
        members,
        passengers,
        wait,
        replace,
      });
    },
  );
  if (!bookings) return;
  const places = bookings.map((booking) => `${booking.passenger} has ${whereabouts(booking)}.`);
  const lines = [...places, ...bookings.flatMap((booking) => booking.warning ?? [])];
  if (lines.length === 1) toast(lines[0]);
  else report(bookings[0].status === "waiting" ? "On the waiting list" : "Booked", lines);
}

function passengerFields() {
  const others = h("div", "stack tight");
  /** @param {HTMLElement} passenger */
  function add(passenger) {
    /** @type {HTMLElement} */
    const line = h(
      "div",
      "passenger",
      passenger,
      button("Remove this passenger", () => line.remove(), { kind: "bare", icon: "close" }),
    );
    others.append(line);
    line.querySelector("input")?.focus();
  }
  return [
    group("Who rides?", tick(`${me().name} (me)`, "member", { value: me().id, checked: true })),
    others,
    actions(
      button("Add a guest", () => add(field("Guest's name", "guest")), { icon: "plus" }),
      button("Add a member", () => add(memberField("Member's ID", "member")), { icon: "plus" }),
    ),
    h("small", "muted", "A party sits side by side where it can."),
  ];
}

/**
 * @param {Seat} seat One that is taken.
 * @param {Record<string, () => unknown> | false} choices What the member may do with it.
 */
export function showSeat(seat, choices) {
  const buttons = Object.entries(choices || {}).map(([label, action]) =>
    button(label, () => {
      dialog.close();
      return action();
    }),
  );
  const dialog = openDialog(
    seatName(seat),
    h("p", "", "Booked for ", h("strong", "", seat.passenger), "."),
    h("div", "stack tight", buttons),
  );
}

/**
 * @param {number} id
 * @param {string} passenger
 * @param {{seat: string | null, vehicle: string | null} | null} place None on the waiting list.
 */
export async function cancelBooking(id, passenger, place) {
  /** @type {() => Promise<BookingChange>} */
  const cancel = () => call("DELETE", `bookings/${id}`);
  const outcome = await (place?.seat
    ? askFirst(
        "Cancel this booking?",
        `${passenger} gives up seat ${place.seat} on ${place.vehicle}.`,
        "Cancel the booking",
        cancel,
      )
    : askFirst(
        "Leave the waiting list?",
        `${passenger} gives up their place in line.`,
        "Leave the list",
        cancel,
      ));
  if (outcome) tell("Cancelled", outcome);
}

/**
 * @param {Seat} from
 * @param {Seat} to
 * @param {boolean} mayReplace Whether the member may cancel whoever sits there.
 */
export async function moveBooking(from, to, mayReplace) {
  const replace = (mayReplace && to.booking) || undefined;
  /** @type {() => Promise<BookingChange>} */
  const move = () =>
    call("PATCH", `bookings/${from.booking}`, { seat: to.seat, vehicle: to.vehicle, replace });
  const outcome = await (replace
    ? askFirst(
        `${seatName(to)} is taken`,
        `Moving ${from.passenger} there cancels the booking of ${to.passenger}.`,
        "Replace",
        move,
      )
    : move());
  if (outcome) tell("Moved", outcome);
}

/**
 * @param {string} done
 * @param {BookingChange} outcome
 */
function tell(done, { changes }) {
  const lines = changes.map((change) => change.text);
  if (lines.length === 1) toast(lines[0]);
  else report(done, lines);
}
