// The server's backups, for admins.

import { get, post } from "./api.js";
import { h } from "./dom.js";
import { problem, toast } from "./messages.js";
import { actions, badge, button, linkButton, paged, row, rows, section } from "./parts.js";
import { isLoggedIn, me, refresh } from "./session.js";
import { figure, moment } from "./words.js";

/** Tells an admin that the daily backup is failing. For anyone else, or if it is not, it is null. */
export async function backupWarning() {
  if (!isLoggedIn() || !me().admin) return null;
  /** @type {BackupStatus | null} */
  const status = await get("backups/status").catch(() => null);
  if (!status?.failure) return null;
  const { since, message } = status.failure;
  return h(
    "div",
    "stack tight",
    problem(
      `The daily backup has been failing since ${moment(since)}. Tell whoever runs the club's server.\n${message}`,
    ),
    location.hash !== "#/settings" && actions(linkButton("See the backups", "#/settings")),
  );
}

export async function backupsSection() {
  /** @type {BackupStatus} */
  const { daily } = await get("backups/status");
  const backups = await paged(
    "backups",
    "No backup has been taken here yet.",
    (/** @type {Backup[]} */ all) =>
      rows(
        all.map(({ file, bytes, at, manual }) =>
          row({
            title: moment(at),
            note: `${file} · ${figure(Math.ceil(bytes / 1024))} KiB`,
            end: manual && badge("Manual"),
          }),
        ),
      ),
  );
  return section(
    "Backups",
    h(
      "p",
      "muted",
      "A backup is a checked copy of the whole club. It stays on the club's machine, in the server's backup folder. ",
      daily
        ? "One is taken every day, and those that you take here never push these out."
        : "This server takes none by itself.",
    ),
    actions(button("Back up now", backUp, { icon: "download" })),
    backups,
  );
}

async function backUp() {
  /** @type {Backup} */
  const { file } = await post("backups");
  toast(`The club is backed up as ${file}.`);
  refresh();
}
