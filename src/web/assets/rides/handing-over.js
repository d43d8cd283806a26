// Handing a vehicle or a trip on, and letting a trip's organisers see phones.

import { call } from "../client/api.js";
import { refresh } from "../client/session.js";
import { ask, report } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { group, tick } from "../ui/forms.js";
import { memberField } from "../ui/member-field.js";
import { listed } from "../words/lists.js";
import { say } from "../words/say.js";
import { vehicleName } from "./names.js";
import { tripLine } from "./trip-words.js";

/** @param {Api.Vehicle} vehicle */
export async function transfer(vehicle) {
  const name = vehicleName(vehicle);
  const fields = [
    h("p", "", say("about_a_transfer", { kind: vehicle.kind })),
    memberField(say("new_owner_label"), "owner"),
  ];
  const done = await ask(
    say("hand_named_vehicle_on", { name }),
    { fields, submit: say("hand_it_on") },
    (answers) =>
      call("POST /api/vehicles/{number}/transfer", {
        number: vehicle.number,
        owner: answers.text("owner"),
      }),
  );
  if (!done) return;
  refresh();
  report(say("vehicle_has_a_new_owner", { owner: done.owner_name, name }), done.notes);
}

/**
 * Only what is unticked or typed is sent, so that another organiser's change is kept.
 * @param {Api.Trip} trip
 */
export async function changeOrganisers(trip) {
  const all = await call("GET /api/trips/{id}/organisers", { id: trip.id });
  const named = all.filter((organiser) => organiser.named);
  const ticks = named.map(({ id, name }) =>
    tick(say("name_with_id", { name, id }), "kept", { value: id, checked: true }),
  );
  const fields = [
    tripLine(trip),
    ticks.length > 0 && group(say("organisers_to_keep"), ticks),
    memberField(say("organiser_to_add"), "added"),
    all
      .filter(({ vehicles }) => vehicles.length > 0)
      .map(({ name, vehicles }) =>
        h("p", "muted", say("organises_by_owning", { name, vehicles: listed(vehicles) })),
      ),
    h("p", "muted", say("admins_organise_all")),
  ];
  const done = await ask(
    say("organisers_label"),
    { fields, submit: say("save_label") },
    (answers) =>
      call("PATCH /api/trips/{id}/organisers", {
        id: trip.id,
        add: answers.all("added"),
        remove: named.map(({ id }) => id).filter((id) => !answers.all("kept").includes(id)),
      }),
  );
  if (!done) return;
  refresh();
  report(say("organisers_are_saved"), done.warnings);
}

/** @param {Api.Trip} trip */
export async function changeApproval(trip) {
  const approved = !trip.approved;
  const all = await call("GET /api/trips/{id}/organisers", { id: trip.id });
  const names = all.filter(({ admin }) => !admin).map(({ name }) => name);
  const fields = [
    tripLine(trip),
    h("p", "", say("about_approval", { approved })),
    names.length > 0 && h("p", "", say("its_organisers_are", { names: listed(names) })),
  ];
  const label = say("approval_label", { approved });
  const done = await ask(label, { fields, submit: label }, () =>
    call("PUT /api/trips/{id}/approval", { id: trip.id, approved }),
  );
  if (!done) return;
  refresh();
  report(say("approval_is_changed", { approved }), []);
}
