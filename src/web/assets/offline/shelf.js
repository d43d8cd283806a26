// What is kept on this device for when there is no connection, until somebody logs out.
//
// Each thing has a key of its own, so that two tabs never write over each other.

import { isLoggedIn, me } from "../client/session.js";

const PREFIX = "kept/";
/** Lists hold phone numbers, so they do not stay for ever. */
const LISTS_LAST_MS = 30 * 86_400_000;

/** @type {Map<string, string>} What the browser refused to store. It lasts until the tab closes. */
const unstored = new Map();

/** @typedef {{owner: Api.Member, at: number, data: any}} KeptList */

/** Browsers keep pages only over TLS, or on the server's own machine. */
export function opensOffline() {
  return "serviceWorker" in navigator;
}

export function survivesReload() {
  return unstored.size === 0;
}

/**
 * @param {string} name
 * @param {unknown} value `null` forgets it.
 */
export function put(name, value) {
  unstored.delete(name);
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    if (value !== null) unstored.set(name, JSON.stringify(value));
  }
}

/**
 * @param {string} start Of their names.
 * @returns {[string, any][]}
 */
export function allUnder(start) {
  /** @type {Map<string, string>} */
  const texts = new Map();
  try {
    for (const key of Object.keys(localStorage).filter((it) => it.startsWith(PREFIX + start)))
      texts.set(key.slice(PREFIX.length), localStorage.getItem(key) ?? "null");
  } catch {
    // Only what is in memory, then.
  }
  for (const [name, text] of unstored) if (name.startsWith(start)) texts.set(name, text);
  return [...texts].map(([name, text]) => [name, JSON.parse(text)]);
}

/** @returns {[string, KeptList][]} */
function lists() {
  return allUnder("list/");
}

/**
 * @param {string} name
 * @param {unknown} data `null` forgets it.
 * @param {number} [at] When the server gave it.
 */
export function keepList(name, data, at = Date.now()) {
  put(`list/${name}`, data === null ? null : { owner: me(), at, data });
  if (data !== null && opensOffline() && !navigator.serviceWorker.controller)
    navigator.serviceWorker.register("/service-worker.js").catch(() => {});
}

/** @param {string} start Of their names. */
export function keptLists(start) {
  return allUnder(`list/${start}`)
    .map(([, list]) => /** @type {KeptList} */ (list))
    .filter(({ owner }) => owner.id === me().id);
}

/** Whose lists these are: the member to take for logged in, if the server cannot be asked. */
export function keptMember() {
  return lists()[0]?.[1].owner ?? null;
}

/** Drops the lists that are old, or that another member left. */
export function tidyShelf() {
  for (const [name, { owner, at }] of lists()) {
    if (Date.now() - at > LISTS_LAST_MS || (isLoggedIn() && owner.id !== me().id)) put(name, null);
  }
}

export async function clearShelf() {
  for (const [name] of allUnder("")) put(name, null);
  if (!opensOffline()) return;
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
}
