// Ticks and cash from the door, kept until the server has saved them.
//
// Each is written down before it is sent, under a key that the server remembers for good. So any
// tab may send it, at any time and under any later login of the same member, and it counts once.

import { call, newKey, server } from "../client/api.js";
import { isLoggedIn, me } from "../client/session.js";
import { learn } from "./door-lists.js";
import { allUnder, put } from "./shelf.js";

const ACTS_A_REQUEST = 100;
const PATIENCE_MS = 10_000;
const RETRY_MS = 5000;

/**
 * @typedef {object} Deed
 * @property {Api.DoorAct} act
 * @property {string} owner The ID of the member who did it.
 * @property {number} order
 * @property {string} words Says what it was, should it be refused.
 * @property {string} [undone] The amount that it takes back.
 * @property {Api.DoorOutcome} [outcome] Kept only if it has a problem, until that is dismissed.
 */

/** Raises `change`. */
export const outbox = new EventTarget();

/** @type {Promise<void> | null} */
let sending = null;

/** @returns {Deed[]} Whoever's they are, in the order in which they were done. */
function allDeeds() {
  return allUnder("deed/")
    .map(([, deed]) => deed)
    .sort((one, other) => one.order - other.order);
}

export function ownDeeds() {
  return allDeeds().filter(({ owner }) => isLoggedIn() && owner === me().id);
}

export function unsent() {
  return ownDeeds().filter(({ outcome }) => !outcome);
}

/** Those that would be lost with this device's storage. */
export function unsaved() {
  return allDeeds().filter(({ outcome }) => !outcome?.saved);
}

/**
 * @param {string} key
 * @param {Deed | null} deed
 */
function store(key, deed) {
  put(`deed/${key}`, deed);
}

function announce() {
  outbox.dispatchEvent(new Event("change"));
}

/**
 * @param {Omit<Api.DoorAct, "key"> & {key?: string}} act
 * @param {Pick<Deed, "words" | "undone">} about
 */
export function post(act, about) {
  const [key, order] = [act.key ?? newKey(), (allDeeds().at(-1)?.order ?? 0) + 1];
  store(key, { act: { ...act, key }, owner: me().id, order, ...about });
  announce();
  sendUnsent();
}

/** @param {Deed} deed One with a problem. */
export function dismiss(deed) {
  store(deed.act.key, null);
  announce();
}

/** @param {Deed} deed One that was refused. */
export function tryAgain(deed) {
  store(deed.act.key, { ...deed, outcome: undefined });
  announce();
  return sendUnsent();
}

/** It never fails: what is not sent now is sent later. */
export function sendUnsent() {
  sending ??= deliver()
    .catch(() => {})
    .finally(() => (sending = null));
  return sending;
}

async function deliver() {
  for (let batch; (batch = unsent().slice(0, ACTS_A_REQUEST)).length > 0;) {
    const acts = batch.map(({ act }) => act);
    const outcomes = await call(
      "POST /api/door",
      { acts },
      { patience: PATIENCE_MS, ownKey: newKey() },
    );
    // Another tab may have dealt with them meanwhile, or logged out.
    for (const deed of unsent()) {
      const outcome = outcomes.find(({ key }) => key === deed.act.key);
      if (outcome?.saved) learn(deed.act, outcome);
      if (outcome) store(outcome.key, outcome.problem ? { ...deed, outcome } : null);
    }
    announce();
  }
}

export function watchOutbox() {
  server.addEventListener("online", sendUnsent);
  addEventListener("online", sendUnsent);
  addEventListener("storage", announce);
  setInterval(sendUnsent, RETRY_MS);
}
