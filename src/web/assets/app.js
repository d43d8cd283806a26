// The shell: it shows the page that the address names, and keeps watch on the connection.

import { loginPage } from "./account/entrance.js";
import { askWho, watchLogin } from "./account/identity.js";
import { Refusal, call, forgetAskedAhead, isRefusal, server, unreachable } from "./client/api.js";
import { followLanguage } from "./client/language.js";
import { followTheLogin, watchTheStream } from "./client/live.js";
import { isOutdated, isUnfetched, reload, reloadIfOutdated } from "./client/release.js";
import {
  clubName,
  isLoggedIn,
  learnRights,
  refresh,
  session,
  setMember,
} from "./client/session.js";
import { backupWarning } from "./club/backups.js";
import { fetchUnread, unreadCount, watchUnread } from "./news/unread.js";
import { keptDoors } from "./offline/door-lists.js";
import { outbox, sendUnsent, watchOutbox } from "./offline/outbox.js";
import { doorReminder } from "./offline/reminders.js";
import { keptMember, tidyShelf } from "./offline/shelf.js";
import { DOOR, ENTRANCES, SECTIONS, askAheadFor, find } from "./routes.js";
import { closeDialogs } from "./ui/dialogs.js";
import { byId, fill, h, set } from "./ui/dom.js";
import { icon } from "./ui/icons.js";
import { explanation, problem } from "./ui/messages.js";
import { actions, button, heading, linkButton } from "./ui/parts.js";
import { guardPresses, unsettle } from "./ui/presses.js";
import { guardUnsaved, hasUnsaved } from "./ui/unsaved.js";
import { dotted } from "./words/lists.js";
import { say } from "./words/say.js";

const RECONNECT_MS = 3000;
/** How long a member waits for the server when this device has something to show them. */
const SHORT_PATIENCE_MS = 4000;

const upToDate = reloadIfOutdated();
let visit = new AbortController();
let hasAskedWho = false;

/** @param {boolean} isNewPage */
async function show(isNewPage) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  if (isNewPage) closeDialogs();
  set(byId("page"), { "aria-busy": "true" });
  const content = await build(signal).catch((error) =>
    signal.aborted ? null : failure(error, signal),
  );
  if (signal.aborted || !content) return;
  set(byId("page"), { "aria-busy": null });
  fill(byId("page"), content);
  fill(byId("club"), clubName());
  const title = content.querySelector("h1");
  document.title = dotted(title?.textContent, clubName());
  if (isNewPage) scrollTo(0, 0);
  if (isNewPage || document.activeElement === document.body) title?.focus({ preventScroll: true });
  const tab = content.querySelector(".tabs [aria-current]")?.getBoundingClientRect();
  if (tab) content.querySelector(".tabs")?.scrollBy(tab.left + tab.width / 2 - innerWidth / 2, 0);
  showWarnings(signal);
  prepareForNoSignal().catch(() => {});
}

/** Fetches the pages that show what this device keeps, while there is still a connection. */
async function prepareForNoSignal() {
  if (!isLoggedIn() || !keptMember()) return;
  await import("./rides/offline-page.js");
  if (keptDoors().length > 0) await import("./door/door.js");
}

/** @param {AbortSignal} signal */
async function showWarnings(signal) {
  const banners = h("div", "stack tight", await backupWarning(), doorReminder());
  if (signal.aborted || banners.textContent === byId("warnings").textContent) return;
  fill(byId("warnings"), banners.hasChildNodes() && banners);
  unsettle(byId("page"));
}

