// One trip: its seat maps and waiting list, kept up to date as others book.

import { get, isRefusal, pause } from "./api.js";
import { cancelBooking, moveBooking, showSeat } from "./booking-dialogs.js";
import { book } from "./booking-form.js";
import { historyOf } from "./bookings.js";
import { openDialog } from "./dialogs.js";
import { byId, fill, h } from "./dom.js";
import { speak } from "./messages.js";
import { showNewNotices } from "./notices.js";
import { actions, badge, button, heading, linkButton, paged, row, rows, section } from "./parts.js";
import { unsettle } from "./presses.js";
import { legend, seatMap } from "./seat-map.js";
import { me, refresh } from "./session.js";
import { organiserTools } from "./trip-tools.js";
import { tripLine } from "./trip-words.js";
import { roomBadges } from "./trips.js";
import { departure, tripName } from "./words.js";

const POLL_MS = 2000;

/** @type {Page} */
export async function tripPage({ params: [id], signal }) {
  const address = `trips/${id}/manifest`;
  /** @type {Manifest} */
  let manifest = await get(address);
  /** @type {Seat | null} The seat whose passenger is looking for another. */
  let moving = null;
  let latestAsk = 0;

  const { trip } = manifest;
  const isOpen = !trip.cancelled && (!trip.left || trip.can_manage);
  const maps = manifest.vehicles.map((vehicle) => seatMap(vehicle, tap));
  const room = h("div", "badges grow");
  const anySeat = button("", () => change(book(manifest)), { kind: "primary" });
  const prompt = h("div", "prompt");
  const queue = h("div");
  let queueShown = "";

  // A control that is drawn anew takes no press for a moment, so only what differs is.
  function draw() {
    fill(room, roomBadges(manifest.trip));
    const offer = manifest.trip.free > 0 ? "Book any seat" : "Join the waiting list";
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
    /** @type {Manifest} */
    const fresh = await get(address);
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

  /** @param {Seat | null} seat */
  function startMoving(seat) {
    moving = seat;
    const words = `Tap the new seat for ${seat?.passenger}.`;
    fill(
      prompt,
      seat &&
        h(
          "div",
          "notice",
          h("strong", "grow", words),
          button("Stop moving", () => startMoving(null)),
        ),
    );
    unsettle(byId("page"));
    if (seat) speak(words);
  }

  /** @param {Seat} seat */
  async function tap(seat) {
    const mayChange = isOpen && (seat.mine || trip.can_manage);
    const from = moving;
    if (from) {
      startMoving(null);
      if (from.booking !== seat.booking) await change(moveBooking(trip, from, seat, mayChange));
    } else if (seat.booking !== null) {
      await showSeat(
        trip,
        seat,
        mayChange && {
          "Move to another seat": () => startMoving(seat),
          "Give the seat to someone else": () => change(book(manifest, seat)),
          "Cancel the booking": () => change(cancelBooking(trip, seat)),
        },
      );
    } else if (isOpen) {
      await change(book(manifest, seat));
    }
  }

  draw();
  poll(update, signal);
  return h(
    "div",
    "stack",
    heading(tripName(trip), { back: ["All trips", "#/rides"], note: departure(trip) }),
    h("div", "actions", room, isOpen && anySeat),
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
      "Lists",
      actions(
        linkButton(
          "Print drivers' lists",
          { href: `/api/${address}.html`, target: "_blank" },
          { icon: "print" },
        ),
        linkButton(
          "Download CSV",
          { href: `/api/${address}.csv`, download: `trip-${id}.csv` },
          { icon: "download" },
        ),
        button("Who did what", () => showHistory(trip)),
      ),
    ),
    trip.can_manage &&
      !trip.cancelled &&
      section(
        "Organise",
        organiserTools(() => manifest),
      ),
  );
}

/**
 * What the page is built around. Anything else changes in place, so the focus stays where it is.
 * @param {Manifest} manifest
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
 * @param {Booking[]} waiting
 * @param {(booking: Booking) => unknown} leave
 */
function waitingList(waiting, leave) {
  /** @param {Booking} booking */
  const line = (booking) => {
    const isMe = booking.member === me().id;
    return row({
      lead: h("span", "emblem", booking.place),
      title: [booking.passenger, " ", isMe && badge("You", "good")],
      note: booking.member !== booking.booked_by && `Booked by ${booking.booked_by}`,
      end: booking.can_manage && button(isMe ? "Leave" : "Remove", () => leave(booking)),
    });
  };
  return (
    waiting.length > 0 &&
    section(
      "Waiting list",
      h("p", "muted", "A freed seat goes to the first in line."),
      rows(waiting.map(line)),
    )
  );
}

/** @param {Trip} trip */
async function showHistory(trip) {
  openDialog(
    "Who did what",
    tripLine(trip),
    await paged(
      `bookings?history=true&trip=${trip.id}`,
      "Nobody has booked yet.",
      (/** @type {Booking[]} */ bookings) =>
        rows(
          bookings.map((booking) => row({ title: booking.passenger, note: historyOf(booking) })),
        ),
    ),
  );
}
