// The pieces that every page is made of.

import { path } from "../client/addresses.js";
import { inThisLanguage } from "../client/language.js";
import { listPart } from "../client/api.js";
import { say } from "../words/say.js";
import { fill, h, sentence, set } from "./dom.js";
import { icon } from "./icons.js";
import { toastError } from "./messages.js";

/** @typedef {import("./icons.js").IconName} IconName */
/** @typedef {{kind?: string, icon?: IconName, rapid?: boolean}} Look */

const PAGE_OF_LIST = 30;

/**
 * Takes no second press while its action runs, and shows the action's error.
 * @param {string} label
 * @param {() => unknown} action
 * @param {Look} [look] The kind `bare` shows the icon alone. A `rapid` one may be pressed again
 *   as soon as its action is done.
 */
export function button(label, action, look = {}) {
  const element = h(
    "button",
    { type: "button", class: `button ${look.kind ?? ""}`, "data-rapid": look.rapid },
    face(label, look),
  );
  element.addEventListener("click", () => whileBusy(element, action).catch(toastError));
  return element;
}

/**
 * Marks it busy, not disabled, which would drop the keyboard's focus.
 * @param {HTMLElement} element
 * @param {() => unknown} action
 */
export async function whileBusy(element, action) {
  if (element.hasAttribute("aria-busy")) return;
  set(element, { "aria-busy": "true" });
  try {
    await action();
  } finally {
    set(element, { "aria-busy": null });
  }
}

/**
 * @param {string} label
 * @param {string | import("./dom.js").Attributes} target An address, or the link's attributes.
 * @param {Look} [look]
 */
export function linkButton(label, target, look = {}) {
  const attributes = typeof target === "string" ? { href: target } : target;
  const given = String(attributes.href);
  const href = given.startsWith("/api/") ? inThisLanguage(given) : given;
  return h("a", { ...attributes, href, class: `button ${look.kind ?? ""}` }, face(label, look));
}

/**
 * @param {string} label
 * @param {Look} look
 */
function face(label, look) {
  return [look.icon && icon(look.icon), h("span", look.kind === "bare" ? "unseen" : "", label)];
}

/**
 * @param {Child} title
 * @param {{back?: [string, string], note?: Child, tools?: Child}} [extras] `back` is a label and an address.
 */
export function heading(title, { back, note, tools } = {}) {
  return h(
    "header",
    "heading",
    back && linkButton(back[0], back[1], { kind: "bare", icon: "back" }),
    h("div", "grow", h("h1", { tabindex: -1 }, title), note && h("p", "muted", note)),
    tools && h("div", "actions", tools),
  );
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function section(title, ...content) {
  return h("section", "stack tight", h("h2", "", title), content);
}

/** @param {Child[]} content */
export function actions(...content) {
  return h("div", "actions", content);
}

/**
 * @param {Child} text
 * @param {"good" | "warn" | "bad" | ""} [tone]
 */
export function badge(text, tone = "") {
  return h("span", `badge ${tone}`, text);
}

/** @param {string} text */
export function empty(text) {
  return h("p", "empty", text);
}

/** @param {string[]} lines */
export function bullets(lines) {
  return h(
    "ul",
    "bullets",
    lines.map((line) => h("li", "", sentence(line))),
  );
}

/**
 * @param {string} label
 * @param {Child} value
 */
export function stat(label, value) {
  return h("div", "stat", h("dt", "", label), h("dd", "", value));
}

/**
 * @param {string} label
 * @param {[string, string][]} links Labels and addresses.
 * @param {string} current The address of this page.
 */
export function tabs(label, links, current) {
  return h(
    "nav",
    { class: "tabs", "aria-label": label },
    links.map(([text, href]) => h("a", { href, "aria-current": href === current && "page" }, text)),
  );
}

/**
 * One line of a list; all of it is a link if it has an address.
 * @param {{lead?: Child, title: Child, note?: Child, end?: Child, href?: string}} line
 */
export function row({ lead, title, note, end, href }) {
  const content = [
    lead,
    h("div", "grow", h("div", "title", title), note && h("div", "muted", note)),
    end,
  ];
  return h(
    "li",
    "",
    href ? h("a", { class: "row", href }, content, icon("next")) : h("div", "row", content),
  );
}

/** @param {Child[]} lines */
export function rows(...lines) {
  return h("ul", "rows card", lines);
}

/** @param {IconName} name */
export function emblem(name) {
  return h("span", "emblem", icon(name));
}

/**
 * @param {string} id
 * @param {string} [name]
 */
export function memberLink(id, name = id) {
  return h("a", { href: path`#/members/${id}` }, name);
}

/** @param {string} phone It may have a note, or a second number, after the first. */
export function dialled(phone) {
  const number = phone.replace(/[\s().-]/g, "").match(/\+?\d{3,}/);
  return number && `tel:${number[0]}`;
}

/** @param {string} phone */
export function phoneLink(phone) {
  const href = dialled(phone);
  return href ? h("a", { href }, phone) : phone;
}

/**
 * @template T
 * @typedef {[heading: Child, cell: (item: T) => Child, kind?: string]} Column
 */

/**
 * @template T
 * @param {string} label
 * @param {Column<T>[]} columns
 * @param {T[]} items
 * @param {(item: T) => boolean} [isMine]
 */
export function table(label, columns, items, isMine) {
  /** @param {T} item */
  const line = (item) =>
    h(
      "tr",
      isMine?.(item) ? "mine" : "",
      columns.map(([, cell, kind]) => h("td", kind ?? "", cell(item))),
    );
  const headings = columns.map(([text, , kind]) => h("th", { scope: "col", class: kind }, text));
  return h(
    "div",
    { class: "card scrolls", role: "region", "aria-label": label, tabindex: 0 },
    h("table", "", h("thead", "", h("tr", "", headings)), h("tbody", "", items.map(line))),
  );
}

/**
 * A list of any length, a page at a time.
 * @template {ListRoute} R
 * @param {R} route
 * @param {RequestTo<R>} filter
 * @param {string} ifEmpty
 * @param {(items: ItemOf<R>[]) => Child} draw
 */
export async function paged(route, filter, ifEmpty, draw) {
  /** @type {ItemOf<R>[]} */
  const items = [];
  const shown = h("div", "stack tight");
  const more = button(say("show_more_label"), load);
  async function load() {
    const next = await listPart(route, filter, items.length, PAGE_OF_LIST + 1);
    items.push(...next.slice(0, PAGE_OF_LIST));
    more.hidden = next.length <= PAGE_OF_LIST;
    fill(shown, items.length > 0 ? draw(items) : empty(ifEmpty));
  }
  await load();
  return h("div", "stack tight", shown, more);
}

/** A control that is drawn anew takes no press for a moment, so this is only if its facts differ. */
export function livePart() {
  const element = h("div");
  let shown = "";
  return {
    element,
    /** @type {(facts: unknown, draw: () => Child) => void} */
    show(facts, draw) {
      if (shown === JSON.stringify(facts)) return;
      shown = JSON.stringify(facts);
      fill(element, draw());
    },
  };
}
