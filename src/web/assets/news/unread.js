// The member's unread notices: the first of them over every page, and their count in the tab bar.

import { call, wholeList } from "../client/api.js";
import { keptFresh, onLive } from "../client/live.js";
import { isLoggedIn, me } from "../client/session.js";
import { byId, fill, h, sentence } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { actions, button, linkButton } from "../ui/parts.js";
import { unsettle } from "../ui/presses.js";
import { moment } from "../words/figures.js";
import { say } from "../words/say.js";

/** @type {Api.Unread} */
const NONE = { count: 0, first: null };

/** It belongs in the link to the page that lists them. */
export const unreadCount = h("span", { class: "count", "data-live": true, hidden: true });
/** Raises `change` when there are other unread notices. */
export const inbox = new EventTarget();

let shown = NONE;
let dismissals = 0;

/** Asking marks nothing as read. */
export const fetchUnread = keptFresh(async () => {
  if (!isLoggedIn()) return;
  const [asker, before] = [me().id, dismissals];
  const unread = await call("GET /api/notices/unread", {});
  // An answer from before a dismissal would bring that notice back.
  if (before !== dismissals) fetchUnread();
  else if (isLoggedIn() && me().id === asker) show(unread);
});

export function forgetUnread() {
  show(NONE);
}

/** @param {Api.Dismissal} which */
export async function dismiss(which) {
  const left = await call("POST /api/notices/dismiss", which);
  dismissals++;
  show(left);
  // The reply may be a kept one, or older than a notice that came meanwhile.
  fetchUnread();
}

/**
 * For a game whose end is on show, which is all that they say.
 * @param {number} game
 */
export async function dismissNoticesOf(game) {
  const unread = await wholeList("GET /api/notices", { unread: true });
  const ids = unread.filter((it) => it.game === game).map(({ id }) => id);
  if (ids.length > 0) await dismiss({ ids });
}

/** @param {Api.Notice} notice */
export function pageOf({ announcement, trip, game }) {
  if (game !== null) return `#/games/${game}`;
  if (announcement !== null) return `#/announcements/${announcement}`;
  return trip === null ? undefined : `#/rides/${trip}`;
}

/** @param {Api.Unread} unread */
function show(unread) {
  if (JSON.stringify(unread) === JSON.stringify(shown)) return;
  const { count, first } = (shown = unread);
  unreadCount.hidden = count === 0;
  fill(
    unreadCount,
    h("span", { "aria-hidden": "true" }, count > 99 ? "99+" : count),
    h("span", "unseen", say("unread_count", { count })),
  );
  fill(byId("notices"), first && banner(first, count - 1));
  unsettle(byId("page"));
  inbox.dispatchEvent(new Event("change"));
}

/**
 * @param {Api.Notice} notice
 * @param {number} others
 */
function banner(notice, others) {
  const page = pageOf(notice);
  return h(
    "div",
    `notice stack tight ${notice.urgent ? "urgent" : notice.game !== null ? "of-game" : ""}`,
    h(
      "div",
      "when",
      icon(notice.urgent ? "warning" : "bell"),
      h("span", "grow", moment(notice.at)),
      others > 0 && h("a", { href: "#/me" }, say("more_unread", { count: others })),
    ),
    h("article", { tabindex: 0 }, h("p", "lines", sentence(notice.text))),
    actions(
      button(say("dismiss_label"), () => dismiss({ ids: [notice.id] })),
      page && linkButton(say("open_notice_label"), page, { kind: "quiet" }),
    ),
  );
}

export function watchUnread() {
  // Each stream begins with `hello`, also when a page comes back into view.
  onLive("hello", ({ unread }) => (unread > 0 || shown.count > 0) && fetchUnread());
  onLive("notices", fetchUnread);
  onLive("reset", fetchUnread);
  addEventListener("hashchange", fetchUnread);
  // Whatever is scrolled to, or focused, must come to rest below the banner.
  new ResizeObserver(([{ contentRect }]) =>
    document.documentElement.style.setProperty("--banner", `${contentRect.height}px`),
  ).observe(byId("notices"));
}
