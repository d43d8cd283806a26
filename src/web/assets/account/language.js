// Choosing a language. Each is offered by its own name, for a reader who cannot read the rest.

import { call } from "../client/api.js";
import {
  followLanguage,
  forgetPickedLanguage,
  pickLanguage,
  pickedLanguage,
} from "../client/language.js";
import { me, refresh, setMember } from "../client/session.js";
import { h, set } from "../ui/dom.js";
import { select } from "../ui/forms.js";
import { button, section } from "../ui/parts.js";
import { language, languages } from "../words/catalogue.js";
import { say } from "../words/say.js";

/** @param {(code: string) => unknown} choose */
function choices(choose) {
  const buttons = Object.entries(languages).map(([code, name]) => {
    const choice = button(name, () => choose(code), { kind: "quiet" });
    set(choice, { lang: code, "aria-pressed": String(code === language) });
    return choice;
  });
  return h(
    "div",
    { class: "languages", role: "group", "aria-label": say("language_label") },
    buttons,
  );
}

/**
 * @param {string} id
 * @param {string} code
 */
async function save(id, code) {
  const saved = await call("PATCH /api/members/{id}/details", { id, language: code });
  forgetPickedLanguage();
  return saved;
}

export function visitorsLanguages() {
  return choices(pickLanguage);
}

/**
 * What was picked before logging in becomes the member's own. If that fails, they are still in.
 * @param {Api.Member} member
 */
export async function withPickedLanguage(member) {
  const code = pickedLanguage();
  return code ? save(member.id, code).catch(() => member) : member;
}

export function languageSection() {
  return section(
    say("language_label"),
    choices(async (code) => {
      setMember(await save(me().id, code));
      await followLanguage();
      refresh();
    }),
  );
}

/** @param {string | null} [chosen] */
export function languageField(chosen) {
  const all = Object.entries(languages);
  return select(
    say("language_label"),
    "language",
    [["", say("language_automatic")], ...all],
    chosen,
  );
}
