// The door lists that are kept on this device.

import { keepList, keptLists } from "./shelf.js";

/** @typedef {{at: number, data: Api.DoorList}} KeptDoor */

/** @returns {KeptDoor[]} */
export function keptDoors() {
  return keptLists("door/");
}

/**
 * @param {number} trip
 * @returns {KeptDoor | undefined}
 */
export function keptDoor(trip) {
  return keptLists(`door/${trip}/`)[0];
}

/**
 * @param {number} trip
 * @param {Api.DoorList | null} list
 * @param {number} [at]
 */
export function keepDoor(trip, list, at) {
  keepList(`door/${trip}/`, list, at);
}

/**
 * Writes what the server saved into the list, which may not be fetched again for hours.
 * @param {Api.DoorAct} act
 * @param {Api.DoorOutcome} outcome
 */
export function learn(act, { boarded, returned, owes }) {
  const kept = keptDoor(act.trip);
  const line = kept?.data.passengers.find(({ booking }) => booking === act.booking);
  if (!kept || !line) return;
  Object.assign(line, { boarded, returned });
  const balance = kept.data.balances.find(({ member }) => member === line.payer);
  if (balance && owes) balance.owes = owes;
  keepDoor(act.trip, kept.data, kept.at);
}
