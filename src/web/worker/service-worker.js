// Keeps the pages on the phone, so that they open with no connection. It never touches the API.
//
// The server puts RELEASE and FILES in front of this script. A new release is thus a new script,
// which the browser installs by itself.

/* global RELEASE, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SHELF = `circolo-${RELEASE}`;
const SHELL = "/";
/** On a signal that is there in name only, a request may hang for minutes. */
const PATIENCE_MS = 4000;

/** The server was last seen to have another page than the one that is kept. */
let isOutdated = false;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (event.request.method !== "GET") return;
  if (pathname === SHELL) event.respondWith(shell(event));
  // A file is named by its content, so a page of another release never gets the wrong one.
  else if (FILES.includes(pathname)) event.respondWith(file(event.request));
});

/** All or nothing: the release before stays in use until this one is whole. */
async function install() {
  await (await caches.open(SHELF)).addAll([new Request(SHELL, { cache: "reload" }), ...FILES]);
  await worker.skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name !== SHELF);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request | string} request */
function kept(request) {
  return caches.match(request, { cacheName: SHELF, ignoreVary: true });
}

/** @param {Request} request */
async function file(request) {
  return (await kept(request)) ?? fetch(request);
}

/**
 * A visit gets the kept page at once. That page then asks for itself again, and reloads if it
 * has changed: those requests go to the server first.
 * @param {FetchEvent} event
 */
async function shell(event) {
  const { request } = event;
  const spare = await kept(SHELL);
  if (!spare) return fetch(request);
  if (request.mode === "navigate" && request.cache === "default" && !isOutdated) return spare;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const fresh = await fetch(SHELL, { signal, cache: "reload", redirect: "manual" }).catch(
    () => null,
  );
  isOutdated = fresh !== null && fresh.status < 500;
  // A proxy may ask for a login of its own.
  if (isOutdated && !fresh?.ok) return fetch(request, { cache: "reload" });
  // The signal would cut its body off too, so that is read here.
  const body = fresh?.ok && (await fresh.text().catch(() => null));
  if (!fresh || !body) return spare;
  isOutdated = body !== (await spare.text());
  if (isOutdated && fresh.headers.get("Circolo-Release") === RELEASE)
    event.waitUntil(caches.open(SHELF).then((it) => it.put(SHELL, new Response(body, fresh))));
  return new Response(body, fresh);
}
