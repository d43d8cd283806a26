// What organisers do to a trip.

import { call, getAll, post } from "./api.js";
import { ask, askFirst, report } from "./dialogs.js";
import { h } from "./dom.js";
import { field, group, select, sideBySide, tick } from "./forms.js";
import { toast } from "./messages.js";
import { actions, bullets, button } from "./parts.js";
import { go, refresh } from "./session.js";
import { addVehicle } from "./vehicles.js";
import { clock, counted, vehicleName } from "./words.js";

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
function journeyFields(trip) {
  const required = !trip || trip.at !== null;
  return [
    sideBySide(
      field("From", "from", { value: trip?.from }),
      field("To", "to", { value: trip?.to }),
    ),
    sideBySide(
      field("Date", "date", { type: "date", required, value: trip?.at?.slice(0, 10) }),
      field("Club time", "time", { type: "time", required, value: trip?.at && clock(trip.at) }),
    ),
  ];
}

/** @param {import("./forms.js").Answers} answers */
function journey(answers) {
  const at = `${answers.text("date")} ${answers.text("time")}`.trim();
  return { at: at || undefined, from: answers.text("from"), to: answers.text("to") };
}

/** @param {TripChange} outcome */
function consequences({ notes, changes }) {
  return [...notes, ...changes.map((change) => change.text)];
}

/**
 * @param {string} done
 * @param {TripChange | undefined} outcome
 */
function conclude(done, outcome) {
  if (!outcome) return;
  refresh();
  report(done, consequences(outcome));
}

export async function addTrip() {
  const spare = await spareVehicles([]);
  if (spare.length === 0) return;
  const ticks = spare
    .map(choice)
    .map(([value, label]) => tick(label, "vehicles", { value, checked: spare.length === 1 }));
  /** @type {TripChange | undefined} */
  const trip = await ask(
    "Add a trip",
    { fields: [journeyFields(), group("Vehicles", ticks)], submit: "Add the trip" },
    (answers) => post("trips", { ...journey(answers), vehicles: answers.all("vehicles") }),
  );
  if (!trip) return;
  go(`#/rides/${trip.id}`);
  // Going to a page closes any dialog, so this one waits until that is done.
  addEventListener("hashchange", () => report("The trip is added", consequences(trip)), {
    once: true,
  });
}

/** @param {Manifest} manifest */
export function organiserTools({ trip, vehicles }) {
  return actions(
    button("Edit", () => edit(trip), { icon: "edit" }),
    button("Add a vehicle", () => extend(trip), { icon: "plus" }),
    button(
      "Swap a vehicle",
      () =>
        swap(
          trip,
          vehicles.map(({ vehicle }) => vehicle),
        ),
      { icon: "swap" },
    ),
    button("Cancel the trip", () => cancel(trip), { kind: "wary" }),
  );
}

/** @param {Trip} trip */
async function edit(trip) {
  const shown = trip.at && `${trip.at.slice(0, 10)} ${clock(trip.at)}`;
  conclude(
    "The trip is saved",
    await ask("Edit the trip", { fields: journeyFields(trip), submit: "Save" }, (answers) => {
      const { at, ...places } = journey(answers);
      return call("PATCH", `trips/${trip.id}`, at === shown ? places : { at, ...places });
    }),
  );
}

/** @param {Trip} trip */
async function extend(trip) {
  const spare = await spareVehicles(trip.vehicles);
  if (spare.length === 0) return;
  const fields = [
    select("Vehicle", "vehicle", spare.map(choice)),
    h("p", "muted", "Its seats go to the waiting list first."),
  ];
  conclude(
    "The vehicle is on the trip",
    await ask("Add a vehicle to the trip", { fields, submit: "Add to the trip" }, (answers) =>
      post(`trips/${trip.id}/vehicles`, { vehicle: answers.exact("vehicle") }),
    ),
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
    select("Take off", "old", present.map(choice)),
    select("Put on instead", "new", spare.map(choice)),
  ];
  const address = `trips/${trip.id}/swap`;
  const asked = await ask(
    "Swap a vehicle",
    { fields, submit: "See who would move" },
    async (answers) => {
      const pair = { old: answers.exact("old"), new: answers.exact("new") };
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
      fields: [h("p", "", h("strong", "", summary)), bullets(lines)],
      submit: "Swap",
      kind: "danger",
    },
    async () => {
      await post(address, { ...pair, plan: preview.plan });
      toast(`${pair.new} replaces ${pair.old}.`);
      refresh();
    },
  );
}

/** @param {Trip} trip */
async function cancel(trip) {
  conclude(
    "The trip is cancelled",
    await askFirst(
      "Cancel this trip?",
      "All its bookings are cancelled, and the passengers are told.",
      "Cancel the trip",
      () => call("DELETE", `trips/${trip.id}`),
    ),
  );
}
