// Importing members from a spreadsheet: a preview first, then the codes to hand out.

import { Refusal, call } from "../client/api.js";
import { fill, h } from "../ui/dom.js";
import { form, labelled, tick } from "../ui/forms.js";
import { actions, badge, button, empty, section, table } from "../ui/parts.js";
import { say, sayAround } from "../words/say.js";
import { codeSlips, downloadCodes } from "./codes.js";
import { clubHeading } from "./heading.js";

/** The server checks the limit. This only keeps the browser from reading a huge file. */
const MOST_BYTES = 4 * 1024 * 1024;

const FATES = /** @type {const} */ ({
  new: [say("new_label"), "good"],
  new_code: [say("gets_a_new_code"), "good"],
  member: [say("already_a_member"), ""],
  removed: [say("removed_and_stays_so"), "warn"],
});

/** @type {Page} */
export function rosterPage() {
  const picker = h("input", {
    type: "file",
    required: true,
    accept: ".csv,.tsv,.txt,text/csv,text/plain",
  });
  const outcome = h("div", { tabindex: -1 });
  const fields = [
    h(
      "p",
      "",
      sayAround("roster_instructions", { id: h("code", "", "id"), name: h("code", "", "name") }),
    ),
    labelled(say("roster_label"), picker),
    tick(say("new_codes_label"), "new_codes"),
  ];
  /** @param {Child} content */
  function show(content) {
    fill(outcome, content);
    outcome.focus();
  }
  const choice = h(
    "div",
    "card padded",
    form({ fields, submit: say("preview_label") }, async (answers) => {
      fill(outcome);
      const request = {
        file: await inBase64(/** @type {FileList} */ (picker.files)[0]),
        new_codes: answers.ticked("new_codes"),
      };
      show(
        preview(await call("POST /api/roster", { ...request, preview: true }), async () => {
          show(codes(await call("POST /api/roster", { ...request, preview: false })));
          choice.hidden = outcome.querySelector(".slips") !== null;
        }),
      );
    }),
  );
  choice.addEventListener("change", () => fill(outcome));
  return h("div", "stack", clubHeading("#/roster"), choice, outcome);
}

/**
 * The server is given the bytes, as only it can tell their encoding.
 * @param {File} file
 */
async function inBase64(file) {
  if (file.size > MOST_BYTES) {
    throw new Refusal({
      code: "limit_exceeded",
      message: say("roster_file_too_large"),
      hint: say("roster_file_too_large_hint"),
    });
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal({
      code: "io",
      message: say("roster_file_unreadable"),
      hint: say("roster_file_unreadable_hint"),
    });
  });
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {Api.RosterRow[]} roster
 * @param {() => Promise<void>} goAhead
 */
function preview(roster, goAhead) {
  /** @param {Api.RosterRow["status"]} wanted */
  const count = (wanted) => roster.filter(({ status }) => status === wanted).length;
  const [added, coded] = [count("new"), count("new_code")];
  const plan = say("roster_plan", { coded, added });
  return section(
    say("preview_label"),
    added + coded === 0
      ? nobodyNew()
      : form(
          {
            fields: h("p", "", plan),
            submit: say("import_the_roster"),
          },
          goAhead,
        ),
    table(
      say("roster_label"),
      [
        [say("row_label"), ({ row }) => row, "narrow"],
        [say("id_label"), ({ id }) => id],
        [
          say("name_label"),
          ({ name, name_in_club }) => [
            name,
            name_in_club && h("div", "muted", say("roster_name_stays", { name: name_in_club })),
          ],
          "name",
        ],
        [say("status_label"), ({ status }) => badge(FATES[status][0], FATES[status][1])],
      ],
      roster,
    ),
  );
}

function nobodyNew() {
  return empty(say("roster_adds_nobody"));
}

/** @param {Api.RosterRow[]} roster */
function codes(roster) {
  const issued = roster.flatMap(({ id, name, code, expires_at }) =>
    code && expires_at ? { id, name, code, expires_at } : [],
  );
  // Another admin has imported it since the preview.
  if (issued.length === 0) return nobodyNew();
  return section(
    say("counted_codes", { codes: issued.length }),
    h("p", "on-screen", say("codes_are_shown_once")),
    actions(
      button(say("print_label"), () => print(), { kind: "primary", icon: "print" }),
      button(say("download_csv_label"), () => downloadCodes(issued), { icon: "download" }),
    ),
    codeSlips(issued),
  );
}
