// What organisers do to a trip.

import { may } from "../client/session.js";
import { actions, button, linkButton } from "../ui/parts.js";
import { say } from "../words/say.js";
import { cancelTrip } from "./calling-off.js";
import { changeApproval, changeOrganisers } from "./handing-over.js";
import { copyTrip, editTrip } from "./trip-form.js";
import { addToTrip, drop, swap } from "./trip-vehicles.js";

/** @param {() => Api.Manifest} shown Gives the trip as the page has it at the press. */
export function organiserTools(shown) {
  const { trip, vehicles } = shown();
  const { at } = trip;
  const present = vehicles.map(({ vehicle }) => vehicle);
  return actions(
    button(say("edit_label"), () => editTrip(trip), { icon: "edit" }),
    at && button(say("copy_trip_label"), () => copyTrip(trip, at), { icon: "copy" }),
    button(say("add_a_vehicle"), () => addToTrip(shown().trip), { icon: "plus" }),
    button(say("swap_a_vehicle"), () => swap(shown().trip, present), { icon: "swap" }),
    present.length > 1 &&
      button(say("take_a_vehicle_off"), () => drop(trip, present), { icon: "close" }),
    button(say("organisers_label"), () => changeOrganisers(trip), { icon: "people" }),
    may("approve_trips") &&
      button(say("approval_label", { approved: !trip.approved }), () => changeApproval(trip)),
    button(say("cancel_the_trip"), () => cancelTrip(shown().trip), { kind: "wary" }),
    may("see_log") && linkButton(say("open_the_log"), `#/log?trip=${trip.id}`),
  );
}
