// Who is logged in, and where they are.

/** @type {Api.Member | null} */
let member = null;
/** @type {Api.Rights | null} */
let rights = null;

/** Raises `refresh` when the page should be drawn again, and `new-member` when it is another's. */
export const session = new EventTarget();

/** All tabs share one login. A message tells the others to look whose it is. */
export const otherTabs = new BroadcastChannel("login");

export function isLoggedIn() {
  return member !== null;
}

/** For pages behind the login. */
export function me() {
  if (!member) throw new Error("Nobody is logged in.");
  return member;
}

/** @param {keyof Api.Rights} right */
export function may(right) {
  return rights?.[right] ?? false;
}

/**
 * Asks what the member may do, unless that is known since their login or role last changed.
 * @param {() => Promise<Api.Rights>} ask
 */
export async function learnRights(ask) {
  const asker = member;
  if (!asker || rights) return;
  const answer = await ask();
  if (member === asker) rights = answer;
}

/** @param {Api.Member | null} loggedIn */
export function setMember(loggedIn) {
  if (loggedIn?.id !== member?.id) otherTabs.postMessage(null);
  member = loggedIn;
  rights = null;
}

export function clubName() {
  return document.body.dataset.club || "circolo";
}

export function clubCurrency() {
  return document.body.dataset.currency || null;
}

export function clubSendsMail() {
  return document.body.dataset.mail === "true";
}

export function refresh() {
  session.dispatchEvent(new Event("refresh"));
}

/** @param {string} address Such as `#/rides/3`. */
export function go(address) {
  if (location.hash === address) refresh();
  else location.hash = address;
}

/**
 * Renames the page on show, with no step for the Back button.
 * @param {string} address
 */
export function rename(address) {
  history.replaceState(null, "", address);
}
