// Numbers, times and names as the pages write them.

/** @param {number | string | null} value */
export function figure(value) {
  if (typeof value !== "number") return value ?? "–";
  return value.toLocaleString("en", { maximumFractionDigits: 2 }).replace("-", "−");
}

/**
 * @param {number} count
 * @param {string} noun
 * @param {string} [plural]
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${figure(count)} ${Math.abs(count) === 1 ? noun : plural}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * The server sends the club's own clock, which is shown as it is wherever the browser may be.
 * @param {string} time RFC 3339.
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function datePart(time, parts) {
  return new Date(`${time.slice(0, 10)}T00:00Z`).toLocaleDateString("en-GB", {
    ...parts,
    timeZone: "UTC",
  });
}

/** @param {string} time */
export function day(time) {
  return datePart(time, { day: "numeric", month: "short", year: "numeric" });
}

/** @param {string} time */
export function clock(time) {
  return time.slice(11, 16);
}

/** @param {string} time */
export function moment(time) {
  return `${day(time)}, ${clock(time)}`;
}

/** @param {Journey} journey */
export function departure({ at }) {
  return at ? `${datePart(at, { weekday: "short" })} ${moment(at)}` : "No date yet";
}

/**
 * @param {Journey} journey
 * @param {string} otherwise For a trip with no places.
 */
export function route({ from, to }, otherwise) {
  if (from && to) return `${from} to ${to}`;
  return (to && `To ${to}`) || (from && `From ${from}`) || otherwise;
}

/** @param {Trip} trip */
export function tripName(trip) {
  return route(trip, trip.at ? `Trip ${trip.id}` : trip.vehicles.join(", "));
}

/** @param {Vehicle} vehicle */
export function vehicleName(vehicle) {
  return `${capitalised(vehicle.kind)} ${vehicle.number}`;
}

/** @param {Seat} seat */
export function seatName({ seat, vehicle }) {
  return `Seat ${seat} on ${vehicle}`;
}

/** @param {Booking | Seat} held */
export function whereabouts(held) {
  if ("status" in held && held.status === "waiting")
    return `place ${held.place} on the waiting list`;
  return held.seat ? `seat ${held.seat} on ${held.vehicle}` : "the waiting list";
}
