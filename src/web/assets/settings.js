// The club's settings and backups, for admins.

import { Refusal, call, get } from "./api.js";
import { backupsSection } from "./backups.js";
import { askFirst, report } from "./dialogs.js";
import { h } from "./dom.js";
import { VERBATIM, field, form } from "./forms.js";
import { clubHeading } from "./members.js";
import { refresh } from "./session.js";
import { zoneField } from "./time-field.js";

/** @type {Page} */
export async function settingsPage() {
  /** @type {Setting[]} */
  const settings = await get("settings");
  const now = Object.fromEntries(settings.map(({ name, value }) => [name, value ?? ""]));
  const fields = [
    field("Club name", "name", { value: now.name }),
    zoneField(
      now["time-zone"],
      "Every time is typed and shown in it. Trips ahead keep their clock time.",
    ),
    field(
      "Join code",
      "join-code",
      { ...VERBATIM, value: now["join-code"] },
      "Signing up over the network needs it. With none, that is closed.",
    ),
  ];
  const editor = form({ fields, submit: "Save" }, async (answers) => {
    /** @type {string[] | undefined} */
    let notes = [];
    // The time zone goes first, as the one most likely to be refused.
    if (answers.text("time-zone") !== now["time-zone"])
      notes = await changeZone(answers.text("time-zone"));
    if (!notes) return;
    for (const name of ["name", "join-code"]) {
      if (answers.text(name) !== now[name])
        await call("PUT", `settings/${name}`, { value: answers.text(name) });
      now[name] = answers.text(name);
    }
    document.body.dataset.club = now.name;
    refresh();
    report("The settings are saved", notes);
  });
  return h(
    "div",
    "stack",
    clubHeading("Settings"),
    h("div", "card padded", editor),
    await backupsSection(),
  );
}

/**
 * Gives what it did to the trips ahead, or nothing if the admin backed out.
 * @param {string} value
 * @returns {Promise<string[] | undefined>}
 */
async function changeZone(value) {
  /** @param {boolean} ask_first */
  async function change(ask_first) {
    /** @type {{notes?: string[]}} */
    const { notes = [] } = await call("PUT", "settings/time-zone", { value, ask_first });
    return notes;
  }
  try {
    return await change(true);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "needs_confirmation") throw error;
    const consequence = `${error.message} ${error.hint}`;
    return askFirst("Change the time zone?", consequence, "Change it", () => change(false));
  }
}
