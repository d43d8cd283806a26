// One-use codes, as slips to print, cut and hand out.

import { call } from "../client/api.js";
import { clubName } from "../client/session.js";
import { h } from "../ui/dom.js";
import { drawn } from "../ui/icons.js";
import { explanation, problem, toast } from "../ui/messages.js";
import { actions, button } from "../ui/parts.js";
import { markSaved, markUnsaved } from "../ui/unsaved.js";
import { language } from "../words/catalogue.js";
import { day } from "../words/figures.js";
import { sentences } from "../words/lists.js";
import { say, sayAround, speaker } from "../words/say.js";

/** In one request. */
const MOST_SLIPS = 100;

/**
 * With the buttons that save them. Until one is used, leaving the page asks first.
 * @param {Api.IssuedCode[]} codes
 */
export async function codeSlips(codes) {
  const { entrance, warning, slips } = await slipsFor(codes);
  const spoken = new Set(slips.map((issued) => issued.language ?? language));
  const speakers = new Map(
    await Promise.all(
      [...spoken].map(async (code) => /** @type {const} */ ([code, await speaker(code)])),
    ),
  );
  const list = h(
    "ul",
    { class: "slips", "data-sheet": say("codes_to_hand_out") },
    slips.map((issued) => slip(issued, wording(issued, entrance, speakers), codes.length === 1)),
  );
  markUnsaved(list, say("codes_would_be_lost", { codes: codes.length }));
  return [
    warning && h("div", { class: "on-screen", role: "alert" }, problem(warning)),
    actions(
      button(say("print_label"), () => print(), { kind: "primary", icon: "print" }),
      button(say("download_workbook_label"), () => download(codes), { icon: "download" }),
    ),
    list,
  ];
}

/** For before the codes are made, while the club's address can still be set. */
export async function addressWarning() {
  const { warning } = await call("POST /api/slips", { codes: [], reached_at: location.origin });
  return warning && h("div", "", problem(warning));
}

/**
 * The codes cannot be had again, so they are shown even if their QR codes cannot be.
 * @param {Api.IssuedCode[]} codes
 * @returns {Promise<{entrance: string, warning: string | null, slips: (Api.IssuedCode & Partial<Api.Slip>)[]}>}
 */
async function slipsFor(codes) {
  const parts = [];
  try {
    for (let first = 0; first < codes.length; first += MOST_SLIPS) {
      const some = codes.slice(first, first + MOST_SLIPS);
      parts.push(await call("POST /api/slips", { codes: some, reached_at: location.origin }));
    }
    return { ...parts[0], slips: parts.flatMap(({ slips }) => slips) };
  } catch (error) {
    const warning = sentences(say("slips_lack_qr_codes"), explanation(error));
    return { entrance: `${location.origin}/#/code`, warning, slips: codes };
  }
}

/**
 * In the language of the member who is to read it.
 * @param {Api.IssuedCode & Partial<Api.Slip>} issued
 * @param {string} address
 * @param {Map<string, Awaited<ReturnType<typeof speaker>>>} speakers
 */
function wording({ id, code, expires_at, language: lang = language }, address, speakers) {
  return speakers.get(lang)?.(() => [
    h("div", { lang }, sayAround("slip_id", { id: h("code", "", id) })),
    h("div", { lang }, sayAround("slip_code", { code: h("code", "code", code) })),
    h(
      "small",
      { class: "muted", lang },
      say("slip_instructions", { address, day: day(expires_at) }),
    ),
  ]);
}

/**
 * @param {Api.IssuedCode & Partial<Api.Slip>} issued
 * @param {Child} words
 * @param {boolean} isTheOnlyOne
 */
function slip({ name, link, qr_path, qr_size }, words, isTheOnlyOne) {
  async function copy() {
    await navigator.clipboard.writeText(link ?? "");
    if (isTheOnlyOne) markSaved();
    toast(say("link_is_copied", { name }));
  }
  return h(
    "li",
    "slip",
    h("small", "", clubName()),
    h("strong", "", name),
    qr_path &&
      drawn(qr_path, qr_size ?? 0, {
        class: "qr",
        role: "img",
        "aria-label": say("qr_code_for", { name }),
      }),
    words,
    // Browsers offer the clipboard only over TLS or on the machine itself.
    isSecureContext && link && button(say("copy_as_a_link"), copy, { kind: "quiet" }),
  );
}

/** @param {Api.IssuedCode[]} codes */
async function download(codes) {
  const file = await call("POST /api/codes.xlsx", { codes });
  h("a", { href: URL.createObjectURL(file), download: "codes.xlsx" }).click();
  markSaved();
}
