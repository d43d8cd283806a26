// The list of announcements, and the page of one, with whom it has reached.

import { withQuery } from "../client/addresses.js";
import { call } from "../client/api.js";
import { clubSendsMail, may, refresh } from "../client/session.js";
import { announce, announcementRow } from "../news/announcing.js";
import { shareable } from "../news/sharing.js";
import { h } from "../ui/dom.js";
import { withLinks } from "../ui/links.js";
import {
  actions,
  button,
  heading,
  linkButton,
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
import { clubHeading } from "./heading.js";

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
        "stats reach",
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
