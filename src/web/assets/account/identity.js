// Noticing that the login has changed under this page: in another tab, or by an admin's hand.

import { call, isRefusal, server } from "../client/api.js";
import { onLive } from "../client/live.js";
import {
  isLoggedIn,
  me,
  otherTabs,
  refresh,
  rename,
  session,
  setMember,
} from "../client/session.js";
import { fetchUnread, forgetUnread } from "../news/unread.js";
import { toast } from "../ui/messages.js";
import { say } from "../words/say.js";

/**
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<Api.Member | null>}
 */
export function askWho(patience) {
  return call("GET /api/me", {}, { patience }).catch((error) => {
    if (isRefusal(error, "login_required")) return null;
    throw error;
  });
}

function present() {
  return isLoggedIn() ? me() : null;
}

async function checkWho() {
  const before = present();
  const found = await askWho().catch(() => before);
  // What this tab has learnt meanwhile is newer than the answer.
  if (present() !== before) return;
  if (found?.id !== before?.id) return startAgainAs(found);
  if (found && before) Object.assign(before, { name: found.name, language: found.language });
  if (!found || found.admin === before?.admin) return;
  setMember(found);
  toast(say("own_rights_changed", { admin: found.admin }));
  refresh();
}

/** @param {Api.Member | null} member */
function startAgainAs(member) {
  if (member && isLoggedIn()) toast(say("logged_in_elsewhere", { name: member.name }), "warning");
  setMember(member);
  if (member && location.hash === "#/login") rename("#/rides");
  forgetUnread();
  session.dispatchEvent(new Event("new-member"));
  fetchUnread();
}

export function watchLogin() {
  const checkIfSeen = () => document.hidden || checkWho();
  server.addEventListener("login_required", () => isLoggedIn() && startAgainAs(null));
  server.addEventListener("other_member", checkWho);
  server.addEventListener("forbidden", checkWho);
  otherTabs.addEventListener("message", checkWho);
  addEventListener("hashchange", checkWho);
  document.addEventListener("visibilitychange", checkIfSeen);
  onLive("me", checkWho);
  // A stream ends with its login.
  onLive("broken", checkWho);
}
