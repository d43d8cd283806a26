// The club's settings and backups, for admins.

import { languageField } from "../account/language.js";
import { Refusal, call } from "../client/api.js";
import { me, refresh, setMember } from "../client/session.js";
import { askFirst, report } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { VERBATIM, field, folded, form, lines, sideBySide } from "../ui/forms.js";
import { zoneField } from "../ui/zone-field.js";
import { sentences } from "../words/lists.js";
import { say } from "../words/say.js";
import { backupsSection } from "./backups.js";
import { clubHeading } from "./heading.js";

const SAVED_IN_TURN = [
  "currency",
  "child-age",
  "how-to-pay",
  "public-url",
  "mail-from",
  "mail-per-hour",
  "name",
  "join-code",
  "language",
];

/** @type {Page} */
export async function settingsPage() {
  const settings = await call("GET /api/settings", {});
  const now = Object.fromEntries(settings.map(({ name, value }) => [name, value ?? ""]));
  const fields = [
    field(say("club_name_label"), "name", { value: now.name }),
    zoneField(now["time-zone"], say("zone_setting_help")),
    languageField(now.language),
    h("small", "muted", say("language_setting_help")),
    field(
      say("join_code_label"),
      "join-code",
      { ...VERBATIM, value: now["join-code"] },
      say("join_code_setting_help"),
    ),
    field(
      say("public_url_label"),
      "public-url",
      { ...VERBATIM, inputmode: "url", value: now["public-url"] },
      say("public_url_help"),
    ),
    folded(
      say("fares_label"),
      Boolean(now.currency),
      sideBySide(
        field(say("currency_label"), "currency", { ...VERBATIM, value: now.currency }),
        field(say("child_age_label"), "child-age", {
          type: "number",
          min: 1,
          value: now["child-age"],
        }),
      ),
      h("small", "muted", say("currency_help")),
      lines(say("how_to_pay_label"), "how-to-pay", now["how-to-pay"], say("how_to_pay_help")),
    ),
    folded(
      say("mail_label"),
      Boolean(now["mail-from"]),
      field(
        say("mail_from_label"),
        "mail-from",
        { ...VERBATIM, inputmode: "email", value: now["mail-from"] },
        say("mail_from_help"),
      ),
      field(say("mail_rate_label"), "mail-per-hour", {
        type: "number",
        min: 1,
        value: now["mail-per-hour"],
      }),
    ),
  ];
  const editor = form({ fields, submit: say("save_label") }, async (answers) => {
    /** @type {string[] | undefined} */
    let notes = [];
    // The time zone goes first, as the one most likely to be refused.
    if (answers.text("time-zone") !== now["time-zone"])
      notes = await changeZone(answers.text("time-zone"));
    if (!notes) return;
    for (const name of SAVED_IN_TURN) {
      if (answers.text(name) !== (now[name] ?? "")) {
        const saved = await call("PUT /api/settings/{name}", { name, value: answers.text(name) });
        notes.push(...(saved.notes ?? []));
      }
      now[name] = answers.text(name);
    }
    document.body.dataset.club = now.name;
    document.body.dataset.currency = now.currency.toUpperCase();
    document.body.dataset.mail = String(Boolean(now["mail-from"]));
    // What an admin may do depends on whether mail is on.
    setMember(me());
    refresh();
    report(say("the_settings_are_saved"), notes);
  });
  return h(
    "div",
    "stack",
    clubHeading("#/settings"),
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
    const { notes = [] } = await call("PUT /api/settings/{name}", {
      name: "time-zone",
      value,
      ask_first,
    });
    return notes;
  }
  try {
    return await change(true);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "needs_confirmation") throw error;
    const consequence = sentences(error.message, error.hint);
    return askFirst(say("change_the_time_zone"), consequence, say("change_it_label"), () =>
      change(false),
    );
  }
}
