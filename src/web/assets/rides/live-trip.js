// Keeping a trip's manifest as the club has it. Others' bookings come whole in the live events, so
// a full coach of phones asks the server for nothing while it fills.

import { call, isRefusal } from "../client/api.js";
import { isBeforeTheStream, keptFresh, onLive } from "../client/live.js";
import { refresh } from "../client/session.js";

/** Browsers fire a timer of more than 24 days at once. */
const LONGEST_TIMER_S = 86_400;
const NOBODY = {
  passenger: null,
  booking: null,
  member: null,
  party: null,
  stop: null,
  boarded: null,
  note: null,
  phone: null,
  namesake: false,
  mine: false,
  can_manage: false,
};

/**
 * Gives the manifest, and a function that fetches it again. `show` gets each later one.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(manifest: Api.Manifest, isFetched: boolean) => void} show
 */
export async function liveTrip(id, signal, show) {
  /** @type {Api.Manifest | undefined} */
  let manifest;
  /** @type {Set<Api.TripUpdate[]>} What came while each request was on its way. */
  const meanwhile = new Set();
  let [latestAsk, timer] = [0, 0];

  async function fetchIt() {
    /** @type {Api.TripUpdate[]} */
    const updates = [];
    const thisAsk = ++latestAsk;
    meanwhile.add(updates);
    const fresh = await call("GET /api/trips/{id}/manifest", { id }).finally(() =>
      meanwhile.delete(updates),
    );
    if (signal.aborted || thisAsk !== latestAsk) return fresh;
    const isFirst = !manifest;
    manifest = updates.reduce(updated, fresh);
    clearTimeout(timer);
    if (fresh.changes_in !== null)
      timer = setTimeout(fetchSoon, Math.min(fresh.changes_in, LONGEST_TIMER_S) * 1000);
    if (!isFirst) show(manifest, true);
    return manifest;
  }

  const first = fetchIt();
  // A trip that is gone is best told by its page.
  const fetchSoon = keptFresh(async () => {
    await first;
    await fetchIt().catch((error) =>
      isRefusal(error, "not_found") ? refresh() : Promise.reject(error),
    );
  }, signal);
  const catchUp = () => manifest && isBeforeTheStream(manifest.as_of) && fetchSoon();

  /** @param {Api.TripUpdate} update */
  function follow(update) {
    if (update.trip !== Number(id)) return;
    meanwhile.forEach((updates) => updates.push(update));
    if (update.revised) fetchSoon();
    else if (manifest) show((manifest = updated(manifest, update)), false);
  }

  onLive("trip", follow, signal);
  onLive("own", ({ trip }) => (trip ?? Number(id)) === Number(id) && fetchSoon(), signal);
  onLive("reset", fetchSoon, signal);
  onLive("hello", catchUp, signal);
  // A phone's timers stand still while it sleeps.
  document.addEventListener("visibilitychange", () => document.hidden || fetchSoon(), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  const fetched = await first;
  catchUp();
  return { first: fetched, update: fetchIt };
}

/**
 * @param {Api.Manifest} manifest
 * @param {Api.TripUpdate} update
 * @returns {Api.Manifest}
 */
function updated(manifest, { as_of, revised, free, booked, waiting, held, bookings }) {
  if (revised || as_of <= manifest.as_of) return manifest;
  const changed = new Set(bookings.map(({ id }) => id));
  const seated = new Map(
    bookings
      .filter(({ status }) => status === "booked")
      .map((it) => [`${it.seat} ${it.vehicle}`, it]),
  );
  /** @param {Api.Seat} seat */
  function now(seat) {
    const holder = seated.get(`${seat.seat} ${seat.vehicle}`);
    if (!holder) return changed.has(seat.booking ?? 0) ? { ...seat, ...NOBODY } : seat;
    // What only this member sees of a booking stays until it is fetched again.
    const own = seat.booking === holder.id ? seat : { ...seat, ...NOBODY };
    return { ...own, ...publicPart(holder), booking: holder.id };
  }
  return {
    ...manifest,
    trip: { ...manifest.trip, free, booked, waiting, held },
    vehicles: manifest.vehicles.map((it) => ({ ...it, seats: it.seats.map(now) })),
    waiting: lineAfter(manifest, bookings),
  };
}

/** @param {Api.BookingUpdate} booking */
function publicPart({ passenger, party, member, stop, boarded, namesake }) {
  return {
    passenger,
    party,
    member: member ?? null,
    stop: stop ?? null,
    boarded: boarded ?? null,
    namesake: namesake ?? false,
  };
}

/**
 * @param {Api.Manifest} manifest
 * @param {Api.BookingUpdate[]} bookings
 */
function lineAfter({ trip, waiting }, bookings) {
  const before = new Map(waiting.map((it) => [it.id, it]));
  const line = waiting.filter(({ id }) => bookings.every((it) => it.id !== id));
  const joining = bookings.filter(({ status }) => status === "waiting");
  for (const it of joining.sort((one, other) => (one.place ?? 0) - (other.place ?? 0))) {
    const { id, status, booked_by, stop } = it;
    const stop_at = trip.stops.find(({ name }) => name === stop)?.at ?? trip.at;
    const booking = { ...before.get(id), ...publicPart(it), id, status, booked_by, stop_at };
    line.splice((it.place ?? 1) - 1, 0, /** @type {Api.Booking} */ (booking));
  }
  return line.map((booking, index) => ({ ...booking, place: index + 1 }));
}