/** @param {AbortSignal} signal */
async function build(signal) {
  const [place, search] = location.hash.replace(/^#\/?/, "").split("?");
  const section = SECTIONS.find(({ pages }) => find(pages, place));
  const needsServer = !DOOR.test(place);
  const [entrance, inside] = [find(ENTRANCES, place), section && find(section.pages, place)];
  const loading = (entrance ?? inside)?.load();
  // It is awaited only once the login is known.
  loading?.catch(() => {});
  forgetAskedAhead();
  if (!hasAskedWho && needsServer && inside) askAheadFor(place);
  if (!hasAskedWho && (needsServer || !isLoggedIn())) await begin();
  await upToDate;
  if (hasAskedWho) await followLanguage();
  tidyShelf();
  sendUnsent();
  followTheLogin();
  showSections(section);
  if (needsServer && !hasAskedWho) throw unreachable({ method: "GET" });
  if (needsServer) await learnRights(() => call("GET /api/me/rights", {}));
  const isOpen = entrance || isLoggedIn();
  const page = isOpen ? await loading?.catch((error) => startAfresh(error, signal)) : loginPage;
  signal.throwIfAborted();
  if (!page) throw new Refusal({ code: "not_found", message: say("no_page_at_address") });
  const parts = (isOpen && (entrance ?? inside)?.parts) || [];
  const params = parts.map((part) => decodeURIComponent(part ?? ""));
  return page({ params, query: new URLSearchParams(search), signal });
}

/**
 * An upgraded server no longer has this release's scripts. Loading everything anew mixes nothing,
 * and loses nothing, as the member is between two pages.
 * @param {unknown} error Why a page's script did not load.
 * @param {AbortSignal} signal
 * @returns {Promise<never>}
 */
async function startAfresh(error, signal) {
  if (!isUnfetched(error)) throw error;
  if (!(await isOutdated())) throw unreachable({ method: "GET" });
  await sendUnsent();
  signal.throwIfAborted();
  return reload();
}

async function begin() {
  tidyShelf();
  const kept = keptMember();
  try {
    setMember(await askWho(kept ? SHORT_PATIENCE_MS : undefined));
    hasAskedWho = true;
    fetchUnread();
  } catch (error) {
    if (!kept || !isRefusal(error, "offline")) throw error;
    setMember(kept);
  }
}

/** @param {import("./routes.js").Section} [current] */
function showSections(current) {
  document.body.classList.toggle("outside", !isLoggedIn());
  fill(
    byId("sections"),
    isLoggedIn() &&
      SECTIONS.map((section) =>
        h(
          "a",
          { href: section.href, "aria-current": section === current && "page" },
          icon(section.icon),
          section.label,
          section.href === "#/me" && unreadCount,
        ),
      ),
  );
}

/**
 * @param {unknown} error
 * @param {AbortSignal} signal
 */
async function failure(error, signal) {
  const kept =
    isRefusal(error, "offline") &&
    keptMember() &&
    (await import("./rides/offline-page.js").catch(() => null))?.offlinePage(signal);
  return (
    kept ||
    h(
      "div",
      "stack",
      heading(say("this_page_cannot_be_shown")),
      problem(explanation(error)),
      actions(
        button(say("try_again_label"), refresh, { kind: "primary" }),
        linkButton(say("go_to_the_rides"), "#/rides"),
      ),
    )
  );
}

/** What stands at the top of every printed sheet. */
function headSheets() {
  const named = byId("page").querySelectorAll("h1, .heading .muted, .tabs [aria-current]");
  const own = byId("page").querySelector("[data-sheet]")?.getAttribute("data-sheet");
  const parts = own ? [own] : [...named].map((element) => element.textContent);
  fill(byId("running-head"), h("p", "", dotted(clubName(), ...parts)));
}

function watchConnection() {
  const banner = byId("connection");
  server.addEventListener("online", () => fill(banner));
  server.addEventListener("offline", () => {
    if (!banner.hasChildNodes())
      fill(banner, h("p", "toast warning", icon("warning"), say("connection_lost_banner")));
  });
  // Any answer at all clears the banner.
  setInterval(
    () => banner.hasChildNodes() && call("GET /api/me", {}).catch(() => {}),
    RECONNECT_MS,
  );
}

guardUnsaved();
session.addEventListener("new-member", () => show(true));
session.addEventListener("refresh", () => hasUnsaved() || show(false));
addEventListener("hashchange", () => show(true));
addEventListener("beforeprint", headSheets);
set(byId("sections"), { "aria-label": say("sections_label") });
set(byId("messages"), { "aria-label": say("messages_label") });
guardPresses();
watchConnection();
watchLogin();
watchOutbox();
watchTheStream();
watchUnread();
outbox.addEventListener("change", () => doorReminder() && showWarnings(visit.signal));
show(true);
