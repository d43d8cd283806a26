// One trip: its seat maps and waiting list, kept up to date as others book.

import { clubSendsMail, me, refresh } from "../client/session.js";
import { announce, tripAnnouncements } from "../news/announcing.js";
import { shareTrip } from "../news/sharing.js";
import { fetchOwnSeats } from "../offline/own-seats.js";
import { openDialog } from "../ui/dialogs.js";
import { byId, fill, h } from "../ui/dom.js";
import { speak, toast } from "../ui/messages.js";
import {
  actions,
  button,
  heading,
  linkButton,
  livePart,
  paged,
  row,
  rows,
  section,
} from "../ui/parts.js";
import { unsettle } from "../ui/presses.js";
import { say } from "../words/say.js";
import { amendBooking, amendLabel } from "./boarding.js";
import { cancelBooking, moveBooking, showSeat } from "./booking-dialogs.js";
import { book, isFullForMe, placesOf } from "./booking-form.js";
import { historyOf } from "./bookings.js";
import { calledOff } from "./calling-off.js";
import { carsSection } from "./cars.js";
import { countdown } from "./countdown.js";
import { liveTrip } from "./live-trip.js";
import { passengerName, routeAndDeparture, tripName } from "./names.js";
import { windowRule } from "./rule-words.js";
import { legend, seatMap } from "./seat-map.js";
import { tripCard } from "./trip-card.js";
import { organiserTools } from "./trip-tools.js";
import { tripLine } from "./trip-words.js";
import { roomBadges } from "./trips.js";
import { admit, waitingList } from "./waiting-list.js";

/** @type {Page} */
export async function tripPage({ params: [id], signal }) {
  const announcements = tripAnnouncements(id, signal);
  const { first, update } = await liveTrip(id, signal, follow);
  let manifest = first;
  /** @type {Api.Seat | Api.Booking | null} The place whose passenger is looking for a seat. */
  let moving = null;
  let ownKept = "[]";

  const { trip } = manifest;
  const maps = manifest.vehicles.map((vehicle) => seatMap(vehicle, tap));
  const room = h("div", "badges grow");
  const anySeat = button("", () => change(book(manifest)), { kind: "primary" });
  const prompt = h("div", "prompt");
  const timer = countdown(() => update().catch(() => {}), signal);
  const [card, key, queue, cars] = [livePart(), livePart(), livePart(), livePart()];

  function draw() {
    const { trip: now, waiting, vehicles } = manifest;
    fill(room, roomBadges(now));
    const offer = isFullForMe(now) ? say("join_the_waiting_list") : say("book_any_seat");
    if (anySeat.textContent !== offer) fill(anySeat, offer);
    if (anySeat.hidden === now.can_book) anySeat.hidden = !now.can_book;
    maps.forEach((map, index) => map.show(vehicles[index].seats, now.held > 0));
    const own = ownPlaces(manifest);
    const myself = own.filter(({ member }) => member === me().id);
    const stops = [...new Set((myself.length > 0 ? myself : own).map(({ stop }) => stop))];
    if (ownKept !== JSON.stringify(own)) fetchOwnSeats().catch(() => {});
    ownKept = JSON.stringify(own);
    card.show([stops, now.booking, now.holding, now.can_book_guests], () => tripCard(now, stops));
    key.show(now.held > 0, () => legend(manifest));
    queue.show([waiting, now.holding], () => waitingList(() => manifest, change, startMoving));
    cars.show([now.offers, manifest.cars_to_offer], () => carsSection(manifest, change));
  }

  /**
   * @param {Api.Manifest} fresh
   * @param {boolean} isFetched
   */
  function follow(fresh, isFetched) {
    if (isFetched) timer.set(fresh.opens_in);
    if (outline(fresh) !== outline(manifest)) return refresh();
    manifest = fresh;
    draw();
  }

  /** @param {Promise<unknown>} request */
  async function change(request) {
    try {
      await request;
    } finally {
      // The live event makes up for a failure, which must not pass for the request's own.
      await update().catch(() => {});
    }
  }

  /** @param {Api.Seat | Api.Booking | null} seat */
  function startMoving(seat) {
    moving = seat;
    const words = say("tap_the_new_seat", { passenger: seat?.passenger ?? "" });
    fill(
      prompt,
      seat &&
        h(
          "div",
          "notice",
          h("strong", "grow", words),
          button(say("stop_moving_label"), () => startMoving(null)),
        ),
    );
    unsettle(byId("page"));
    if (seat) speak(words);
    if (seat && "status" in seat) key.element.scrollIntoView();
  }

  /** @param {Api.Seat} seat */
  async function tap(seat) {
    const from = moving;
    if (from) {
      startMoving(null);
      if ("status" in from) await change(admit(manifest, from, seat));
      else if (from.booking !== seat.booking) await change(moveBooking(trip, from, seat));
    } else if (seat.booking !== null) {
      await showSeat(
        trip,
        seat,
        seat.can_manage && {
          [say("move_to_another_seat")]: () => startMoving(seat),
          [amendLabel(trip)]: () => change(amendBooking(trip, seat, placesOf(manifest))),
          [say("give_the_seat_to_someone_else")]: () => change(book(manifest, seat)),
          [say("cancel_the_booking")]: () => change(cancelBooking(trip, seat, placesOf(manifest))),
        },
      );
    } else {
      await change(tapEmptySeat(manifest, seat));
    }
  }

  draw();
  timer.set(manifest.opens_in);
  return h(
    "div",
    "stack",
    heading(tripName(trip), {
      back: [say("all_trips_label"), "#/rides"],
      note: routeAndDeparture(trip),
      tools: button(say("share_this_trip"), () => shareTrip(trip.id), {
        kind: "bare",
        icon: "share",
      }),
    }),
    trip.cancelled
      ? [calledOff(manifest), announcements]
      : [
          h("div", "actions", room, timer.element, anySeat),
          card.element,
          announcements,
          prompt,
          key.element,
          h(
            "div",
            "vehicles",
            maps.map((map) => map.element),
          ),
        ],
    queue.element,
    cars.element,
    lists(manifest),
    trip.can_manage && telling(trip),
    trip.can_change &&
      section(
        say("organise_label"),
        organiserTools(() => manifest),
      ),
  );
}

