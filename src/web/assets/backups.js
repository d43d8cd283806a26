// The server's backups, for admins.

import { post } from "./api.js";
import { h } from "./dom.js";
import { toast } from "./messages.js";
import { actions, button, paged, row, rows, section } from "./parts.js";
import { refresh } from "./session.js";
import { figure, moment } from "./words.js";

export async function backupsSection() {
  const backups = await paged(
    "backups",
    "No backup has been taken here yet.",
    (/** @type {Backup[]} */ all) =>
      rows(
        all.map(({ file, bytes, at }) =>
          row({ title: moment(at), note: `${file} · ${figure(Math.ceil(bytes / 1024))} KiB` }),
        ),
      ),
  );
  return section(
    "Backups",
    h(
      "p",
      "muted",
      "A backup is a checked copy of the whole club. It stays on the club's machine, in the server's backup folder.",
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
