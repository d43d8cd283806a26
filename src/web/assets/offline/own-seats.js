// The member's own seats and stops, kept for when there is no connection.

import { wholeList } from "../client/api.js";
import { isLoggedIn, me } from "../client/session.js";
import { keepList, keptLists } from "./shelf.js";

/** Fetches those ahead and under way, and keeps them. */
export async function fetchOwnSeats() {
  const asker = me().id;
  const bookings = await wholeList("GET /api/bookings", { mine: true, under_way: true });
  if (isLoggedIn() && me().id === asker) keepList("seats", bookings.length > 0 ? bookings : null);
  return bookings;
}

/** @returns {{at: number, data: Api.Booking[]} | undefined} */
export function keptOwnSeats() {
  return keptLists("seats")[0];
}
