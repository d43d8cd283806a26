// The member's own page: notices, password, logins and logging out.

import { path } from "../client/addresses.js";
import { call, isRefusal, pause } from "../client/api.js";
import { clubCurrency, me, refresh, rename, setMember } from "../client/session.js";
import { noticesSection, unreadSection } from "../news/notice-lists.js";
import { sendUnsent, unsaved } from "../offline/outbox.js";
import { clearShelf } from "../offline/shelf.js";
import { ask, askFirst } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { actions, button, emblem, heading, row, rows } from "../ui/parts.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";
import { detailsSection } from "./details.js";
import { newPassword, presentPassword } from "./entrance.js";
import { languageSection } from "./language.js";
import { loginsSection } from "./logins.js";
import { mailSection } from "./mail-choice.js";

const LAST_TRY_MS = 2000;

/** @type {Page} */
export async function accountPage({ signal }) {
  const [member, unread, mail, logins, notices] = await Promise.all([
    call("GET /api/members/{id}", { id: me().id }),
    unreadSection(signal),
    mailSection(me().id),
    loginsSection(),
    noticesSection(),
  ]);
  const { id, name, admin } = member;
  return h(
    "div",
    "stack",
    heading(name, { note: dotted(id, admin && say("fact_admin")) }),
    unread,
    rows(
      row({ lead: emblem("bus"), title: say("my_bookings_label"), href: "#/bookings" }),
      clubCurrency() &&
        row({ lead: emblem("cash"), title: say("my_statement_label"), href: path`#/money/${id}` }),
      row({ lead: emblem("die"), title: say("my_games_label"), href: "#/games" }),
      row({ lead: emblem("cup"), title: say("my_record_label"), href: path`#/members/${id}` }),
    ),
    actions(
      button(say("change_password_label"), changePassword),
      button(say("log_out_label"), logOut),
    ),
    languageSection(),
    detailsSection(member),
    mail,
    logins,
    notices,
  );
}

function changePassword() {
  const fields = [
    h("p", "muted", say("password_change_logs_out")),
    presentPassword(say("present_password_label"), "old_password"),
    newPassword(say("new_password_label")),
  ];
  return ask(
    say("change_password_label"),
    { fields, submit: say("change_password_label") },
    async (answers) => {
      await call("POST /api/me/password", {
        old_password: answers.exact("old_password"),
        password: answers.exact("password"),
        refuse_guessable: true,
      });
      refresh();
      toast(say("your_password_is_changed"));
    },
  );
}

/** Reloading leaves nothing of this member in the page for the next. */
async function logOut() {
  await Promise.race([sendUnsent(), pause(LAST_TRY_MS)]);
  const count = unsaved().length;
  const loss = say("logout_loses_deeds", { count });
  if (
    count > 0 &&
    !(await askFirst(say("ask_to_log_out"), loss, say("log_out_anyway"), () => true))
  )
    return;
  // The login is gone already if the first reply was lost.
  await call("POST /api/logout", {}).catch(
    (error) => isRefusal(error, "login_required") || Promise.reject(error),
  );
  setMember(null);
  // The lists go first, and a browser that refuses the rest must not keep the member from leaving.
  await clearShelf().catch(() => {});
  rename("#/login");
  location.reload();
}
