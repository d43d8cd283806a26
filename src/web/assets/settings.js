// The club's settings and backups, for admins.

import { call, get, post } from "./api.js";
import { h } from "./dom.js";
import { VERBATIM, field, form } from "./forms.js";
import { clubHeading } from "./members.js";
import { toast } from "./messages.js";
import { actions, button, paged, row, rows, section } from "./parts.js";
import { refresh } from "./session.js";
import { figure, moment } from "./words.js";

/** @type {Page} */
export async function settingsPage() {
  /** @type {Setting[]} */
  const settings = await get("settings");
  const now = Object.fromEntries(settings.map(({ name, value }) => [name, value ?? ""]));
  const fields = [
    field("Club name", "name", { value: now.name }),
    field(
      "Time zone",
      "time-zone",
      { ...VERBATIM, value: now["time-zone"], list: "zones", required: true },
      "Every time is typed and shown in it.",
    ),
    h(
      "datalist",
      { id: "zones" },
      Intl.supportedValuesOf("timeZone").map((value) => h("option", { value })),
    ),
    field(
      "Join code",
      "join-code",
      { ...VERBATIM, value: now["join-code"] },
      "Signing up over the network needs it. With none, that is closed.",
    ),
  ];
  const editor = form({ fields, submit: "Save" }, async (answers) => {
    // The time zone goes first, as the one most likely to be refused.
    for (const name of ["time-zone", "name", "join-code"]) {
      if (answers.text(name) !== now[name])
        await call("PUT", `settings/${name}`, { value: answers.text(name) });
      now[name] = answers.text(name);
    }
    document.body.dataset.club = now.name;
    toast("The settings are saved.");
    refresh();
  });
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
  return h(
    "div",
    "stack",
    clubHeading("Settings"),
    h("div", "card padded", editor),
    section(
      "Backups",
      h(
        "p",
        "muted",
        "A backup is a checked copy of the whole club. It stays on the club's machine, in the server's backup folder.",
      ),
      actions(button("Back up now", backUp, { icon: "download" })),
      backups,
    ),
  );
}

async function backUp() {
  /** @type {Backup} */
  const { file } = await post("backups");
  toast(`The club is backed up as ${file}.`);
  refresh();
}
