import { may } from "../client/session.js";
import { heading, tabs } from "../ui/parts.js";
import { say } from "../words/say.js";

/** @param {"#/members" | "#/roster" | "#/announcements" | "#/mail" | "#/settings" | "#/log"} current */
export function clubHeading(current) {
  /** @type {[string, string][]} */
  const links = [[say("members_label"), "#/members"]];
  if (may("import_members")) links.push([say("import_label"), "#/roster"]);
  if (may("announce") || current === "#/announcements")
    links.push([say("news_label"), "#/announcements"]);
  if (may("see_mail")) links.push([say("mail_label"), "#/mail"]);
  if (may("see_settings")) links.push([say("settings_label"), "#/settings"]);
  if (may("see_log")) links.push([say("log_tab"), "#/log"]);
  return [heading(say("club_label")), links.length > 1 && tabs(say("club_label"), links, current)];
}
