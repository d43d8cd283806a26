// Adding, editing and copying a trip.

import { call } from "../client/api.js";
import { go, may } from "../client/session.js";
import { Consent } from "../ui/consent.js";
import { ask, report } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field, group, sideBySide, tick } from "../ui/forms.js";
import { say } from "../words/say.js";
import { departure } from "./names.js";
import { particularFields, particularsOf } from "./particular-fields.js";
import { askingWhichTime, departureField } from "./time-field.js";
import { spareVehicles, vehicleChoice } from "./trip-vehicles.js";
import { conclude, consequences, reportOnTrip, tripLine } from "./trip-words.js";

const WEEK_MS = 7 * 86_400_000;

/** @param {Journey} [trip] */
function placeFields(trip) {
  return sideBySide(
    field(say("from_label"), "from", { value: trip?.from }),
    field(say("to_label"), "to", { value: trip?.to }),
  );
}

/** @param {import("../ui/forms.js").Answers} answers */
function places(answers) {
  return { from: answers.text("from"), to: answers.text("to") };
}

/**
 * Going to a page closes any dialog, so the news waits until that is done.
 * @param {string} page
 * @param {() => void} tell
 */
function goAndTell(page, tell) {
  go(page);
  addEventListener("hashchange", tell, { once: true });
}

export async function addTrip() {
  const spare = await spareVehicles([]);
  if (spare.length === 0) return;
  const ticks = spare
    .map(vehicleChoice)
    .map(([value, label]) => tick(label, "vehicles", { value, checked: spare.length === 1 }));
  const [when, more] = [departureField(), particularFields()];
  const consent = new Consent(say("ask_to_add_anyway"), say("add_the_trip"));
  const fields = [
    placeFields(),
    when.fields,
    group(say("vehicles_label"), ticks),
    more.fields,
    may("announce") && tick(say("announce_the_trip"), "announce"),
  ];
  const trip = await ask(say("add_a_trip"), { fields, submit: say("add_the_trip") }, (answers) => {
    const request = {
      ...places(answers),
      ...more.changesIn(answers),
      at: when.entered(),
      vehicles: answers.all("vehicles"),
      announce: answers.ticked("announce"),
    };
    const sent = consent.send((agreed) => call("POST /api/trips", { ...request, agreed }));
    return askingWhichTime([when, ...more.times()], sent);
  });
  if (!trip) return;
  goAndTell(`#/rides/${trip.id}`, () =>
    reportOnTrip(trip, say("the_trip_is_added"), consequences(trip)),
  );
}

/**
 * The server changes only what differs from `seen`, so another organiser's edit is kept.
 * @param {Api.Trip} trip
 */
export async function editTrip(trip) {
  const seen = { at: trip.at, from: trip.from, to: trip.to, particulars: particularsOf(trip) };
  const [when, more] = [departureField(trip.at), particularFields(trip)];
  const fields = [placeFields(trip), when.fields, more.fields];
  conclude(
    say("the_trip_is_saved"),
    await ask(say("edit_the_trip"), { fields, submit: say("save_label") }, (answers) => {
      const changes = { ...places(answers), ...more.changesIn(answers) };
      const at = when.entered() || undefined;
      const sent = call("PATCH /api/trips/{id}", { id: trip.id, ...changes, at, seen });
      return askingWhichTime([when, ...more.times()], sent);
    }),
  );
}

/**
 * @param {Api.Trip} trip
 * @param {string} at Its departure.
 */
export async function copyTrip(trip, at) {
  const nextWeek = new Date(Date.parse(`${at.slice(0, 19)}Z`) + WEEK_MS);
  const when = departureField(nextWeek.toISOString().slice(0, 19));
  const fields = [
    tripLine(trip),
    h("p", "", say("about_copies")),
    when.fields,
    field(say("weeks_label"), "weeks", { type: "number", min: 1, value: 1, required: true }),
  ];
  const submit = say("make_the_copies");
  const consent = new Consent(say("ask_to_copy_anyway"), submit, tripLine(trip));
  const copies = await ask(say("copy_the_trip"), { fields, submit }, (answers) => {
    const request = { id: trip.id, at: when.entered(), weeks: answers.number("weeks") };
    const sent = consent.send((agreed) =>
      call("POST /api/trips/{id}/copies", { ...request, agreed }),
    );
    return askingWhichTime([when], sent);
  });
  if (!copies) return;
  goAndTell("#/rides", () =>
    report(say("copies_are_made", { copies: copies.length }), copies.map(departure)),
  );
}
