// Building elements. Strings only ever become text nodes, so a member's text is never markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} [attributes] A string gives the classes.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, typeof attributes === "string" ? { class: attributes || null } : attributes);
  fill(element, children);
  return element;
}

/**
 * An attribute that is false or absent is removed.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child === null || child === undefined || child === "") return [];
  return [child instanceof Node ? child : String(child)];
}

/**
 * The content security policy forbids style attributes, but not this.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Record<string, string | number>} variables
 */
export function styled(element, variables) {
  for (const [name, value] of Object.entries(variables))
    element.style.setProperty(`--${name}`, String(value));
  return element;
}

/**
 * A sentence from the server, whose dates would otherwise break at their hyphens.
 * @param {string} text
 */
export function sentence(text) {
  const parts = text.split(/(\d{4}-\d\d-\d\d)/);
  return parts.map((part, index) => (index % 2 === 1 ? h("span", "whole", part) : part));
}

/** @param {string} id One of the shell's. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {number} length */
export function upTo(length) {
  return Array.from({ length }, (_, index) => index);
}

export function likesMotion() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Keys for a page, unless they belong to a dialog, a text field or the browser.
 * @param {AbortSignal} signal
 * @param {(key: string) => boolean} press Says whether the key meant something.
 */
export function onKeys(signal, press) {
  document.addEventListener(
    "keydown",
    (event) => {
      const isElsewhere =
        document.querySelector("dialog[open]") || event.target instanceof HTMLInputElement;
      if (isElsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
      if (press(event.key)) event.preventDefault();
    },
    { signal },
  );
}
