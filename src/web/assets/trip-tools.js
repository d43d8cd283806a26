// What organisers do to a trip.

import { call, getAll, post, withQuery } from "./api.js";
import { Consent } from "./consent.js";
import { ask, askFirst } from "./dialogs.js";
import { h } from "./dom.js";
import { field, group, select, sideBySide, tick } from "./forms.js";
import { actions, bullets, button } from "./parts.js";
import { go, refresh } from "./session.js";
import { timeField } from "./time-field.js";
import { reportOnTrip, tellOfTrip, tripLine } from "./trip-words.js";
import { addVehicle } from "./vehicles.js";
import { counted, vehicleName } from "./words.js";

/** Nobody reads a longer list of what happened to each booking. */
const MOST_CHANGES = 100;

/**
 * The vehicles that the member may put on a trip. With none, they are asked to add one.
 * @param {string[]} taken The numbers of those that are on it already.
 * @returns {Promise<Vehicle[]>}
 */
async function spareVehicles(taken) {
  /** @type {Vehicle[]} */
  const all = await getAll("vehicles");
  const spare = all.filter((vehicle) => vehicle.can_manage && !taken.includes(vehicle.number));
  if (spare.length > 0) return spare;
  const added = await addVehicle("You have no vehicle to put on the trip, so add one first.");
  return added ? [added] : [];
}

/**
 * @param {Vehicle} vehicle
 * @returns {[string, string]}
 */
function choice(vehicle) {
  return [vehicle.number, `${vehicleName(vehicle)}, ${counted(vehicle.seats, "seat")}`];
}

/** @param {Journey} [trip] */
function placeFields(trip) {
  return sideBySide(
    field("From", "from", { value: trip?.from }),
    field("To", "to", { value: trip?.to }),
  );
}

/** @param {import("./forms.js").Answers} answers */
function places(answers) {
  return { from: answers.text("from"), to: answers.text("to") };
}

/** @param {TripChange} outcome */
function consequences({ notes, changes, more_changes }) {
  const rest = more_changes > 0 ? [`And ${counted(more_changes, "more booking")}.`] : [];
  return [...notes, ...changes.map((change) => change.text), ...rest];
}

/**
 * @param {string} done
 * @param {TripChange | undefined} outcome
 */
function conclude(done, outcome) {
  if (!outcome) return;
  refresh();
  reportOnTrip(outcome, done, consequences(outcome));
}

export async function addTrip() {
  const spare = await spareVehicles([]);
  if (spare.length === 0) return;
  const ticks = spare
    .map(choice)
    .map(([value, label]) => tick(label, "vehicles", { value, checked: spare.length === 1 }));
  const when = timeField();
  const consent = new Consent("Take these passengers along?", "Add the trip");
  /** @type {TripChange | undefined} */
  const trip = await ask(
    "Add a trip",
    { fields: [placeFields(), when.fields, group("Vehicles", ticks)], submit: "Add the trip" },
    (answers) => {
      const request = { ...places(answers), vehicles: answers.all("vehicles") };
      return when.send((at) => consent.send((agreed) => post("trips", { ...request, at, agreed })));
    },
  );
  if (!trip) return;
  go(`#/rides/${trip.id}`);
  // Going to a page closes any dialog, so this one waits until that is done.
  const tell = () => reportOnTrip(trip, "The trip is added", consequences(trip));
  addEventListener("hashchange", tell, { once: true });
}

/** @param {() => Manifest} shown Gives the trip as the page has it at the press. */
export function organiserTools(shown) {
  const { trip, vehicles } = shown();
  const present = vehicles.map(({ vehicle }) => vehicle);
  return actions(
    button("Edit", () => edit(trip), { icon: "edit" }),
    button("Add a vehicle", () => extend(trip), { icon: "plus" }),
    button("Swap a vehicle", () => swap(trip, present), { icon: "swap" }),
    button("Cancel the trip", () => cancel(shown().trip), { kind: "wary" }),
  );
}

/**
 * The server changes only what differs from `seen`, so another organiser's edit is kept.
 * @param {Trip} trip
 */
async function edit(trip) {
  const seen = { at: trip.at, from: trip.from, to: trip.to };
  const when = timeField(trip.at);
  const fields = [placeFields(trip), when.fields];
  conclude(
    "The trip is saved",
    await ask("Edit the trip", { fields, submit: "Save" }, (answers) =>
      when.send((at) => call("PATCH", `trips/${trip.id}`, { ...places(answers), at, seen })),
    ),
  );
}

/** @param {Trip} trip */
async function extend(trip) {
  const spare = await spareVehicles(trip.vehicles);
  if (spare.length === 0) return;
  const fields = [
    tripLine(trip),
    select("Vehicle", "vehicle", spare.map(choice)),
    h("p", "muted", "Its seats go to the waiting list first."),
  ];
  const consent = new Consent("Take these passengers along?", "Add to the trip", trip);
  conclude(
    "The vehicle is on the trip",
    await ask("Add a vehicle to the trip", { fields, submit: "Add to the trip" }, (answers) => {
      const request = { vehicle: answers.exact("vehicle"), revision: trip.revision };
      return consent.send((agreed) => post(`trips/${trip.id}/vehicles`, { ...request, agreed }));
    }),
  );
}

/**
 * @param {Trip} trip
 * @param {Vehicle[]} present
 */
async function swap(trip, present) {
  const spare = await spareVehicles(trip.vehicles);
  if (spare.length === 0) return;
  const fields = [
    tripLine(trip),
    select("Take off", "old", present.map(choice)),
    select("Put on instead", "new", spare.map(choice)),
    tick("Parties may be split up, so that no seat stays empty", "split"),
  ];
  const address = `trips/${trip.id}/swap`;
  const asked = await ask(
    "Swap a vehicle",
    { fields, submit: "See who would move" },
    async (answers) => {
      const pair = {
        old: answers.exact("old"),
        new: answers.exact("new"),
        split: answers.ticked("split"),
      };
      /** @type {Swap} */
      const preview = await post(address, pair);
      return { pair, preview };
    },
  );
  if (!asked) return;
  const { pair, preview } = asked;
  const lines = consequences(preview);
  const unseated = preview.changes.filter((change) => change.action === "unseated").length;
  const summary = `Nothing has changed yet. ${unseated > 0 ? counted(unseated, "passenger") : "Nobody"} would lose a seat.`;
  await ask(
    `Swap ${pair.old} for ${pair.new}?`,
    {
      fields: [tripLine(trip), h("p", "", h("strong", "", summary)), bullets(lines)],
      submit: "Swap",
      kind: "danger",
    },
    async () => {
      await post(address, { ...pair, plan: preview.plan });
      tellOfTrip(trip, `${pair.new} replaces ${pair.old}`, []);
      refresh();
    },
  );
}

/** @param {Trip} trip */
async function cancel(trip) {
  const bookings = trip.seats - trip.free + trip.waiting;
  const loss =
    bookings > 0
      ? `This cancels ${counted(bookings, "booking")}, and the passengers are told.`
      : "Nobody is booked on it.";
  const asShown = { revision: trip.revision, bookings, most_changes: MOST_CHANGES };
  conclude(
    "The trip is cancelled",
    await askFirst("Cancel this trip?", [tripLine(trip), h("p", "", loss)], "Cancel the trip", () =>
      call("DELETE", withQuery(`trips/${trip.id}`, asShown)),
    ),
  );
}
