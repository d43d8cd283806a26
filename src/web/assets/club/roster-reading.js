// How a roster's file was read, with the drop-downs that correct it.

import { h } from "../ui/dom.js";
import { labelled } from "../ui/forms.js";
import { section } from "../ui/parts.js";
import { listed } from "../words/lists.js";
import { say } from "../words/say.js";

/** @typedef {Pick<Api.Roster, "sheet" | "encoding" | "columns" | "date_order">} Reading */

/** @type {Api.RosterField[]} */
const FIELDS = [
  "none",
  "name",
  "given",
  "middle",
  "family",
  "email",
  "phone",
  "born",
  "guardians",
  "id",
  "birth_year",
  "birth_month",
  "birth_day",
];
/** @type {Api.RosterField[]} Several columns may give each of these. */
const SHARED = ["given", "middle", "family", "email", "phone", "guardians"];
const ENCODINGS = [
  "UTF-8",
  "windows-1252",
  "EUC-KR",
  "macintosh",
  "CP850",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "windows-1255",
  "windows-1256",
  "windows-1257",
  "Shift_JIS",
  "GBK",
  "Big5",
];
/** An address book's export has a hundred columns. */
const MOST_NAMED = 8;

/**
 * @param {string} label
 * @param {[string, string][]} choices Values and their words.
 * @param {string} chosen
 * @param {(value: string) => unknown} onChange
 * @param {string} [help]
 */
export function dropDown(label, choices, chosen, onChange, help) {
  const options = choices.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  const control = h("select", { "data-key": label }, options);
  control.addEventListener("change", () => onChange(control.value));
  return labelled(label, control, help);
}

/**
 * @param {Api.RosterPreview} preview
 * @param {Reading} reading What was chosen for it.
 * @param {(reading: Reading) => unknown} reread
 */
export function readingSection(preview, reading, reread) {
  const { sheets, sheet, encoding, columns } = preview;
  const isShown = (/** @type {Api.RosterColumn} */ it) =>
    it.example !== null || it.field !== "none";
  const empty = columns.filter((column) => !isShown(column)).map(({ heading }) => heading);
  return section(
    say("how_it_is_read"),
    h(
      "div",
      "card padded drop-downs",
      sheets.length > 1 &&
        dropDown(
          say("sheet_label"),
          sheets.map((name) => [name, name]),
          sheet ?? "",
          (name) => reread({ sheet: name }),
        ),
      encoding &&
        (preview.encoding_is_a_guess || reading.encoding) &&
        dropDown(
          say("encoding_label"),
          [...new Set([...ENCODINGS, encoding])].map((name) => [
            name,
            say("encoding_name", { name }),
          ]),
          encoding,
          (name) => reread({ ...reading, encoding: name }),
          preview.encoding_is_a_guess ? say("encoding_is_a_guess") : undefined,
        ),
      dateOrder(preview, (date_order) => reread({ ...reading, date_order })),
      columns.filter(isShown).map((column) =>
        dropDown(
          say("column_label", { letters: column.column, heading: column.heading }),
          FIELDS.map((field) => [field, say("roster_field", { field })]),
          column.field,
          (field) => {
            const chosen = withChoice(
              reading,
              columns,
              column,
              /** @type {Api.RosterField} */ (field),
            );
            return reread({ ...reading, columns: chosen });
          },
          column.example ?? undefined,
        ),
      ),
    ),
    empty.length > 0 &&
      h(
        "p",
        "muted",
        empty.length > MOST_NAMED
          ? say("many_empty_columns", { count: empty.length })
          : say("empty_columns", { headings: listed(empty) }),
      ),
  );
}

/**
 * @param {Api.RosterPreview} preview
 * @param {(order: Api.DateOrder) => unknown} onChange
 */
function dateOrder({ date_order, date_doubt }, onChange) {
  const orders = [...(date_order ? [] : [""]), "dmy", "mdy", "ymd"];
  return (
    (date_order || date_doubt) &&
    dropDown(
      say("date_order_label"),
      orders.map((order) => [order, say("date_order_choice", { order })]),
      date_order ?? "",
      (order) => onChange(/** @type {Api.DateOrder} */ (order)),
      date_doubt ?? undefined,
    )
  );
}

/**
 * The earlier choices with one more. A field that is chosen loses its other columns, so those that
 * it may keep are chosen too.
 * @param {Reading} reading
 * @param {Api.RosterColumn[]} columns
 * @param {Api.RosterColumn} changed
 * @param {Api.RosterField} field
 * @returns {Api.ColumnChoice[]}
 */
function withChoice(reading, columns, changed, field) {
  const others = columns.filter((it) => it.field === field && field !== "none");
  const fate = SHARED.includes(field) ? field : "none";
  /** @type {Api.ColumnChoice[]} */
  const added = [
    { field, column: changed.column },
    ...others.map(({ column }) => /** @type {Api.ColumnChoice} */ ({ field: fate, column })),
  ];
  const kept = reading.columns?.filter(({ column }) => !added.some((it) => it.column === column));
  return [...(kept ?? []), ...added];
}
