// Telling a member what others did to their seats.

import { post } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { bullets, button } from "./parts.js";
import { isLoggedIn } from "./session.js";

/** @type {string[]} */
let undismissed = [];

/** Taking them marks them seen, so it is done only while the member can see the page. */
export async function showNewNotices() {
  if (!isLoggedIn() || document.hidden) return;
  /** @type {Notice[]} */
  const notices = await post("notices/seen").catch(() => []);
  if (notices.length === 0) return;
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
}

export function dismissNotices() {
  undismissed = [];
  fill(byId("notices"));
}
