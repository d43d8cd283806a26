// The club's buses, taxis and cars.

import { call } from "../client/api.js";
import { refresh } from "../client/session.js";
import { Consent } from "../ui/consent.js";
import { askFirst } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { button, emblem, paged, row, rows } from "../ui/parts.js";
import { sentences } from "../words/lists.js";
import { say } from "../words/say.js";
import { transfer } from "./handing-over.js";
import { ridesHeading } from "./heading.js";
import { vehicleName } from "./names.js";
import { addVehicle } from "./vehicle-form.js";

/** @type {Page} */
export async function vehiclesPage() {
  const add = button(say("add_a_vehicle"), async () => (await addVehicle()) && refresh(), {
    kind: "primary",
    icon: "plus",
  });
  const list = await paged("GET /api/vehicles", {}, say("no_vehicles_in_club"), (vehicles) =>
    rows(vehicles.map(vehicleRow)),
  );
  return h("div", "stack", ridesHeading("#/vehicles", add), list);
}

/** @param {Api.Vehicle} vehicle */
function vehicleRow(vehicle) {
  const name = vehicleName(vehicle);
  return row({
    lead: emblem(vehicle.kind),
    title:
      vehicle.next_trip === null ? name : h("a", { href: `#/rides/${vehicle.next_trip}` }, name),
    note: say("vehicle_facts", { seats: vehicle.seats, owner: vehicle.owner }),
    end: vehicle.can_manage && [
      button(say("hand_named_vehicle_on", { name }), () => transfer(vehicle), {
        kind: "bare",
        icon: "swap",
      }),
      button(say("remove_named_vehicle", { name }), () => remove(vehicle), {
        kind: "bare",
        icon: "close",
      }),
    ],
  });
}

/** @param {Api.Vehicle} vehicle */
function remove(vehicle) {
  const name = vehicleName(vehicle);
  const consent = new Consent(say("ask_to_remove_anyway", { name }), say("remove_all_the_same"));
  return askFirst(
    say("ask_to_remove", { name }),
    say("about_vehicle_removal"),
    say("remove_label"),
    async () => {
      /** @type {Api.VehicleRemoval} */
      const { cancelled_trips: lost } = await consent.send((agreed) =>
        call("DELETE /api/vehicles/{number}", { number: vehicle.number, agreed }),
      );
      const cancellations = lost.map((id) => say("trip_went_with_vehicle", { id: String(id) }));
      toast(sentences(say("vehicle_is_removed", { name }), ...cancellations));
      refresh();
    },
  );
}
