// The server's backups, for admins.

import { call } from "../client/api.js";
import { isLoggedIn, may, refresh } from "../client/session.js";
import { h } from "../ui/dom.js";
import { problem, toast } from "../ui/messages.js";
import { actions, badge, button, linkButton, paged, row, rows, section } from "../ui/parts.js";
import { moment } from "../words/figures.js";
import { dotted, sentences } from "../words/lists.js";
import { say } from "../words/say.js";

/** Tells an admin that the daily backup is failing. For anyone else, or if it is not, it is null. */
export async function backupWarning() {
  if (!isLoggedIn() || !may("see_backups")) return null;
  const status = await call("GET /api/backups/status", {}).catch(() => null);
  if (!status?.failure) return null;
  const { since, message } = status.failure;
  return h(
    "div",
    "stack tight",
    problem([say("daily_backup_warning", { since: moment(since) }), message].join("\n")),
    location.hash !== "#/settings" && actions(linkButton(say("see_the_backups"), "#/settings")),
  );
}

export async function backupsSection() {
  const { daily } = await call("GET /api/backups/status", {});
  const backups = await paged("GET /api/backups", {}, say("no_backup_taken_here"), (all) =>
    rows(
      all.map(({ file, bytes, at, manual }) =>
        row({
          title: moment(at),
          note: dotted(file, say("size_in_kib", { size: Math.ceil(bytes / 1024) })),
          end: manual && badge(say("manual_label")),
        }),
      ),
    ),
  );
  return section(
    say("backups_label"),
    h(
      "p",
      "muted",
      sentences(
        say("about_backups"),
        daily ? say("backups_are_daily") : say("backups_are_not_daily"),
      ),
    ),
    actions(button(say("back_up_now"), backUp, { icon: "download" })),
    backups,
  );
}

async function backUp() {
  const { file } = await call("POST /api/backups", {});
  toast(say("club_is_backed_up", { file }));
  refresh();
}
