// What organisers do to a trip.

import { call, wholeList } from "../client/api.js";
import { go, may, refresh } from "../client/session.js";
import { Consent } from "../ui/consent.js";
import { ask, askFirst } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field, group, select, sideBySide, tick } from "../ui/forms.js";
import { actions, bullets, button, linkButton } from "../ui/parts.js";
import { say } from "../words/say.js";
import { changeApproval, changeOrganisers } from "./handing-over.js";
import { vehicleName } from "./names.js";
import { timeField } from "./time-field.js";
import { reportOnTrip, tellOfTrip, tripLine } from "./trip-words.js";
import { addVehicle } from "./vehicles.js";

/** Nobody reads a longer list of what happened to each booking. */
const MOST_CHANGES = 100;

/**
 * The vehicles that the member may put on a trip. With none, they are asked to add one.
 * @param {string[]} taken The numbers of those that are on it already.
 * @returns {Promise<Api.Vehicle[]>}
 */
async function spareVehicles(taken) {
  const all = await wholeList("GET /api/vehicles", {});
  const spare = all.filter((vehicle) => vehicle.can_manage && !taken.includes(vehicle.number));
  if (spare.length > 0) return spare;
  const added = await addVehicle(say("add_a_vehicle_first"));
  return added ? [added] : [];
}

/**
 * @param {Api.Vehicle} vehicle
 * @returns {[string, string]}
 */
function choice(vehicle) {
  return [
    vehicle.number,
    say("vehicle_choice", { vehicle: vehicleName(vehicle), seats: vehicle.seats }),
  ];
}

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

/** @param {Api.TripChange} outcome */
function consequences({ notes, changes, more_changes }) {
  const rest = more_changes > 0 ? [say("further_bookings", { bookings: more_changes })] : [];
  return [...notes, ...changes.map((change) => change.text), ...rest];
}

/**
 * @param {string} done
 * @param {Api.TripChange | undefined} outcome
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
  const consent = new Consent(say("take_these_passengers_along"), say("add_the_trip"));
  const trip = await ask(
    say("add_a_trip"),
    {
      fields: [placeFields(), when.fields, group(say("vehicles_label"), ticks)],
      submit: say("add_the_trip"),
    },
    (answers) => {
      const request = { ...places(answers), vehicles: answers.all("vehicles") };
      return when.send((at = "") =>
        consent.send((agreed) => call("POST /api/trips", { ...request, at, agreed })),
      );
    },
  );
  if (!trip) return;
  go(`#/rides/${trip.id}`);
  // Going to a page closes any dialog, so this one waits until that is done.
  const tell = () => reportOnTrip(trip, say("the_trip_is_added"), consequences(trip));
  addEventListener("hashchange", tell, { once: true });
}

/** @param {() => Api.Manifest} shown Gives the trip as the page has it at the press. */
export function organiserTools(shown) {
  const { trip, vehicles } = shown();
  const present = vehicles.map(({ vehicle }) => vehicle);
  return actions(
    button(say("edit_label"), () => edit(trip), { icon: "edit" }),
    button(say("add_a_vehicle"), () => extend(trip), { icon: "plus" }),
    button(say("swap_a_vehicle"), () => swap(trip, present), { icon: "swap" }),
    button(say("organisers_label"), () => changeOrganisers(trip), { icon: "people" }),
    may("approve_trips") &&
      button(say("approval_label", { approved: !trip.approved }), () => changeApproval(trip)),
    button(say("cancel_the_trip"), () => cancel(shown().trip), { kind: "wary" }),
    may("see_log") && linkButton(say("open_the_log"), `#/log?trip=${trip.id}`),
  );
}

/**
 * The server changes only what differs from `seen`, so another organiser's edit is kept.
 * @param {Api.Trip} trip
 */
async function edit(trip) {
  const seen = { at: trip.at, from: trip.from, to: trip.to };
  const when = timeField(trip.at);
  const fields = [placeFields(trip), when.fields];
  conclude(
    say("the_trip_is_saved"),
    await ask(say("edit_the_trip"), { fields, submit: say("save_label") }, (answers) =>
      when.send((at) =>
        call("PATCH /api/trips/{id}", { id: trip.id, ...places(answers), at, seen }),
      ),
    ),
  );
}

/** @param {Api.Trip} trip */
async function extend(trip) {
  const spare = await spareVehicles(trip.vehicles);
  if (spare.length === 0) return;
  const fields = [
    tripLine(trip),
    select(say("vehicle_label"), "vehicle", spare.map(choice)),
    h("p", "muted", say("about_an_added_vehicle")),
  ];
  const consent = new Consent(
    say("take_these_passengers_along"),
    say("add_to_the_trip"),
    tripLine(trip),
  );
  conclude(
    say("the_vehicle_is_on_the_trip"),
    await ask(
      say("add_a_vehicle_to_the_trip"),
      { fields, submit: say("add_to_the_trip") },
      (answers) => {
        const request = { vehicle: answers.exact("vehicle"), revision: trip.revision };
        return consent.send((agreed) =>
          call("POST /api/trips/{id}/vehicles", { id: trip.id, ...request, agreed }),
        );
      },
    ),
  );
}

/**
 * @param {Api.Trip} trip
 * @param {Api.Vehicle[]} present
 */
async function swap(trip, present) {
  const spare = await spareVehicles(trip.vehicles);
  if (spare.length === 0) return;
  const fields = [
    tripLine(trip),
    select(say("take_off_label"), "old", present.map(choice)),
    select(say("put_on_instead"), "new", spare.map(choice)),
    tick(say("split_parties_label"), "split"),
  ];
  const asked = await ask(
    say("swap_a_vehicle"),
    { fields, submit: say("see_who_would_move") },
    async (answers) => {
      const pair = {
        old: answers.exact("old"),
        new: answers.exact("new"),
        split: answers.ticked("split"),
      };
      const preview = await call("POST /api/trips/{id}/swap", { id: trip.id, ...pair });
      return { pair, preview };
    },
  );
  if (!asked) return;
  const { pair, preview } = asked;
  const lines = consequences(preview);
  const unseated = preview.changes.filter((change) => change.action === "unseated").length;
  const summary = say("swap_summary", { unseated });
  await ask(
    say("ask_to_swap", { old: pair.old, new: pair.new }),
    {
      fields: [tripLine(trip), h("p", "", h("strong", "", summary)), bullets(lines)],
      submit: say("swap_label"),
      kind: "danger",
    },
    async () => {
      await call("POST /api/trips/{id}/swap", { id: trip.id, ...pair, plan: preview.plan });
      tellOfTrip(trip, say("swap_is_done", { old: pair.old, new: pair.new }), []);
      refresh();
    },
  );
}

/** @param {Api.Trip} trip */
async function cancel(trip) {
  const bookings = trip.seats - trip.free + trip.waiting;
  const loss =
    bookings > 0 ? say("trip_cancellation_loss", { bookings }) : say("nobody_is_booked_on_it");
  const asShown = { revision: trip.revision, bookings, most_changes: MOST_CHANGES };
  conclude(
    say("the_trip_is_cancelled"),
    await askFirst(
      say("cancel_this_trip"),
      [tripLine(trip), h("p", "", loss)],
      say("cancel_the_trip"),
      () => call("DELETE /api/trips/{id}", { id: trip.id, ...asShown }),
    ),
  );
}
