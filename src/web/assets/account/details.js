// A member's name, address, phone, date of birth, language and guardians.

import { path } from "../client/addresses.js";
import { call } from "../client/api.js";
import { clubSendsMail, go, may, me, refresh, setMember } from "../client/session.js";
import { Consent } from "../ui/consent.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { VERBATIM, field } from "../ui/forms.js";
import { memberField } from "../ui/member-field.js";
import { toast } from "../ui/messages.js";
import { actions, button, linkButton, memberLink, phoneLink, section } from "../ui/parts.js";
import { languages } from "../words/catalogue.js";
import { day } from "../words/figures.js";
import { say } from "../words/say.js";
import { languageField } from "./language.js";

const TYPED = /** @type {const} */ (["name", "email", "phone", "born", "language"]);

/**
 * Nothing for a reader who may not see them.
 * @param {Api.Member} member
 * @param {boolean} [isRemoved]
 */
export function detailsSection(member, isRemoved) {
  const { id, email, phone, born, guardians, language } = member;
  if (guardians === null) return null;
  /** @type {[string, Child][]} */
  const all = [
    [say("email_label"), email],
    [say("phone_label"), phone && phoneLink(phone)],
    [say("born_label"), born && day(born)],
    [say("language_label"), id !== me().id && language && languages[language]],
    [
      say("guardians_label"),
      guardians.length > 0 && guardians.map((it) => h("div", "", memberLink(it))),
    ],
  ];
  const known = all.filter(([, value]) => value);
  const mayEdit = !isRemoved && (id === me().id || may("add_members"));
  return section(
    say("details_label"),
    known.length > 0 &&
      h(
        "dl",
        "details card padded",
        known.map(([label, value]) => [h("dt", "muted", label), h("dd", "", value)]),
      ),
    actions(
      mayEdit && button(say("edit_details_label"), () => edit(member), { icon: "edit" }),
      linkButton(
        say("download_data_label", { own: id === me().id }),
        { href: path`/api/members/${id}/data.xlsx`, download: "member-data.xlsx" },
        { icon: "download" },
      ),
    ),
  );
}

/** @param {Api.Member} [member] */
function detailFields(member) {
  const needsPassword = clubSendsMail() && member?.id === me().id;
  return [
    field(say("name_label"), "name", { required: true, value: member?.name }),
    field(
      say("email_label"),
      "email",
      { ...VERBATIM, inputmode: "email", value: member?.email, readonly: needsPassword },
      needsPassword ? say("address_changes_under_mail") : undefined,
    ),
    field(say("phone_label"), "phone", { type: "tel", value: member?.phone }),
    // A calendar is a slow way to a day seventy years ago.
    field(say("born_label"), "born", { value: member?.born }, say("born_help")),
    languageField(member?.language),
    may("add_members") && guardianFields(member?.guardians ?? []),
    h("small", "muted", say("who_sees_details")),
  ];
}

/** @param {string[]} guardians */
function guardianFields(guardians) {
  /** @param {string} [value] */
  const one = (value) =>
    memberField(say("guardian_label"), "guardian", { value, help: say("guardian_help") });
  const list = h("div", "stack tight", guardians.map(one));
  function add() {
    list.append(one());
    list.lastElementChild?.querySelector("input")?.focus();
  }
  return [list, actions(button(say("add_a_guardian"), add, { icon: "plus" }))];
}

export async function addMember() {
  const id = field(say("id_label"), "id", VERBATIM, say("made_id_help"));
  const [name, ...rest] = detailFields();
  const consent = new Consent(say("ask_to_add_a_namesake"), say("add_all_the_same"));
  const plan = { fields: [name, id, rest], submit: say("add_the_member") };
  const added = await ask(say("add_a_member"), plan, (answers) => {
    const request = {
      id: answers.optional("id"),
      name: answers.text("name"),
      email: answers.optional("email"),
      phone: answers.optional("phone"),
      born: answers.optional("born"),
      language: answers.optional("language"),
      guardians: answers.all("guardian"),
    };
    return consent.send((agreed) => call("POST /api/members", { ...request, agreed }));
  });
  if (!added) return;
  toast(say("member_is_added", { name: added.name, id: added.id }));
  go(path`#/members/${added.id}`);
}

/**
 * Only what was typed anew is sent, so that nobody else's change is undone.
 * @param {Api.Member} member
 */
function edit(member) {
  const plan = { fields: detailFields(member), submit: say("save_label") };
  return ask(say("details_of", { name: member.name }), plan, async (answers) => {
    const changed = TYPED.filter((name) => answers.text(name) !== (member[name] ?? ""));
    const guardians = answers.all("guardian");
    const hasOthers = may("add_members") && String(guardians) !== String(member.guardians);
    const saved = await call("PATCH /api/members/{id}/details", {
      id: member.id,
      ...Object.fromEntries(changed.map((name) => [name, answers.text(name)])),
      guardians: hasOthers ? guardians : undefined,
    });
    if (saved.id === me().id) setMember(saved);
    toast(say("details_are_saved"));
    refresh();
  });
}
