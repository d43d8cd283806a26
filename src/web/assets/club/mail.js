// The outbox, for admins and for a trip's organisers.

import { withQuery } from "../client/addresses.js";
import { call } from "../client/api.js";
import { may, refresh } from "../client/session.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { actions, badge, button, heading, paged, phoneLink, row, rows, tabs } from "../ui/parts.js";
import { moment } from "../words/figures.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";
import { clubHeading } from "./heading.js";

/** @type {Page} */
export async function mailPage({ query }) {
  const [trip, announcement] = [query.get("trip"), query.get("announcement")];
  const unreached = query.has("unreached");
  const filter = {
    trip: trip ? Number(trip) : null,
    announcement: announcement ? Number(announcement) : null,
    unreached,
  };
  /** @param {boolean} only */
  const address = (only) =>
    withQuery("#/mail", { trip, announcement, unreached: only ? "1" : null });
  const back = trip ? `#/rides/${trip}` : announcement && `#/announcements/${announcement}`;
  const ifEmpty = unreached ? say("nobody_to_ring") : say("nothing_was_mailed");
  return h(
    "div",
    "stack",
    back
      ? heading(say("mail_label"), { back: [say("go_back_label"), back] })
      : clubHeading("#/mail"),
    tabs(
      say("mail_label"),
      [
        [say("every_message_label"), address(false)],
        [say("not_reached_label"), address(true)],
      ],
      address(unreached),
    ),
    actions(
      button(say("look_again_label"), refresh),
      may("see_mail") && [
        button(say("retry_mail_label"), retry),
        !back && button(say("test_mail_label"), test),
      ],
    ),
    await paged("GET /api/mail", filter, ifEmpty, (all) => rows(all.map(mailRow))),
  );
}

/** @param {Api.Mail} mail */
function mailRow({ at, name, address, subject, status, outcome, unreached, phone, error }) {
  const tone = status === "sent" ? "good" : unreached || status === "failed" ? "bad" : "";
  return row({
    title: name,
    note: [
      h("div", "", subject),
      h("div", "", dotted(moment(at), address)),
      error && status !== "sent" ? h("div", "", outcome) : h("div", "badges", badge(outcome, tone)),
      phone && h("div", "", phoneLink(phone)),
    ],
  });
}

async function retry() {
  const { waiting } = await call("POST /api/mail/retry", {});
  toast(say("messages_are_due", { count: waiting }));
  refresh();
}

async function test() {
  await call("POST /api/mail/test", {});
  toast(say("test_is_in_the_outbox"));
  refresh();
}
