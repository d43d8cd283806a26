// A member's notices as lists: the unread, and all.

import { wholeList } from "../client/api.js";
import { keptFresh } from "../client/live.js";
import { h } from "../ui/dom.js";
import { actions, badge, button, livePart, paged, row, rows, section } from "../ui/parts.js";
import { moment } from "../words/figures.js";
import { say } from "../words/say.js";
import { dismiss, inbox, pageOf } from "./unread.js";

/**
 * @param {Api.Notice} notice
 * @param {Child} [tools]
 */
function noticeRow(notice, tools) {
  const page = pageOf(notice);
  return row({
    title: h("span", "plain lines", notice.text),
    note: [
      h(
        "div",
        "",
        moment(notice.at),
        page && [" · ", h("a", { href: page }, say("open_notice_label"))],
      ),
      tools,
    ],
  });
}

/**
 * It stands in for the banner.
 * @param {AbortSignal} signal
 */
export async function unreadSection(signal) {
  const part = livePart();
  async function update() {
    const unread = await wholeList("GET /api/notices", { unread: true });
    part.show(unread, () => unread.length > 0 && unreadList(unread));
  }
  inbox.addEventListener("change", keptFresh(update, signal), { signal });
  await update();
  part.element.className = "all-unread";
  return part.element;
}

/** @param {Api.Notice[]} unread */
function unreadList(unread) {
  // One that comes later is not among them, and stays.
  const through = unread.reduce((newest, { id }) => Math.max(newest, id), 0);
  /** @param {Api.Notice} notice */
  const tools = ({ id, urgent }) =>
    actions(
      button(say("dismiss_label"), () => dismiss({ ids: [id] })),
      urgent && badge(say("urgent_label"), "bad"),
    );
  return section(
    say("unread_label"),
    rows(unread.map((notice) => noticeRow(notice, tools(notice)))),
    unread.length > 1 && actions(button(say("dismiss_all_label"), () => dismiss({ through }))),
  );
}

export async function noticesSection() {
  return section(
    say("notices_label"),
    await paged("GET /api/notices", {}, say("about_notices"), (all) =>
      rows(all.map((notice) => noticeRow(notice))),
    ),
  );
}