/**
 * @param {Api.Manifest} manifest
 * @param {Api.Seat} seat
 */
async function tapEmptySeat(manifest, seat) {
  const { trip, vehicles } = manifest;
  const givesItOut = vehicles.some((it) => it.vehicle.number === seat.vehicle && it.can_manage);
  const closed = !trip.left && windowRule(trip);
  if (!trip.can_book) return closed && toast(closed, "warning");
  if (seat.kept && !givesItOut) return toast(say("seat_is_kept_back"), "warning");
  return book(manifest, !seat.kept && isFullForMe(trip) ? undefined : seat);
}

/** @param {Api.Manifest} manifest */
function ownPlaces(manifest) {
  return placesOf(manifest).filter((it) =>
    "mine" in it ? it.mine : [it.member, it.booked_by].includes(me().id),
  );
}

/**
 * What the page is built around. Anything else changes in place, so the focus stays where it is.
 * @param {Api.Manifest} manifest
 */
function outline({ trip, vehicles, called_off }) {
  const { revision, left, under_way, can_manage, can_change, approved } = trip;
  const rights = vehicles.map((vehicle) => vehicle.can_manage);
  const state = [revision, trip.at, trip.vehicles, trip.cancelled, left, under_way, approved];
  return JSON.stringify([state, can_manage, can_change, rights, called_off]);
}

/** @param {Api.Manifest} manifest */
function lists({ trip, vehicles }) {
  const keepsADoor = trip.can_manage || vehicles.some(({ vehicle }) => vehicle.owner === me().id);
  const address = `/api/trips/${trip.id}/manifest`;
  return section(
    say("lists_label"),
    actions(
      keepsADoor &&
        linkButton(say("door_list_label"), `#/rides/${trip.id}/door`, { icon: "check" }),
      trip.can_take_cash &&
        linkButton(say("who_has_paid"), `#/rides/${trip.id}/money`, { icon: "cash" }),
      linkButton(
        say("print_drivers_lists"),
        { href: `${address}.html`, target: "_blank" },
        { icon: "print" },
      ),
      linkButton(
        say("download_workbook_label"),
        { href: `${address}.xlsx`, download: `trip-${trip.id}.xlsx` },
        { icon: "download" },
      ),
      button(say("who_did_what"), () => showHistory(trip)),
    ),
  );
}

/** @param {Api.Trip} trip */
function telling(trip) {
  return section(
    say("news_label"),
    actions(
      button(say("tell_the_passengers"), () => announce(trip.id, tripLine(trip)), { icon: "bell" }),
      clubSendsMail() &&
        linkButton(say("who_was_not_reached"), `#/mail?trip=${trip.id}&unreached=1`, {
          icon: "phone",
        }),
    ),
  );
}

/** @param {Api.Trip} trip */
async function showHistory(trip) {
  openDialog(
    say("who_did_what"),
    tripLine(trip),
    await paged(
      "GET /api/bookings",
      { history: true, trip: trip.id },
      say("nobody_has_booked_yet"),
      (bookings) =>
        rows(
          bookings.map((booking) =>
            row({ title: passengerName(booking), note: historyOf(booking) }),
          ),
        ),
    ),
  );
}
