// Calling the server, and knowing whether it can be reached.
//
// A write carries a key, by which the server knows a repeat. So one that gets no answer is simply
// sent again, and is applied once whether it was the request or the reply that was lost.

import { say } from "../words/say.js";
import { inThisLanguage } from "./language.js";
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
const FOR_ANYONE = ["GET /api/me", "POST /api/login", "POST /api/signup"];
/** The writes that are made in the background, whatever the member is doing. */
const UNASKED = ["POST /api/door"];

/** @type {Map<string, string>} The key of each write that has not been seen to succeed. */
const keys = new Map();
/** @type {Map<string, Promise<any>>} By their addresses, the reads that no page has taken up yet. */
const askedAhead = new Map();

export class Refusal extends Error {
  /**
   * @param {{code: RefusalCode, message: string, hint?: string | null, answers?: string[]}} error
   * @param {number} [retryAfter] In milliseconds, if the server said when to ask again.
   */
  constructor({ code, message, hint, answers = [] }, retryAfter) {
    super(message);
    this.code = code;
    this.hint = hint;
    /** For a question: what to send back, with the same request, to answer it. */
    this.answers = answers;
    this.retryAfter = retryAfter;
  }
}

/**
 * @param {unknown} error
 * @param {RefusalCode[]} codes
 */
export function isRefusal(error, ...codes) {
  return error instanceof Refusal && codes.includes(error.code);
}

/**
 * @template {Route} R
 * @param {R} route
 * @param {RequestTo<R>} request Its fields fill the path. The rest are the query, or the body.
 * @param {{patience?: number, ownKey?: string}} [manner] `patience` is for each try, in
 *   milliseconds. `ownKey` is from `newKey`, for a write that is kept over a reload.
 * @returns {Promise<ReplyTo<R>>}
 */
export async function call(route, request, { patience = PATIENCE_MS, ownKey } = {}) {
  const { method, address, body } = encoded(route, request);
  const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
  if (isLoggedIn() && !FOR_ANYONE.includes(route))
    headers.set("Circolo-Member", encodeURIComponent(me().id));
  const attempt = () => send(inThisLanguage(address), { method, headers, body }, patience);
  if (method === "GET") {
    const reply = askedAhead.get(address) ?? attempt();
    askedAhead.delete(address);
    return reply;
  }

  const write = `${method} ${address} ${body}`;
  const key = ownKey ?? keys.get(write) ?? newKey();
  keys.set(write, key);
  headers.set("Idempotency-Key", key);
  const reply = await persistently(attempt);
  // Once the member has gone on to something else, the same request is a new wish.
  if (UNASKED.includes(route)) keys.delete(write);
  else keys.clear();
  return reply;
}

/**
 * Starts a read now, whose reply the next such `call` gets.
 * @template {Route} R
 * @param {R} route
 * @param {RequestTo<R>} request
 */
export function askAhead(route, request) {
  const reply = call(route, request);
  // A refusal is for whoever takes it up.
  reply.catch(() => {});
  askedAhead.set(encoded(route, request).address, reply);
}

export function forgetAskedAhead() {
  askedAhead.clear();
}

/**
 * @param {Route} route
 * @param {Record<string, any>} request
 */
function encoded(route, request) {
  const [method, pattern] = route.split(" ");
  const rest = { ...request };
  const place = pattern.replace(/\{(\w+)\}/g, (_, name) => {
    delete rest[name];
    // A browser would take the ID `..` for a step up. The server ignores a space after it.
    return encodeURIComponent(request[name]).replace(/^\.\.?$/, "$&%20");
  });
  if (method !== "GET" && method !== "DELETE")
    return { method, address: place, body: JSON.stringify(rest) };
  // An empty value is sent, as it may mean something other than none.
  const query = new URLSearchParams(
    Object.entries(rest).filter(([, value]) => (value ?? null) !== null),
  );
  return { method, address: `${place}?${query}`.replace(/\?$/, "") };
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
 * @param {string} address
 * @param {RequestInit & {headers: Headers}} request
 * @param {number} patience
 */
async function send(address, request, patience) {
  let response, reply, isJson;
  try {
    response = await fetch(address, { ...request, signal: AbortSignal.timeout(patience) });
    isJson = response.headers.get("Content-Type")?.includes("json");
    reply = isJson ? await response.json() : await response.blob();
  } catch {
    throw unreachable(request);
  }
  if (!isJson && GATEWAY_STATUSES.includes(response.status)) throw unreachable(request);
  server.dispatchEvent(new Event("online"));
  if (response.ok) return reply;
  const seconds = parseInt(response.headers.get("Retry-After") ?? "");
  const refusal = new Refusal(
    reply?.error ?? {
      code: "internal",
      message: say("server_status", { status: response.status }),
    },
    seconds >= 0 ? seconds * 1000 : undefined,
  );
  // What was not asked as the member on show says nothing about them.
  if (request.headers.has("Circolo-Member")) server.dispatchEvent(new Event(refusal.code));
  throw refusal;
}

/** @param {RequestInit} request */
export function unreachable({ method }) {
  server.dispatchEvent(new Event("offline"));

  return new Refusal({
    code: "offline",
    message: say("server_did_not_answer"),
    hint: say("check_your_connection", { changes: method !== "GET" }),
  });
}

/**
 * Some of a list.
 * @template {ListRoute} R
 * @param {R} route
 * @param {RequestTo<R>} filter
 * @param {number} offset
 * @param {number} limit
 */
export function listPart(route, filter, offset, limit) {
  return /** @type {Promise<ItemOf<R>[]>} */ (call(route, { ...filter, limit, offset }));
}

/**
 * @template {ListRoute} R
 * @param {R} route
 * @param {RequestTo<R>} filter
 */
export async function wholeList(route, filter) {
  /** @type {ItemOf<R>[]} */
  const all = [];
  for (;;) {
    const items = await listPart(route, filter, all.length, PAGE_OF_ALL);
    all.push(...items);
    if (items.length < PAGE_OF_ALL) return all;
  }
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
