// Noticing that the server now has another page than this one: it was upgraded, or the club's
// settings have changed.

/** On a signal that is there in name only, what the device keeps must not wait for this. */
const PATIENCE_MS = 4000;
/** From this status up, the answer says nothing about the page. */
const BUSY_OR_WORSE = 429;

/** @param {unknown} error From importing a page. */
export function isUnfetched(error) {
  return error instanceof DOMException && error.name === "NetworkError";
}

/** Whether a reload would bring something else, be it a proxy's own login. It renews the cache too. */
export async function isOutdated() {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const shell = await fetch("/", { method: "GET", cache: "reload", redirect: "manual", signal });
    const edition = `data-edition="${document.body.dataset.edition}"`;
    return shell.status < BUSY_OR_WORSE && !(await shell.text()).includes(edition);
  } catch {
    return false;
  }
}

/** @returns {Promise<never>} */
export function reload() {
  location.reload();
  return new Promise(() => {});
}

/** The page opens from the cache, so this is asked beside its first requests. */
export async function reloadIfOutdated() {
  const visits = performance.getEntriesByType("navigation");
  // Never twice running, whatever a proxy may answer.
  const isReloaded = visits.some((visit) => "type" in visit && visit.type === "reload");
  if ((await isOutdated()) && !isReloaded) await reload();
}
