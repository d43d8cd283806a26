// Booking a seat, any seat, or a place in line.

import { get, isRefusal, post } from "./api.js";
import { Consent } from "./consent.js";
import { ask } from "./dialogs.js";
import { h } from "./dom.js";
import { tick } from "./forms.js";
import { problem } from "./messages.js";
import { partyFields, partyIn } from "./party.js";
import { me } from "./session.js";
import { tellOfTrip, tripLine, tripOf } from "./trip-words.js";
import { seatName, whereabouts } from "./words.js";

/** @typedef {{why: string, isNoRoom: boolean, manifest: Manifest}} Setback With the trip as it is now. */

/** @type {{of: string, party: HTMLElement} | undefined} Typed by the loser of a race. */
let unseated;

/**
 * A seat that is taken is given to someone else, but only from the booking that was shown.
 * @param {Manifest} manifest
 * @param {Seat} [seat] Without one: the first that is free, or the waiting list.
 */
export async function book(manifest, seat) {
  const of = `${me().id} on ${manifest.trip.id}`;
  const isGift = Boolean(seat?.booking);
  const isKept = unseated?.of === of && !isGift;
  const party = (isKept && unseated?.party) || partyFields(myPart(manifest, seat));
  let outcome = await offer(manifest, seat, party);
  while (outcome && "why" in outcome) {
    if (!isGift) unseated = { of, party };
    seat = outcome.isNoRoom ? undefined : seat && stillToBeHad(seat, outcome.manifest);
    outcome = await offer(outcome.manifest, seat, party, outcome.why);
  }
  if (!outcome) return;
  unseated = undefined;
  announce(outcome);
}

/** @param {Manifest} manifest */
function seatsOf({ vehicles }) {
  return vehicles.flatMap(({ seats }) => seats);
}

/** @param {Manifest} manifest */
function myPlace(manifest) {
  return [...seatsOf(manifest), ...manifest.waiting].find(({ member }) => member === me().id);
}

/**
 * @param {Manifest} manifest
 * @param {Seat} [seat]
 */
function myPart(manifest, seat) {
  if (seat?.member === me().id) return "left out";
  return seat?.booking || myPlace(manifest) ? "unticked" : "ticked";
}

/**
 * @param {Seat} seat
 * @param {Manifest} manifest
 */
function stillToBeHad(seat, manifest) {
  return seatsOf(manifest).find(
    (other) => seatName(other) === seatName(seat) && other.booking === seat.booking,
  );
}

/**
 * @param {Manifest} manifest
 * @param {Seat | undefined} seat
 * @param {HTMLElement} party
 * @param {string} [setback]
 * @returns {Promise<Booking[] | Setback | undefined>}
 */
function offer(manifest, seat, party, setback) {
  const { trip } = manifest;
  const replace = seat?.booking ?? undefined;
  const isFull = !seat && trip.free === 0;
  const mine = myPlace(manifest);
  const fields = [
    tripLine(trip),
    setback && h("div", { role: "alert" }, problem(setback)),
    replace && h("p", "", `This cancels the booking of ${seat?.passenger}.`),
    isFull && h("p", "", "The trip is full. A freed seat goes to the first in line."),
    !replace && mine && h("p", "", `You already have ${whereabouts(mine)}.`),
    party,
    !seat && !isFull && tick("If there is no room, join the waiting list", "wait"),
  ];
  const title = seat ? seatName(seat) : isFull ? "Join the waiting list" : "Book any seat";
  const submit = replace ? "Give the seat" : isFull ? "Join" : "Book";
  const consent = new Consent("Book all the same?", "Book all the same", trip);
  return ask(title, { fields, submit, kind: replace ? "danger" : "primary" }, async (answers) => {
    const request = {
      ...partyIn(answers),
      trip: trip.id,
      revision: trip.revision,
      vehicle: seat?.vehicle,
      seat: seat?.seat,
      wait: isFull || answers.ticked("wait"),
      replace,
    };
    try {
      return await consent.send((agreed) => post("bookings", { ...request, agreed }));
    } catch (error) {
      if (!isRefusal(error, "seat_taken", "trip_full", "stale")) throw error;
      const why = `${/** @type {Error} */ (error).message} Your party is still filled in below.`;
      const isNoRoom = isRefusal(error, "trip_full");
      return { why, isNoRoom, manifest: await get(`trips/${trip.id}/manifest`) };
    }
  });
}

/** @param {Booking[]} bookings */
function announce(bookings) {
  const [first] = bookings;
  tellOfTrip(tripOf(first), first.status === "waiting" ? "On the waiting list" : "Booked", [
    ...bookings.map((booking) => `${booking.passenger} has ${whereabouts(booking)}.`),
    ...(first.replaced ? [`The booking of ${first.replaced.passenger} is cancelled.`] : []),
    ...bookings.flatMap((booking) => booking.warning ?? []),
  ]);
}
