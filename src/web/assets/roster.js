// Importing members from a spreadsheet: a preview first, then the codes to hand out.

import { Refusal, post } from "./api.js";
import { codeSlips, downloadCodes } from "./codes.js";
import { fill, h } from "./dom.js";
import { form, labelled, tick } from "./forms.js";
import { clubHeading } from "./members.js";
import { actions, badge, button, empty, section, table } from "./parts.js";
import { counted } from "./words.js";

/** The server has the last word; this only keeps the browser from reading a film into memory. */
const MOST_BYTES = 4 * 1024 * 1024;

const FATES = /** @type {const} */ ({
  new: ["New", "good"],
  new_code: ["Gets a new code", "good"],
  member: ["Already a member", ""],
  removed: ["Removed, and stays so", "warn"],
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
      "Save your spreadsheet as CSV. It needs the columns ",
      h("code", "", "id"),
      " and ",
      h("code", "", "name"),
      "; any others are ignored.",
    ),
    labelled("Roster", picker),
    tick("Give new codes to those who have not used theirs", "new_codes"),
  ];
  /** @param {Child} content */
  function show(content) {
    fill(outcome, content);
    outcome.focus();
  }
  const choice = h(
    "div",
    "card padded",
    form({ fields, submit: "Preview" }, async (answers) => {
      fill(outcome);
      const request = {
        file: await inBase64(/** @type {FileList} */ (picker.files)[0]),
        new_codes: answers.ticked("new_codes"),
      };
      show(
        preview(await post("roster", { ...request, preview: true }), async () => {
          show(codes(await post("roster", { ...request, preview: false })));
          choice.hidden = outcome.querySelector(".slips") !== null;
        }),
      );
    }),
  );
  choice.addEventListener("change", () => fill(outcome));
  return h("div", "stack", clubHeading("Import"), choice, outcome);
}

/**
 * The server is given the bytes, as only it can tell their encoding.
 * @param {File} file
 */
async function inBase64(file) {
  if (file.size > MOST_BYTES) {
    throw new Refusal({
      code: "limit_exceeded",
      message: "That file is too large for a roster.",
      hint: "Check that it is the right one, or split it.",
    });
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal({
      code: "io",
      message: "The file could not be read.",
      hint: "If you have changed it, choose it again.",
    });
  });
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {RosterRow[]} roster
 * @param {() => Promise<void>} goAhead
 */
function preview(roster, goAhead) {
  /** @param {RosterRow["status"]} wanted */
  const count = (wanted) => roster.filter(({ status }) => status === wanted).length;
  const plan = [
    `${counted(count("new"), "member")} will be added`,
    count("new_code") > 0 && `${count("new_code")} will get a new code`,
  ];
  return section(
    "Preview",
    count("new") + count("new_code") === 0
      ? nobodyNew()
      : form(
          {
            fields: h("p", "", `Nothing has changed yet. ${plan.filter(Boolean).join(", and ")}.`),
            submit: "Import the roster",
          },
          goAhead,
        ),
    table(
      "Roster",
      [
        ["Row", ({ row }) => row, "narrow"],
        ["ID", ({ id }) => id],
        [
          "Name",
          ({ name, name_in_club }) => [
            name,
            name_in_club && h("div", "muted", `Stays ${name_in_club}`),
          ],
          "name",
        ],
        ["Status", ({ status }) => badge(FATES[status][0], FATES[status][1])],
      ],
      roster,
    ),
  );
}

function nobodyNew() {
  return empty(
    "This roster has nobody to add. If codes have been lost, tick “Give new codes” and preview it again.",
  );
}

/** @param {RosterRow[]} roster */
function codes(roster) {
  const issued = roster.flatMap(({ id, name, code, expires_at }) =>
    code && expires_at ? { id, name, code, expires_at } : [],
  );
  // Another admin has imported it since the preview.
  if (issued.length === 0) return nobodyNew();
  return section(
    `${counted(issued.length, "code")} to hand out`,
    h(
      "p",
      "on-screen",
      "The roster is imported. Print or download the codes now: they are shown only once.",
    ),
    actions(
      button("Print", () => print(), { kind: "primary", icon: "print" }),
      button("Download CSV", () => downloadCodes(issued), { icon: "download" }),
    ),
    codeSlips(issued),
  );
}
