// Putting a vehicle on a trip, swapping it, and taking it off.

import { call, wholeList } from "../client/api.js";
import { refresh } from "../client/session.js";
import { Consent } from "../ui/consent.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { select, tick } from "../ui/forms.js";
import { bullets } from "../ui/parts.js";
import { say } from "../words/say.js";
import { vehicleName } from "./names.js";
import { conclude, consequences, tellOfTrip, tripLine } from "./trip-words.js";
import { addVehicle } from "./vehicle-form.js";

/**
 * The vehicles that the member may put on a trip. With none, they are asked to add one.
 * @param {string[]} taken The numbers of those that are on it already.
 * @param {Api.Offer[]} [offers]
 * @returns {Promise<Api.Vehicle[]>}
 */
export async function spareVehicles(taken, offers = []) {
  const all = await wholeList("GET /api/vehicles", {});
  const spare = all.filter(
    ({ number, can_manage }) =>
      !taken.includes(number) && (can_manage || offers.some(({ vehicle }) => vehicle === number)),
  );
  if (spare.length > 0) return spare;
  const added = await addVehicle(say("add_a_vehicle_first"));
  return added ? [added] : [];
}

/**
 * @param {Api.Vehicle} vehicle
 * @returns {[string, string]}
 */
export function vehicleChoice(vehicle) {
  return [
    vehicle.number,
    say("vehicle_choice", { vehicle: vehicleName(vehicle), seats: vehicle.seats }),
  ];
}

/** @param {Api.Trip} trip */
export async function addToTrip(trip) {
  const spare = await spareVehicles(trip.vehicles, trip.offers);
  if (spare.length > 0) await extend(trip, spare.map(vehicleChoice));
}

/**
 * @param {Api.Trip} trip
 * @param {[string, string][]} choices
 */
export async function extend(trip, choices) {
  const fields = [
    tripLine(trip),
    select(say("vehicle_label"), "vehicle", choices),
    h("p", "muted", say("about_an_added_vehicle")),
  ];
  const submit = say("add_to_the_trip");
  const consent = new Consent(say("ask_to_add_anyway"), submit, tripLine(trip));
  conclude(
    say("the_vehicle_is_on_the_trip"),
    await ask(say("add_a_vehicle_to_the_trip"), { fields, submit }, (answers) => {
      const request = { vehicle: answers.exact("vehicle"), revision: trip.revision };
      return consent.send((agreed) =>
        call("POST /api/trips/{id}/vehicles", { id: trip.id, ...request, agreed }),
      );
    }),
  );
}

/**
 * @param {Api.Trip} trip
 * @param {Api.Vehicle[]} present
 */
export async function swap(trip, present) {
  const spare = await spareVehicles(trip.vehicles, trip.offers);
  if (spare.length === 0) return;
  const fields = [
    select(say("take_off_label"), "old", present.map(vehicleChoice)),
    select(say("put_on_instead"), "new", spare.map(vehicleChoice)),
  ];
  await afterAPreview(trip, say("swap_a_vehicle"), fields, (answers) => {
    const pair = { old: answers.exact("old"), new: answers.exact("new") };
    const request = { id: trip.id, ...pair, split: answers.ticked("split") };
    return {
      send: (plan) => call("POST /api/trips/{id}/swap", { ...request, plan }),
      question: say("ask_to_swap", { old: pair.old, new: pair.new }),
      submit: say("swap_label"),
      done: say("swap_is_done", { old: pair.old, new: pair.new }),
    };
  });
}

/**
 * @param {Api.Trip} trip
 * @param {Api.Vehicle[]} present Those that the member may take off.
 */
export function drop(trip, present) {
  const fields = select(say("take_off_label"), "vehicle", present.map(vehicleChoice));
  return afterAPreview(trip, say("take_a_vehicle_off"), fields, (answers) => {
    const [vehicle, split] = [answers.exact("vehicle"), answers.ticked("split")];
    return {
      send: (plan) => call("POST /api/trips/{id}/drop", { id: trip.id, vehicle, split, plan }),
      question: say("ask_to_drop", { vehicle }),
      submit: say("take_it_off"),
      done: say("drop_is_done", { vehicle }),
    };
  });
}

/**
 * @typedef {object} Reshuffle
 * @property {(plan?: string) => Promise<Api.Swap>} send Without a plan, it is a preview.
 * @property {string} question
 * @property {string} submit
 * @property {string} done
 */

/**
 * @param {Api.Trip} trip
 * @param {string} title
 * @param {Child} choices
 * @param {(answers: import("../ui/forms.js").Answers) => Reshuffle} chosen
 */
async function afterAPreview(trip, title, choices, chosen) {
  const fields = [tripLine(trip), choices, tick(say("split_parties_label"), "split")];
  const asked = await ask(title, { fields, submit: say("see_who_would_move") }, async (answers) => {
    const reshuffle = chosen(answers);
    return { ...reshuffle, preview: await reshuffle.send() };
  });
  if (!asked) return;
  const { send, question, submit, done, preview } = asked;
  const unseated = preview.changes.filter((change) => change.action === "unseated").length;
  const summary = h("p", "", h("strong", "", say("swap_summary", { unseated })));
  await ask(
    question,
    { fields: [tripLine(trip), summary, bullets(consequences(preview))], submit, kind: "danger" },
    async () => {
      await send(preview.plan);
      tellOfTrip(trip, done, []);
      refresh();
    },
  );
}
