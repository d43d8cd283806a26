// One-use codes, as slips to print, cut and hand out.

import { withQuery } from "../client/addresses.js";
import { clubName } from "../client/session.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { button } from "../ui/parts.js";
import { day } from "../words/figures.js";
import { say, sayAround } from "../words/say.js";

/** A spreadsheet may split a cell at any of these separators, whatever the quotes say. */
const BEFORE_FORMULA = /(^|[,;|\t\r\n])(?=(?:[^\S\t\r\n]|["'])*[=+\-@＝＋－＠])/g;

function entrance() {
  return `${location.origin}/#/code`;
}

/** @param {Api.IssuedCode[]} codes */
export function codeSlips(codes) {
  return h("ul", { class: "slips", "data-sheet": say("codes_to_hand_out") }, codes.map(slip));
}

/** @param {Api.IssuedCode} issued */
function slip({ id, name, code, expires_at }) {
  async function copy() {
    await navigator.clipboard.writeText(withQuery(entrance(), { id, code }));
    toast(say("link_is_copied", { name }));
  }
  return h(
    "li",
    "slip",
    h("strong", "", name),
    h("div", "", sayAround("slip_id", { id: h("code", "", id) })),
    h("div", "", sayAround("slip_code", { code: h("code", "code", code) })),
    h(
      "small",
      "muted",
      say("slip_instructions", { club: clubName(), address: entrance(), day: day(expires_at) }),
    ),
    // Browsers offer the clipboard only over TLS or on the machine itself.
    isSecureContext && button(say("copy_as_a_link"), copy, { kind: "quiet" }),
  );
}

/**
 * Every cell is quoted, and one that a spreadsheet would take for a formula is made text.
 * @param {Api.IssuedCode[]} codes
 */
export function downloadCodes(codes) {
  /** @param {string} text */
  const cell = (text) => `"${text.replace(BEFORE_FORMULA, "$1'").replaceAll('"', '""')}"`;
  const lines = codes.map(({ id, name, code, expires_at }) =>
    [id, name, code, expires_at].map(cell).join(","),
  );
  const file = new Blob([`\ufeffid,name,code,expires_at\r\n${lines.join("\r\n")}\r\n`], {
    type: "text/csv",
  });
  h("a", { href: URL.createObjectURL(file), download: "codes.csv" }).click();
}
