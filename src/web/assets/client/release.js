// Telling why a page's script did not come: the server is away, or it has been upgraded.

const PATIENCE_MS = 10_000;

/** @param {unknown} error From importing a page. */
export function isUnfetched(error) {
  return error instanceof DOMException && error.name === "NetworkError";
}

/** Whether a reload would bring another release. With no connection, the service worker answers. */
export async function isOutdated() {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const shell = await fetch("/", { method: "GET", signal }).catch(() => null);
  const release = shell?.ok && shell.headers.get("Circolo-Release");
  return Boolean(release) && release !== document.body.dataset.release;
}
