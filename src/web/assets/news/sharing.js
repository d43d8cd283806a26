// Handing text, or the address of a calendar feed, to another program.

import { call } from "../client/api.js";
import { askFirst, openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { labelled } from "../ui/forms.js";
import { problem } from "../ui/messages.js";
import { actions, button, linkButton } from "../ui/parts.js";
import { say } from "../words/say.js";

/**
 * The text stays in view, for a browser that lets no page copy it.
 * @param {string} label
 * @param {string} text
 * @param {Child[]} tools
 */
function copyable(label, text, ...tools) {
  const height = Math.min(8, text.split("\n").length + 2);
  const box = h("textarea", { readonly: true, rows: height }, text);
  const outcome = h("span", { role: "status", class: "muted" });
  async function copy() {
    box.select();
    // Browsers offer the clipboard only over TLS or on the machine itself.
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    fill(outcome, say("copy_outcome", { copied: isCopied === true }));
  }
  return [
    labelled(label, box),
    actions(tools, button(say("copy_text_label"), copy, { icon: "copy" }), outcome),
  ];
}

/** @param {{text: string, warning?: string | null}} sharing */
export function shareable({ text, warning }) {
  // Backing out of the phone's own sheet is no error.
  const share = () => navigator.share({ text }).catch(() => {});
  return [
    copyable(
      say("text_to_share"),
      text,
      "share" in navigator && button(say("share_label"), share, { kind: "primary", icon: "share" }),
    ),
    warning && h("p", "muted", warning),
  ];
}

/** @param {number} id */
export async function shareTrip(id) {
  const sharing = await call("GET /api/trips/{id}/share", { id, reached_at: location.origin });
  openDialog(say("share_this_trip"), shareable(sharing));
}

/** @param {boolean} replace */
function feedLink(replace) {
  return call("POST /api/calendar/link", { replace, reached_at: location.origin });
}

export async function subscribe() {
  showFeed(await feedLink(false));
}

/** @param {Api.FeedLink} link */
function showFeed({ url, warning }) {
  async function replace() {
    dialog.close();
    const title = say("replace_the_address");
    const fresh = await askFirst(title, say("replacing_ends_the_feed"), title, () =>
      feedLink(true),
    );
    if (fresh) showFeed(fresh);
  }
  const dialog = openDialog(
    say("subscribe_to_my_trips"),
    h("p", "", say("about_the_feed")),
    copyable(
      say("feed_address_label"),
      url,
      linkButton(say("open_in_my_calendar"), url.replace(/^https?:/, "webcal:"), {
        kind: "primary",
        icon: "calendar",
      }),
    ),
    warning && problem(warning),
    actions(button(say("replace_the_address"), replace, { kind: "wary" })),
  );
}
