// Making an announcement, and showing a trip's on its page.

import { call } from "../client/api.js";
import { keptFresh, onLive } from "../client/live.js";
import { clubSendsMail, go } from "../client/session.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { lines } from "../ui/forms.js";
import { toast } from "../ui/messages.js";
import { livePart, row, rows, section } from "../ui/parts.js";
import { moment } from "../words/figures.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";

const MOST_ON_A_TRIP = 5;

/**
 * @param {number} [trip] With none, the whole club is told.
 * @param {Child} [subject] It names that trip.
 */
export async function announce(trip, subject) {
  const title = trip ? say("tell_the_passengers") : say("tell_the_club");
  const help = say("who_gets_an_announcement", { of_trip: !!trip, mail: clubSendsMail() });
  const fields = [subject, lines(say("announcement_label"), "text", null, help)];
  const made = await ask(title, { fields, submit: say("announce_label") }, (answers) =>
    call("POST /api/announcements", {
      text: answers.text("text"),
      trip,
      reached_at: location.origin,
    }),
  );
  if (!made) return;
  toast(say("announcement_is_made", { repeated: made.repeated }));
  go(`#/announcements/${made.id}`);
}

/** @param {Api.Announcement} announcement */
export function announcementRow({ id, at, by_name, text }) {
  return row({
    href: `#/announcements/${id}`,
    title: h("span", "plain lines excerpt", text),
    note: dotted(by_name, moment(at)),
  });
}

/** @param {string} id */
export function latestOfTrip(id) {
  return { trip: Number(id), limit: MOST_ON_A_TRIP };
}

/**
 * What its organisers last told its passengers.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function tripAnnouncements(id, signal) {
  const part = livePart();
  async function update() {
    const all = await call("GET /api/announcements", latestOfTrip(id));
    const told = all.filter(({ kind }) => kind === "passengers");
    part.show(
      told,
      () => told.length > 0 && section(say("announcements_label"), rows(told.map(announcementRow))),
    );
  }
  const updateSoon = keptFresh(update, signal);
  onLive("notices", updateSoon, signal);
  updateSoon();
  return part.element;
}
