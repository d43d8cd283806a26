// Telling a member what others did to their seats.

import { call } from "../client/api.js";
import { isLoggedIn, me } from "../client/session.js";
import { byId, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { bullets, button } from "../ui/parts.js";
import { unsettle } from "../ui/presses.js";
import { say } from "../words/say.js";

/** @type {string[]} */
let undismissed = [];
/** @type {string | null} Two requests at once would share a key, and bring the same news twice. */
let askingFor = null;

/** Taking them marks them seen, so it is done only while the member can see the page. */
export async function showNewNotices() {
  if (!isLoggedIn() || document.hidden) return;
  const { id } = me();
  if (askingFor === id) return;
  askingFor = id;
  const notices = await call("POST /api/notices/seen", {}).catch(() => []);
  askingFor = null;
  if (notices.length === 0 || !isLoggedIn() || me().id !== id) return;
  undismissed.push(...notices.map((notice) => notice.text));
  fill(
    byId("notices"),
    h(
      "div",
      "notice",
      icon("bell"),
      h("div", "grow", h("strong", "", say("news_about_your_seats")), bullets(undismissed)),
      button(say("dismiss_label"), dismissNotices, { kind: "bare", icon: "close" }),
    ),
  );
  unsettle(byId("page"));
}

export function dismissNotices() {
  undismissed = [];
  fill(byId("notices"));
}
