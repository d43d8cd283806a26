// Telling a member what others did to their seats.

import { post } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { bullets, button } from "./parts.js";
import { unsettle } from "./presses.js";
import { isLoggedIn, me } from "./session.js";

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
  /** @type {Notice[]} */
  const notices = await post("notices/seen").catch(() => []);
  askingFor = null;
  if (notices.length === 0 || !isLoggedIn() || me().id !== id) return;
  undismissed.push(...notices.map((notice) => notice.text));
  fill(
    byId("notices"),
    h(
      "div",
      "notice",
      icon("bell"),
      h("div", "grow", h("strong", "", "News about your seats"), bullets(undismissed)),
      button("Dismiss", dismissNotices, { kind: "bare", icon: "close" }),
    ),
  );
  unsettle(byId("page"));
}

export function dismissNotices() {
  undismissed = [];
  fill(byId("notices"));
}
