// One trip: its seat maps and waiting list, kept up to date as others book.

import { showNewNotices } from "../account/notices.js";
import { call, isRefusal, pause } from "../client/api.js";
import { me, refresh } from "../client/session.js";
import { openDialog } from "../ui/dialogs.js";
import { byId, fill, h } from "../ui/dom.js";
import { speak } from "../ui/messages.js";
import {
  actions,
  badge,
  button,
  heading,
  linkButton,
  paged,
  phoneLink,
  row,
  rows,
  section,
} from "../ui/parts.js";
import { unsettle } from "../ui/presses.js";
import { say } from "../words/say.js";
import { cancelBooking, moveBooking, showSeat } from "./booking-dialogs.js";
import { book } from "./booking-form.js";
import { historyOf } from "./bookings.js";
import { departure, passengerName, tripName } from "./names.js";
import { legend, seatMap } from "./seat-map.js";
import { organiserTools } from "./trip-tools.js";
import { tripLine } from "./trip-words.js";
import { roomBadges } from "./trips.js";

const POLL_MS = 2000;

/** @type {Page} */
export async function tripPage({ params: [id], signal }) {
  const address = `/api/trips/${id}/manifest`;
  const load = () => call("GET /api/trips/{id}/manifest", { id });
  let manifest = await load();
  /** @type {Api.Seat | null} The seat whose passenger is looking for another. */
  let moving = null;
  let latestAsk = 0;

  const { trip } = manifest;
  const maps = manifest.vehicles.map((vehicle) => seatMap(vehicle, tap));
  const room = h("div", "badges grow");
  const anySeat = button("", () => change(book(manifest)), { kind: "primary" });
  const prompt = h("div", "prompt");
  const queue = h("div");
  let queueShown = "";

  // A control that is drawn anew takes no press for a moment, so only what differs is.
  function draw() {
    fill(room, roomBadges(manifest.trip));
    const offer = manifest.trip.free > 0 ? say("book_any_seat") : say("join_the_waiting_list");
    if (anySeat.textContent !== offer) fill(anySeat, offer);
    maps.forEach((map, index) => map.show(manifest.vehicles[index].seats));
    if (queueShown === JSON.stringify(manifest.waiting)) return;
    queueShown = JSON.stringify(manifest.waiting);
    fill(
      queue,
      waitingList(manifest.waiting, (booking) => change(cancelBooking(trip, booking))),
    );
  }

  async function update() {
    const thisAsk = ++latestAsk;
    const fresh = await load();
    if (
      signal.aborted ||
      thisAsk !== latestAsk ||
      JSON.stringify(fresh) === JSON.stringify(manifest)
    )
      return;
    showNewNotices();
    if (outline(fresh) !== outline(manifest)) return refresh();
    manifest = fresh;
    draw();
  }

  /** @param {Promise<unknown>} request */
  async function change(request) {
    try {
      await request;
    } finally {
      // The next poll makes up for a failure, which must not pass for the request's own.
      await update().catch(() => {});
    }
  }

  /** @param {Api.Seat | null} seat */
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
  }

  /** @param {Api.Seat} seat */
  async function tap(seat) {
    const from = moving;
    if (from) {
      startMoving(null);
      if (from.booking !== seat.booking) await change(moveBooking(trip, from, seat));
    } else if (seat.booking !== null) {
      await showSeat(
        trip,
        seat,
        seat.can_manage && {
          [say("move_to_another_seat")]: () => startMoving(seat),
          [say("give_the_seat_to_someone_else")]: () => change(book(manifest, seat)),
          [say("cancel_the_booking")]: () => change(cancelBooking(trip, seat)),
        },
      );
    } else if (trip.can_book) {
      await change(book(manifest, seat));
    }
  }

  draw();
  poll(update, signal);
  return h(
    "div",
    "stack",
    heading(tripName(trip), { back: [say("all_trips_label"), "#/rides"], note: departure(trip) }),
    h("div", "actions", room, trip.can_book && anySeat),
    prompt,
    !trip.cancelled && [
      legend(),
      h(
        "div",
        "vehicles",
        maps.map((map) => map.element),
      ),
    ],
    queue,
    section(
      say("lists_label"),
      actions(
        linkButton(
          say("print_drivers_lists"),
          { href: `${address}.html`, target: "_blank" },
          { icon: "print" },
        ),
        linkButton(
          say("download_workbook_label"),
          { href: `${address}.xlsx`, download: `trip-${id}.xlsx` },
          { icon: "download" },
        ),
        button(say("who_did_what"), () => showHistory(trip)),
      ),
    ),
    trip.can_change &&
      section(
        say("organise_label"),
        organiserTools(() => manifest),
      ),
  );
}

/**
 * What the page is built around. Anything else changes in place, so the focus stays where it is.
 * @param {Api.Manifest} manifest
 */
function outline({ trip }) {
  return JSON.stringify({ ...trip, free: null, waiting: null });
}

/**
 * @param {() => Promise<void>} update
 * @param {AbortSignal} signal
 */
async function poll(update, signal) {
  for (await pause(POLL_MS); !signal.aborted; await pause(POLL_MS)) {
    // A lost connection has its own banner. A trip that is gone is best told by its page.
    if (!document.hidden)
      await update().catch((error) => isRefusal(error, "not_found") && refresh());
  }
}

/**
 * @param {Api.Booking[]} waiting
 * @param {(booking: Api.Booking) => unknown} leave
 */
function waitingList(waiting, leave) {
  /** @param {Api.Booking} booking */
  const line = (booking) => {
    const isMe = booking.member === me().id;
    return row({
      lead: h("span", "emblem", booking.place),
      title: [passengerName(booking), " ", isMe && badge(say("you_label"), "good")],
      note: [
        booking.member !== booking.booked_by &&
          say("booked_by_member", { member: booking.booked_by }),
        booking.phone && h("div", "", phoneLink(booking.phone)),
      ],
      end:
        booking.can_manage &&
        button(isMe ? say("leave_label") : say("remove_label"), () => leave(booking)),
    });
  };
  return (
    waiting.length > 0 &&
    section(
      say("waiting_list_label"),
      h("p", "muted", say("about_the_waiting_list")),
      rows(waiting.map(line)),
    )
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
