// Announcements: making one, their list, and the page of one with whom it has reached.

import { withQuery } from "../client/addresses.js";
import { call, listPart } from "../client/api.js";
import { keptFresh, onLive } from "../client/live.js";
import { clubSendsMail, go, may, refresh } from "../client/session.js";
import { clubHeading } from "../club/heading.js";
import { tripLine } from "../rides/trip-words.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { lines } from "../ui/forms.js";
import { withLinks } from "../ui/links.js";
import { toast } from "../ui/messages.js";
import {
  actions,
  button,
  heading,
  linkButton,
  livePart,
  paged,
  phoneLink,
  row,
  rows,
  section,
  stat,
} from "../ui/parts.js";
import { moment } from "../words/figures.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";
import { shareable } from "./sharing.js";

const MOST_ON_A_TRIP = 5;

/** @param {Api.Trip} [trip] With none, the whole club is told. */
export async function announce(trip) {
  const title = trip ? say("tell_the_passengers") : say("tell_the_club");
  const help = say("who_gets_an_announcement", { of_trip: !!trip, mail: clubSendsMail() });
  const fields = [trip && tripLine(trip), lines(say("announcement_label"), "text", null, help)];
  const made = await ask(title, { fields, submit: say("announce_label") }, (answers) =>
    call("POST /api/announcements", {
      text: answers.text("text"),
      trip: trip?.id,
      reached_at: location.origin,
    }),
  );
  if (!made) return;
  toast(say("announcement_is_made", { repeated: made.repeated }));
  go(`#/announcements/${made.id}`);
}

/** @param {Api.Announcement} announcement */
function announcementRow({ id, at, by_name, text }) {
  return row({
    href: `#/announcements/${id}`,
    title: h("span", "plain lines excerpt", text),
    note: dotted(by_name, moment(at)),
  });
}

/** @type {Page} */
export async function announcementsPage() {
  return h(
    "div",
    "stack",
    clubHeading("#/announcements"),
    may("announce") &&
      actions(button(say("tell_the_club"), () => announce(), { kind: "primary", icon: "bell" })),
    await paged("GET /api/announcements", {}, say("nothing_is_announced"), (all) =>
      rows(all.map(announcementRow)),
    ),
  );
}

/**
 * What its organisers last told its passengers.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function tripAnnouncements(id, signal) {
  const part = livePart();
  async function update() {
    const all = await listPart("GET /api/announcements", { trip: Number(id) }, 0, MOST_ON_A_TRIP);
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

/** @type {Page} */
export async function announcementPage({ params: [id] }) {
  const { at, by_name, text, trip, share, reach } = await call("GET /api/announcements/{id}", {
    id,
    reached_at: location.origin,
  });
  return h(
    "div",
    "stack",
    heading(say("announcement_label"), {
      back: [say("announcements_label"), "#/announcements"],
      note: dotted(by_name, moment(at)),
    }),
    h("p", "card padded lines", withLinks(text)),
    trip !== null && actions(linkButton(say("open_its_trip"), `#/rides/${trip}`, { icon: "bus" })),
    reach && (await reachSection(id, reach)),
    section(say("share_label"), shareable(share)),
  );
}

/**
 * @param {string} id
 * @param {Api.Reach} reach
 */
async function reachSection(id, { told, read, sent, waiting, failed }) {
  const isMailed = clubSendsMail() || sent + waiting + failed > 0;
  return [
    section(
      say("who_has_heard"),
      h(
        "dl",
        "stats",
        stat(say("have_read_label"), say("some_of_all", { some: read, all: told })),
        isMailed && [
          stat(say("mail_sent_label"), sent),
          stat(say("mail_waiting_label"), waiting),
          stat(say("mail_failed_label"), failed),
        ],
      ),
      actions(
        button(say("look_again_label"), refresh),
        isMailed &&
          linkButton(say("every_message_label"), withQuery("#/mail", { announcement: id })),
      ),
    ),
    section(
      say("not_reached_label"),
      await paged("GET /api/announcements/{id}/unreached", { id }, say("nobody_to_ring"), (all) =>
        rows(
          all.map(({ name, phone, why }) =>
            row({
              title: name,
              note: [h("div", "", why), phone && h("div", "", phoneLink(phone))],
            }),
          ),
        ),
      ),
    ),
  ];
}
