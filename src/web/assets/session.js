// Who is logged in, and where they are.

/** @type {Member | null} */
let member = null;

/** Raises `refresh` when the page on show should be drawn again. */
export const session = new EventTarget();

export function isLoggedIn() {
  return member !== null;
}

/** For pages behind the login. */
export function me() {
  if (!member) throw new Error("Nobody is logged in.");
  return member;
}

/** @param {Member | null} loggedIn */
export function setMember(loggedIn) {
  member = loggedIn;
}

export function clubName() {
  return document.body.dataset.club || "circolo";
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
