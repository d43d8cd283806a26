// The club's buses and taxis.

import { call, path, post } from "./api.js";
import { Consent } from "./consent.js";
import { ask, askFirst } from "./dialogs.js";
import { h } from "./dom.js";
import { field, select, sideBySide } from "./forms.js";
import { toast } from "./messages.js";
import { button, emblem, paged, row, rows } from "./parts.js";
import { refresh } from "./session.js";
import { ridesHeading } from "./trips.js";
import { counted, vehicleName } from "./words.js";

/** @type {Page} */
export async function vehiclesPage() {
  const add = button("Add a vehicle", async () => (await addVehicle()) && refresh(), {
    kind: "primary",
    icon: "plus",
  });
  const list = await paged(
    "vehicles",
    "The club has no vehicles yet. Any member may add one.",
    (/** @type {Vehicle[]} */ vehicles) => rows(vehicles.map(vehicleRow)),
  );
  return h("div", "stack", ridesHeading("Vehicles", add), list);
}

/** @param {Vehicle} vehicle */
function vehicleRow(vehicle) {
  const name = vehicleName(vehicle);
  return row({
    lead: emblem(vehicle.kind),
    title:
      vehicle.next_trip === null ? name : h("a", { href: `#/rides/${vehicle.next_trip}` }, name),
    note: `${counted(vehicle.seats, "seat")} · owned by ${vehicle.owner}`,
    end:
      vehicle.can_manage &&
      button(`Remove ${name}`, () => remove(vehicle), { kind: "bare", icon: "close" }),
  });
}

/**
 * @param {string} [reason]
 * @returns {Promise<Vehicle | undefined>}
 */
export function addVehicle(reason) {
  const fields = [
    reason && h("p", "", reason),
    sideBySide(
      select("Kind", "kind", [
        ["bus", "Bus"],
        ["taxi", "Taxi"],
      ]),
      field("Number", "number", { required: true }),
    ),
    sideBySide(
      field("Rows", "rows", { type: "number", min: 1 }),
      field("Seats in a row", "columns", { type: "number", min: 1 }),
    ),
    h("small", "muted", "Left empty, a bus has 5 rows of 4 and a taxi has 1 seat."),
  ];
  return ask("Add a vehicle", { fields, submit: "Add the vehicle" }, async (answers) => {
    /** @type {Vehicle} */
    const vehicle = await post("vehicles", {
      kind: answers.text("kind"),
      number: answers.text("number"),
      rows: answers.number("rows"),
      columns: answers.number("columns"),
    });
    toast(`${vehicleName(vehicle)} is added, with ${counted(vehicle.seats, "seat")}.`);
    return vehicle;
  });
}

/** @param {Vehicle} vehicle */
function remove(vehicle) {
  const name = vehicleName(vehicle);
  const consent = new Consent(`Remove ${name} all the same?`, "Remove all the same");
  return askFirst(`Remove ${name}?`, "Its past trips stay on record.", "Remove", async () => {
    /** @type {VehicleRemoval} */
    const { cancelled_trips: lost } = await consent.send((agreed) =>
      call("DELETE", path`vehicles/${vehicle.number}?agreed=${agreed}`),
    );
    toast([`${name} is removed.`, ...lost.map((id) => `Trip ${id} is cancelled.`)].join(" "));
    refresh();
  });
}
