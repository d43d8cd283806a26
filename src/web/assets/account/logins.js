// Where a member is logged in, and ending the logins elsewhere.

import { call, isRefusal } from "../client/api.js";
import { fill, h } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { actions, badge, button, row, rows, section } from "../ui/parts.js";
import { moment } from "../words/figures.js";
import { say } from "../words/say.js";

/** A script may have left thousands. */
const MOST_SHOWN = 20;

export async function loginsSection() {
  const list = h("div", { class: "stack tight", tabindex: -1 });

  /** @param {Promise<unknown>} ending */
  async function after(ending) {
    // A login that has ended meanwhile is what the member wanted.
    await ending.catch((error) => isRefusal(error, "not_found") || Promise.reject(error));
    await draw();
    list.focus({ preventScroll: true });
    toast(say("logged_out_elsewhere"));
  }

  /** @param {Api.OwnLogin} login */
  function loginRow({ id, current, device, started_at }) {
    return row({
      title: device,
      note: say("logged_in_since", { time: moment(started_at) }),
      end: current
        ? badge(say("this_login_label"), "good")
        : button(say("end_login_label"), () => after(call("DELETE /api/me/logins/{id}", { id }))),
    });
  }

  async function draw() {
    const logins = await call("GET /api/me/logins", {});
    const unshown = logins.length - MOST_SHOWN;
    const endOthers = () => after(call("POST /api/me/other-logins/end", {}));
    fill(
      list,
      rows(logins.slice(0, MOST_SHOWN).map(loginRow)),
      unshown > 0 && h("p", "muted", say("older_logins", { count: unshown })),
      logins.length > 1 && [
        h("p", "muted", say("about_strange_logins")),
        actions(button(say("end_other_logins_label"), endOthers)),
      ],
    );
  }

  await draw();
  return section(say("logins_label"), list);
}
