// The stream of what changes in the club. A page that is hidden lets go of it, and resumes later.

import { Refusal, forgetAskedAhead, isRefusal, pause, server } from "./api.js";
import { isLoggedIn, me } from "./session.js";

/**
 * @typedef {Omit<Api.LiveEvents, "ping"> & {broken: null}} Happenings
 * `reset` also stands for "there is no stream just now, so look for yourself".
 */

const KINDS = ["hello", "trip", "own", "game", "notices", "me", "reset", "ping"];
const RETRY_MS = [1000, 2000, 4000, 8000, 15_000];
/** A proxy that holds events back never lets the first one through. */
const PATIENCE_AT_FIRST_MS = 10_000;
/** Two pings are missed by then. A phone that has lost its signal is not told so. */
const PATIENCE_MS = 60_000;
const BETWEEN_FETCHES_MS = 250;
const AFTER_A_FAILED_FETCH_MS = 3000;

const club = new EventTarget();

/** @type {EventSource | null} */
let source = null;
/** @type {string | null} */
let member = null;
let lastId = "";
let failures = 0;
let timer = 0;
/** Where the stream stood when it began with nothing to resume from. */
let beganAt = 0;

/**
 * @template {keyof Happenings} Kind
 * @param {Kind} kind
 * @param {(data: Happenings[Kind]) => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function onLive(kind, listener, signal) {
  club.addEventListener(kind, (event) => listener(/** @type {CustomEvent} */ (event).detail), {
    signal,
  });
}

/**
 * @param {string} kind
 * @param {unknown} [detail]
 */
function raise(kind, detail = null) {
  // The page that would take those replies up is not listening yet, and would miss this.
  if (kind !== "hello" && kind !== "ping") forgetAskedAhead();
  club.dispatchEvent(new CustomEvent(kind, { detail }));
}

/**
 * Whether something happened between this event of the journal and the start of the stream.
 * @param {number} event
 */
export function isBeforeTheStream(event) {
  return event < beganAt;
}

function close() {
  clearTimeout(timer);
  source?.close();
  source = null;
}

function open() {
  close();
  if (member === null || document.hidden) return;
  source = new EventSource(`/api/events?${new URLSearchParams({ after: lastId })}`);
  for (const kind of KINDS) source.addEventListener(kind, receive);
  // The browser would try again by itself, but not after a refusal.
  source.addEventListener("error", breakOff);
  timer = setTimeout(breakOff, PATIENCE_AT_FIRST_MS);
}

/** @param {MessageEvent<string>} event */
function receive({ type, data, lastEventId }) {
  const detail = JSON.parse(data);
  // Another tab may have changed the browser's login.
  if (type === "hello" && detail.member !== member) return breakOff();
  if (type === "hello" && !lastId) beganAt = detail.as_of;
  if (type === "reset") beganAt = 0;
  [lastId, failures] = [lastEventId || lastId, 0];
  clearTimeout(timer);
  timer = setTimeout(breakOff, PATIENCE_MS);
  raise(type, detail);
}

function breakOff() {
  close();
  const wait = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
  // Spread out, or every phone would be back in the same instant after a restart.
  timer = setTimeout(open, wait * (0.5 + Math.random() / 2));
  raise("broken");
  if (failures > 1) raise("reset");
}

/** To be called whenever the login may have changed. */
export function followTheLogin() {
  const id = isLoggedIn() ? me().id : null;
  if (id === member) return;
  [member, lastId, failures, beganAt] = [id, "", 0, 0];
  open();
}

export function watchTheStream() {
  let wasOffline = false;
  document.addEventListener("visibilitychange", open);
  addEventListener("pagehide", close);
  addEventListener("pageshow", (event) => event.persisted && open());
  addEventListener("offline", breakOff);
  server.addEventListener("offline", () => (wasOffline = true));
  server.addEventListener("online", () => {
    if (wasOffline) open();
    wasOffline = false;
  });
}

/**
 * Gives a function to call whenever `update` is due. It runs one at a time however often it is
 * called, and again after a failure, so no change is lost with a request.
 * @param {() => Promise<unknown>} update
 * @param {AbortSignal} [signal]
 */
export function keptFresh(update, signal) {
  let [isDue, isRunning] = [false, false];
  return async () => {
    isDue = true;
    if (isRunning) return;
    for (isRunning = true; isDue && !signal?.aborted; await pause(BETWEEN_FETCHES_MS)) {
      isDue = false;
      try {
        await update();
      } catch (error) {
        if (!(error instanceof Refusal) && !signal?.aborted) reportError(error);
        isDue ||= isRefusal(error, "offline", "busy", "too_many_attempts", "database_locked");
        if (isDue) await pause(AFTER_A_FAILED_FETCH_MS);
      }
    }
    isRunning = false;
  };
}
