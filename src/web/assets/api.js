// Calling the server, and knowing whether it can be reached.
//
// A write carries a key, by which the server knows a repeat. So one that gets no answer is simply
// sent again, and is applied once whether it was the request or the reply that was lost.

import { isLoggedIn, me } from "./session.js";

/** Raises `offline`, `online`, and the code of each refusal. */
export const server = new EventTarget();

const PAGE_OF_ALL = 500;
const PATIENCE_MS = 60_000;
/** The pauses between the tries of a write. */
const RETRY_MS = [500, 1000, 2000, 4000, 8000];
/** A member would rather be told of a longer wait than sit through it. */
const LONGEST_WAIT_MS = 15_000;
/** What a proxy answers when the server behind it is away. */
const GATEWAY_STATUSES = [502, 503, 504];
/** These find out or change who is logged in. All others are for the member on show alone. */
const FOR_ANYONE = ["me", "login", "signup"];
/** The one write that no member asks for. */
const UNASKED = "notices/seen";

/** @type {Map<string, string>} The key of each write that has not been seen to succeed. */
const keys = new Map();

export class Refusal extends Error {
  /**
   * @param {{code: string, message: string, hint?: string | null}} error
   * @param {number} [retryAfter] In milliseconds, if the server said when to ask again.
   */
  constructor({ code, message, hint }, retryAfter) {
    super(message);
    this.code = code;
    this.hint = hint;
    this.retryAfter = retryAfter;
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
 * @param {number} [patience] For each try, in milliseconds.
 * @param {string} [ownKey] From `newKey`, for a write that is kept over a reload.
 * @returns {Promise<T>}
 */
export async function call(method, route, body, patience = PATIENCE_MS, ownKey = undefined) {
  const headers = new Headers(body && { "Content-Type": "application/json" });
  if (isLoggedIn() && !FOR_ANYONE.includes(route))
    headers.set("Circolo-Member", encodeURIComponent(me().id));
  const request = { method, headers, body: body && JSON.stringify(body) };
  if (method === "GET") return send(route, request, patience);

  const write = `${method} ${route} ${request.body}`;
  const key = ownKey ?? keys.get(write) ?? newKey();
  keys.set(write, key);
  headers.set("Idempotency-Key", key);
  const reply = await persistently(() => send(route, request, patience));
  // Once the member has gone on to something else, the same request is a new wish.
  if (route === UNASKED) keys.delete(write);
  else keys.clear();
  return reply;
}

/** Browsers offer `crypto.randomUUID` only over TLS or on the machine itself. */
export function newKey() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
}

/**
 * @template T
 * @param {() => Promise<T>} attempt
 */
async function persistently(attempt) {
  for (const wait of RETRY_MS) {
    try {
      return await attempt();
    } catch (error) {
      const asked = error instanceof Refusal ? error.retryAfter : undefined;
      if (isRefusal(error, "offline")) await pauseUntilOnline(wait);
      else if (asked !== undefined && asked <= LONGEST_WAIT_MS) await pause(Math.max(asked, wait));
      else throw error;
    }
  }
  return attempt();
}

/** @param {number} most In milliseconds. */
function pauseUntilOnline(most) {
  return new Promise((resolve) => {
    server.addEventListener("online", resolve, { once: true });
    setTimeout(resolve, most);
  });
}

/**
 * @param {string} route
 * @param {RequestInit} request
 * @param {number} patience
 */
async function send(route, request, patience) {
  let response, text;
  try {
    response = await fetch(url(route), { ...request, signal: AbortSignal.timeout(patience) });
    text = await response.text();
  } catch {
    throw unreachable(request);
  }
  const isJson = response.headers.get("Content-Type")?.includes("json");
  if (!isJson && GATEWAY_STATUSES.includes(response.status)) throw unreachable(request);
  server.dispatchEvent(new Event("online"));
  const reply = isJson ? JSON.parse(text) : null;
  if (response.ok) return reply;
  const seconds = parseInt(response.headers.get("Retry-After") ?? "");
  const refusal = new Refusal(
    reply?.error ?? {
      code: "internal",
      message: `The server answered with status ${response.status}.`,
    },
    seconds >= 0 ? seconds * 1000 : undefined,
  );
  // An answer to "who is logged in?" is for whoever asked to weigh.
  if (!FOR_ANYONE.includes(route)) server.dispatchEvent(new Event(refusal.code));
  throw refusal;
}

/**
 * A browser would take the ID `..` for a step up. The server ignores a space after it.
 * @param {string} route
 */
function url(route) {
  return `/api/${route}`.replace(/^[^?]*/, (place) => place.replace(/\/\.\.?(?=\/|$)/g, "$&%20"));
}

/** @param {RequestInit} request */
function unreachable({ method }) {
  server.dispatchEvent(new Event("offline"));
  const safety = method === "GET" ? "" : " If it did go through, it will not be done twice.";
  return new Refusal({
    code: "offline",
    message: "The club's server did not answer.",
    hint: `Check your connection, and try again.${safety}`,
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
