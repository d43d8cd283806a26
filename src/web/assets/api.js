// Calling the server, and knowing whether it can be reached.

/** Raises `offline`, `online` and `login-required`. */
export const server = new EventTarget();

const PAGE_OF_ALL = 500;
const PATIENCE_MS = 60_000;
/** What a proxy answers when the server behind it is away. */
const GATEWAY_STATUSES = [502, 503, 504];

export class Refusal extends Error {
  /** @param {{code: string, message: string, hint?: string | null}} error */
  constructor({ code, message, hint }) {
    super(message);
    this.code = code;
    this.hint = hint;
  }
}

/**
 * @param {unknown} error
 * @param {string[]} codes
 */
export function isRefusal(error, ...codes) {
  return error instanceof Refusal && codes.includes(error.code);
}

/**
 * Builds a path whose parts may hold any text: path`members/${id}`.
 * @param {TemplateStringsArray} fixed
 * @param {(string | number)[]} parts
 */
export function path(fixed, ...parts) {
  return String.raw(fixed, ...parts.map(encodeURIComponent));
}

/**
 * @param {string} route
 * @param {Record<string, string | number | boolean | null>} query What is empty is left out.
 */
export function withQuery(route, query) {
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== "");
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${route}${route.includes("?") ? "&" : "?"}${text}` : route;
}

/**
 * @template T
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} route After `/api/`.
 * @param {object} [body]
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<T>}
 */
export async function call(method, route, body, patience = PATIENCE_MS) {
  let response, text;
  try {
    response = await fetch(`/api/${route}`, {
      method,
      headers: body ? { "Content-Type": "application/json" } : {},
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(patience),
    });
    text = await response.text();
  } catch {
    throw unreachable();
  }
  const isJson = response.headers.get("Content-Type")?.includes("json");
  if (!isJson && GATEWAY_STATUSES.includes(response.status)) throw unreachable();
  server.dispatchEvent(new Event("online"));
  const reply = isJson ? JSON.parse(text) : null;
  if (response.ok) return reply;
  const refusal = new Refusal(
    reply?.error ?? {
      code: "internal",
      message: `The server answered with status ${response.status}.`,
    },
  );
  if (refusal.code === "login_required") server.dispatchEvent(new Event("login-required"));
  throw refusal;
}

function unreachable() {
  server.dispatchEvent(new Event("offline"));
  return new Refusal({
    code: "offline",
    message: "The club's server did not answer.",
    hint: "Check your connection, and look whether it went through before you try again.",
  });
}

/**
 * @template T
 * @param {string} route
 * @returns {Promise<T>}
 */
export function get(route) {
  return call("GET", route);
}

/**
 * @template T
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<T>}
 */
export function post(route, body = {}) {
  return call("POST", route, body);
}

/**
 * @template T
 * @param {string} route Of a list.
 * @returns {Promise<T[]>}
 */
export async function getAll(route) {
  /** @type {T[]} */
  const all = [];
  for (;;) {
    /** @type {T[]} */
    const items = await get(withQuery(route, { limit: PAGE_OF_ALL, offset: all.length }));
    all.push(...items);
    if (items.length < PAGE_OF_ALL) return all;
  }
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
