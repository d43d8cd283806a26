// Where passengers get on, and what they tell the organisers.

import { call } from "../client/api.js";
import { ask } from "../ui/dialogs.js";
import { field, folded, select } from "../ui/forms.js";
import { say } from "../words/say.js";
import { partyTick, tell } from "./booking-dialogs.js";
import { passengerName, timeOn } from "./names.js";
import { tripLine } from "./trip-words.js";

/** @typedef {{stop?: string | null, note?: string | null}} Boarding */

/**
 * @param {Api.Trip} trip
 * @param {string | null} [chosen]
 */
function stopField(trip, chosen) {
  /** @type {(at: string, place: string) => string} */
  const words = (at, place) => say("stop_choice", { time: timeOn(trip, at), place });
  if (trip.stops.length === 0 || !trip.at) return null;
  /** @type {[string, string][]} */
  const stops = trip.stops.map(({ at, name }) => [name, words(at, name)]);
  const first = words(trip.at, trip.from ?? say("departure_label"));
  return select(say("getting_on_at"), "stop", [["", first], ...stops], chosen);
}

/** @param {string | null} [value] */
function noteField(value) {
  return field(say("note_label"), "note", { value }, say("note_help"));
}

/**
 * @param {Api.Trip} trip
 * @param {Boarding} typed From an earlier try.
 */
export function boardingFields(trip, { stop, note }) {
  return [stopField(trip, stop), folded(say("add_a_note"), Boolean(note), noteField(note))];
}

/** @param {import("../ui/forms.js").Answers} answers */
export function boardingIn(answers) {
  return { stop: answers.optional("stop"), note: answers.optional("note") };
}

/** @param {Api.Trip} trip */
export function amendLabel(trip) {
  return say("amend_label", { stops: trip.stops.length > 0 });
}

/**
 * Only what was changed is sent, so the rest of a party keep their own notes.
 * @param {Api.Trip} trip
 * @param {Api.Seat | Api.Booking} place
 * @param {(Api.Seat | Api.Booking)[]} places All that are on show.
 */
export async function amendBooking(trip, place, places) {
  const id = Number("booking" in place ? place.booking : place.id);
  const fields = [
    tripLine(trip),
    stopField(trip, place.stop),
    noteField(place.note),
    partyTick(place, places),
  ];
  const title = say("amend_title", { passenger: passengerName(place) });
  const outcome = await ask(title, { fields, submit: say("save_label") }, (answers) => {
    const party = answers.ticked("party");
    const [stop, note] = [answers.text("stop"), answers.text("note")];
    return call("POST /api/bookings/{id}/amend", {
      id,
      stop: party || stop !== (place.stop ?? "") ? stop : undefined,
      note: note === (place.note ?? "") ? undefined : note,
      party,
      revision: trip.revision,
    });
  });
  tell(say("booking_is_saved"), outcome);
}
