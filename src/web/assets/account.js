// The member's own page: notices, password and logging out.

import { isRefusal, path, post } from "./api.js";
import { ask } from "./dialogs.js";
import { h, sentence } from "./dom.js";
import { newPassword } from "./entrance.js";
import { field } from "./forms.js";
import { toast } from "./messages.js";
import { actions, button, emblem, heading, paged, row, rows, section } from "./parts.js";
import { me, rename, setMember } from "./session.js";
import { moment } from "./words.js";

/** @type {Page} */
export async function accountPage() {
  const { id, name, admin } = me();
  const notices = await paged(
    "notices",
    "When someone else books, moves or cancels your seat, you are told here.",
    (/** @type {Notice[]} */ all) =>
      rows(
        all.map(({ text, at }) =>
          row({ title: h("span", "plain", sentence(text)), note: moment(at) }),
        ),
      ),
  );
  return h(
    "div",
    "stack",
    heading(name, { note: admin ? `${id} · admin` : id }),
    rows(
      row({ lead: emblem("bus"), title: "My bookings", href: "#/bookings" }),
      row({ lead: emblem("die"), title: "My games", href: "#/games" }),
      row({ lead: emblem("cup"), title: "My record", href: path`#/members/${id}` }),
    ),
    actions(button("Change password", changePassword), button("Log out", logOut)),
    section("Notices", notices),
  );
}

function changePassword() {
  const fields = [
    h("p", "muted", "This logs you out everywhere else."),
    field("Present password", "old_password", {
      type: "password",
      required: true,
      autocomplete: "current-password",
    }),
    newPassword("New password"),
  ];
  return ask("Change password", { fields, submit: "Change password" }, async (answers) => {
    await post("me/password", {
      old_password: answers.exact("old_password"),
      password: answers.exact("password"),
    });
    toast("Your password is changed.");
  });
}

/** Reloading leaves nothing of this member in the page for the next. */
async function logOut() {
  // The login is gone already if the first reply was lost.
  await post("logout").catch(
    (error) => isRefusal(error, "login_required") || Promise.reject(error),
  );
  setMember(null);
  rename("#/login");
  location.reload();
}
