// Which mail a member gets, and changing one's own address in a club that sends mail.

import { call } from "../client/api.js";
import { clubSendsMail, may, me, refresh } from "../client/session.js";
import { ask, report } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { VERBATIM, field, form, group, tick } from "../ui/forms.js";
import { toast } from "../ui/messages.js";
import { actions, button, section } from "../ui/parts.js";
import { say } from "../words/say.js";
import { presentPassword } from "./entrance.js";

const CHOICES = /** @type {const} */ (["all", "changes", "none"]);

/** @param {string} id */
export async function mailSection(id) {
  const isOwn = id === me().id;
  if (!clubSendsMail() || !(isOwn || may("add_members"))) return null;
  const { choice, address, new_address } = await call("GET /api/members/{id}/mail", { id });
  const ticks = CHOICES.map((value) =>
    tick(say("mail_choice_label", { choice: value }), "choice", {
      type: "radio",
      value,
      checked: value === choice,
    }),
  );
  const fields = group(say("which_mail_label"), h("div", "stack tight", ticks));
  const chooser = form({ fields, submit: say("save_the_choice") }, async (answers) => {
    const chosen = CHOICES.find((value) => value === answers.text("choice")) ?? choice;
    await call("PUT /api/members/{id}/mail", { id, choice: chosen });
    toast(say("the_choice_is_saved"));
  });
  return section(
    say("mail_label"),
    h("p", "", address ? say("mail_goes_to_address", { address }) : say("mail_has_no_address")),
    new_address && h("p", "muted", say("address_awaits_its_link", { address: new_address })),
    isOwn &&
      actions(button(say("change_my_address"), () => changeAddress(address), { icon: "edit" })),
    h("div", "card padded", chooser),
  );
}

/** @param {string | null} present */
async function changeAddress(present) {
  const fields = [
    field(say("email_label"), "email", { ...VERBATIM, inputmode: "email", value: present }),
    presentPassword(say("password_label")),
  ];
  const title = say("change_my_address");
  const saved = await ask(title, { fields, submit: say("save_label") }, (answers) =>
    call("POST /api/me/email", {
      email: answers.text("email"),
      password: answers.exact("password"),
    }),
  );
  if (!saved) return;
  refresh();
  const address = saved.new_address;
  if (address) report(say("look_in_your_mail"), [say("address_awaits_its_link", { address })]);
  else toast(say("details_are_saved"));
}
