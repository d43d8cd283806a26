// Reminding a member, on any page, of what this device has not been able to save.

import { isLoggedIn } from "../client/session.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { linkButton } from "../ui/parts.js";
import { listed } from "../words/lists.js";
import { say } from "../words/say.js";
import { ownDeeds, unsaved } from "./outbox.js";

export function doorReminder() {
  const [waiting, trouble] = [unsaved(), ownDeeds().find(({ outcome }) => outcome)];
  if (!isLoggedIn() && waiting.length > 0) {
    const ids = listed([...new Set(waiting.map(({ owner }) => owner))]);
    return h("p", "notice", icon("warning"), say("log_in_to_send", { count: waiting.length, ids }));
  }
  const door = `#/rides/${trouble?.act.trip}/door`;
  if (!trouble || location.hash.startsWith(door)) return null;
  return h(
    "div",
    "notice",
    h("span", "grow", say("door_has_news")),
    linkButton(say("door_list_label"), door),
  );
}
