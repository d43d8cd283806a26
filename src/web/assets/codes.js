// One-use codes, as slips to print, cut and hand out.

import { withQuery } from "./api.js";
import { h } from "./dom.js";
import { toast } from "./messages.js";
import { button } from "./parts.js";
import { clubName } from "./session.js";
import { day } from "./words.js";

/** A spreadsheet may split a cell at any of these separators, whatever the quotes say. */
const BEFORE_FORMULA = /(^|[,;|\t\r\n])(?=(?:[^\S\t\r\n]|["'])*[=+\-@＝＋－＠])/g;

function entrance() {
  return `${location.origin}/#/code`;
}

/** @param {IssuedCode[]} codes */
export function codeSlips(codes) {
  return h("ul", { class: "slips", "data-sheet": "Codes to hand out" }, codes.map(slip));
}

/** @param {IssuedCode} issued */
function slip({ id, name, code, expires_at }) {
  async function copy() {
    await navigator.clipboard.writeText(withQuery(entrance(), { id, code }));
    toast(`The link for ${name} is copied.`);
  }
  return h(
    "li",
    "slip",
    h("strong", "", name),
    h("div", "", "ID ", h("code", "", id)),
    h("div", "", "Code ", h("code", "code", code)),
    h(
      "small",
      "muted",
      `Choose your password for ${clubName()} at ${entrance()} by ${day(expires_at)}. The code works once.`,
    ),
    // Browsers offer the clipboard only over TLS or on the machine itself.
    isSecureContext && button("Copy as a link", copy, { kind: "quiet" }),
  );
}

/**
 * Every cell is quoted, and one that a spreadsheet would take for a formula is made text.
 * @param {IssuedCode[]} codes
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
