// The club's settings and backups, for admins.

import { call, get } from "./api.js";
import { backupsSection } from "./backups.js";
import { h } from "./dom.js";
import { VERBATIM, field, form } from "./forms.js";
import { clubHeading } from "./members.js";
import { toast } from "./messages.js";
import { refresh } from "./session.js";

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
  return h(
    "div",
    "stack",
    clubHeading("Settings"),
    h("div", "card padded", editor),
    await backupsSection(),
  );
}
