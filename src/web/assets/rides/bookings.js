// The member's own seats and places in line.

import { path } from "../client/addresses.js";
import { call } from "../client/api.js";
import { clubCurrency, me, refresh } from "../client/session.js";
import { h } from "../ui/dom.js";
import { actions, badge, button, linkButton, paged, row, rows } from "../ui/parts.js";
import { moment } from "../words/figures.js";
import { minor, money } from "../words/money.js";
import { say } from "../words/say.js";
import { accountCard } from "./account-card.js";
import { amendBooking } from "./boarding.js";
import { cancelBooking } from "./booking-dialogs.js";
import { cancelledCards } from "./calling-off.js";
import { ridesHeading } from "./heading.js";
import {
  passengerName,
  pickUp,
  route,
  departure,
  routeUnderTitle,
  tripNumber,
  whereabouts,
} from "./names.js";
import { followOwnSeats } from "./own-changes.js";
import { tripOf } from "./trip-words.js";
import { dateLeaf } from "./trips.js";

const TONES = /** @type {const} */ ({ booked: "good", waiting: "warn", cancelled: "bad" });

/** @type {Page} */
export async function bookingsPage({ query, signal }) {
  const history = query.has("history");
  followOwnSeats(signal).catch(() => {});
  const cards = cancelledCards();
  const list = paged(
    "GET /api/bookings",
    { mine: true, under_way: true, history },
    say("no_own_bookings"),
    (bookings) => rows(bookings.map((booking) => bookingRow(booking, bookings))),
  );
  return h(
    "div",
    "stack",
    ridesHeading("#/bookings"),
    await Promise.all([cards, debtCard(), list]),
    actions(
      history
        ? linkButton(say("only_bookings_ahead"), "#/bookings", { kind: "quiet" })
        : linkButton(say("past_and_cancelled_too"), "#/bookings?history", { kind: "quiet" }),
    ),
  );
}

/**
 * @param {Api.Booking} booking
 * @param {Api.Booking[]} all
 */
function bookingRow(booking, all) {
  const standing = all.filter(({ status }) => status !== "cancelled");
  const cancel = () => cancelBooking(tripOf(booking), booking, standing).then(refresh);
  async function amend() {
    await amendBooking(await call("GET /api/trips/{id}", { id: booking.trip }), booking, standing);
    refresh();
  }
  return row({
    lead: dateLeaf(booking),
    title: h("a", { href: `#/rides/${booking.trip}` }, bookingName(booking)),
    note: [bookingFacts(booking), historyOf(booking)],
    end:
      booking.can_manage &&
      actions(
        (booking.stop || booking.note) && button(say("change_label"), amend),
        button(booking.status === "waiting" ? say("leave_label") : say("cancel_label"), cancel),
      ),
  });
}

/** @param {Api.Booking} booking */
export function bookingName(booking) {
  return booking.title ?? route(booking, tripNumber(booking.trip));
}

/** @param {Api.Booking} booking */
export function bookingFacts(booking) {
  const { status, fare, charged, currency } = booking;
  const place =
    status === "cancelled"
      ? say("cancelled_label")
      : say("place_badge", { place: whereabouts(booking) });
  const price = status === "waiting" ? fare : charged;
  return [
    h("div", "", routeUnderTitle(booking)),
    h("div", "", departure(booking)),
    booking.stop && h("div", "", h("strong", "", pickUp(booking))),
    h("div", "", passengerName(booking)),
    booking.note && h("div", "", say("quoted_note", { note: booking.note })),
    h(
      "div",
      "badges",
      badge(place, TONES[status]),
      booking.under_way && badge(say("under_way_label"), "warn"),
      price && currency && minor(price) > 0n && badge(money(price, currency)),
    ),
  ];
}

/** What the member owes, if anything, with how to pay it. */
async function debtCard() {
  const account = clubCurrency() && (await call("GET /api/members/{id}/account", { id: me().id }));
  const statement = linkButton(say("statement_label"), path`#/money/${me().id}`);
  return account && minor(account.owes ?? "0") > 0n && accountCard(account, statement);
}

/** @param {Api.Booking} booking */
export function historyOf({ history }) {
  return history?.map(({ at, by, action, detail }) =>
    h(
      "div",
      "",
      detail
        ? say("history_entry_in_detail", { detail, at: moment(at), action, by })
        : say("history_entry", { at: moment(at), action, by }),
    ),
  );
}
