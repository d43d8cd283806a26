// Importing members from a spreadsheet: a preview first, then the codes to hand out.

import { Refusal, call } from "../client/api.js";
import { fill, h, set } from "../ui/dom.js";
import { form, labelled, tick } from "../ui/forms.js";
import { problem, toastError } from "../ui/messages.js";
import { empty, section } from "../ui/parts.js";
import { say } from "../words/say.js";
import { addressWarning, codeSlips } from "./codes.js";
import { clubHeading } from "./heading.js";
import { readingSection } from "./roster-reading.js";
import { changesSection, doubtsSection, rosterTable, warningsSection } from "./roster-rows.js";

/** The server checks the limit. This only keeps the browser from reading a huge file. */
const MOST_BYTES = 4 * 1024 * 1024;

/** @type {Page} */
export function rosterPage() {
  const picker = h("input", {
    type: "file",
    required: true,
    accept: ".xlsx,.xlsm,.xls,.ods,.csv,.tsv,.txt,text/csv,text/plain",
  });
  const outcome = h("div", { class: "stack", tabindex: -1 });
  const fields = [
    h("p", "", say("roster_instructions")),
    labelled(say("roster_label"), picker),
    tick(say("new_codes_label"), "new_codes"),
  ];
  const choice = h(
    "div",
    "card padded",
    form({ fields, submit: say("preview_label") }, async (answers) => {
      const review = h("div", "stack");
      fill(outcome, review);
      const file = await inBase64(/** @type {FileList} */ (picker.files)[0]);
      await showPreview(
        review,
        { file, new_codes: answers.ticked("new_codes") },
        async (roster) => {
          fill(outcome, await result(roster));
          outcome.focus();
          choice.hidden = outcome.querySelector(".slips") !== null;
        },
      );
      outcome.focus();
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
 * Draws it again after each correction.
 * @param {HTMLElement} review
 * @param {Api.Roster} upload
 * @param {(roster: Api.RosterRow[]) => Promise<void>} onImported
 */
function showPreview(review, upload, onImported) {
  /**
   * @param {import("./roster-reading.js").Reading} reading
   * @param {Pick<Api.Roster, "matches" | "update">} wishes
   * @param {Api.RosterRow[]} [earlierDoubts] A row that is settled can still be changed.
   */
  async function show(reading, wishes, earlierDoubts = []) {
    const request = { ...upload, ...reading, ...wishes };
    const preview = await call("POST /api/roster/preview", request);
    const { rows, seen } = preview;
    const makesCodes = rows.some(({ status }) => status === "new" || status === "new_code");
    const badAddress = makesCodes && (await addressWarning());
    const settled = earlierDoubts.filter(({ row }) => wishes.matches?.some((it) => it.row === row));
    const doubts = [...settled, ...rows.filter(({ status }) => status === "doubtful")];
    doubts.sort((one, other) => one.row - other.row);
    const update = tick(say("update_details_label"), "update", {
      checked: wishes.update,
      "data-key": "update",
    });
    update.addEventListener("change", () =>
      again(reading, { ...wishes, update: !wishes.update }, doubts),
    );

    /** @type {typeof show} After a refusal, the controls show what the preview was made with. */
    async function again(...changed) {
      const key = document.activeElement?.getAttribute("data-key");
      set(review, { inert: true, "aria-busy": "true" });
      await show(...changed).catch((error) => (toastError(error), restoreControls(review)));
      set(review, { inert: null, "aria-busy": null });
      const controls = [...review.querySelectorAll("select, input")];
      /** @type {HTMLElement} */ (
        controls.find((it) => it.getAttribute("data-key") === key)
      )?.focus();
    }

    fill(
      review,
      readingSection(preview, reading, (corrected) => again(corrected, { update: wishes.update })),
      doubtsSection(doubts, wishes.matches ?? [], (matches) =>
        again(reading, { ...wishes, matches }, doubts),
      ),
      changesSection(rows, update),
      warningsSection(rows),
      section(
        say("preview_label"),
        badAddress,
        verdict(preview, async () =>
          onImported(await call("POST /api/roster", { ...request, seen })),
        ),
        rows.length > 0 && rosterTable(rows),
      ),
    );
  }
  return show({}, {});
}

/** @param {HTMLElement} review */
function restoreControls(review) {
  for (const option of review.querySelectorAll("option")) option.selected = option.defaultSelected;
  for (const box of review.querySelectorAll("input")) box.checked = box.defaultChecked;
}

/**
 * The button that imports it, or why there is none.
 * @param {Api.RosterPreview} preview
 * @param {() => Promise<void>} goAhead
 */
function verdict({ rows, problem: fault, date_doubt }, goAhead) {
  if (fault) return h("div", { role: "alert", class: "lines" }, problem(fault));
  if (date_doubt) return h("div", { role: "alert" }, problem(say("choose_the_date_order")));
  /** @param {Api.RosterRow["status"]} wanted */
  const count = (wanted) => rows.filter(({ status }) => status === wanted).length;
  const [added, coded] = [count("new"), count("new_code")];
  const updated = rows.filter((row) => row.updated).length;
  if (added + coded + updated === 0) return empty(say("roster_adds_nobody"));
  const plan = say("roster_plan", { coded, added, updated, doubtful: count("doubtful") });
  return form({ fields: h("p", "", plan), submit: say("import_the_roster") }, goAhead);
}

/** @param {Api.RosterRow[]} roster */
async function result(roster) {
  const issued = roster.flatMap(({ id, name, code, expires_at }) =>
    code && expires_at ? { id, name, code, expires_at } : [],
  );
  const updated = roster.filter((row) => row.updated).length;
  // With neither, another admin has imported it since the preview.
  if (issued.length === 0)
    return empty(updated > 0 ? say("members_are_updated", { updated }) : say("roster_adds_nobody"));
  return section(
    say("counted_codes", { codes: issued.length }),
    h("p", "on-screen", say("codes_are_shown_once")),
    await codeSlips(issued),
  );
}
