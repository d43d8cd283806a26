import { fill, h } from "./dom.js";
import { explanation, problem } from "./messages.js";
import { whileBusy } from "./parts.js";

/** For IDs, codes and numbers, which a phone must not capitalise or correct. */
export const VERBATIM = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function labelled(label, control, help) {
  return h("label", "field", h("span", "", label), control, help && h("small", "muted", help));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {import("./dom.js").Attributes} [attributes]
 * @param {string} [help]
 */
export function field(label, name, attributes = {}, help) {
  return labelled(label, h("input", { name, autocomplete: "off", ...attributes }), help);
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string | null} [text]
 * @param {string} [help]
 */
export function lines(label, name, text, help) {
  return labelled(label, h("textarea", { name, rows: 4 }, text), help);
}

/**
 * @param {string} label
 * @param {string} name
 * @param {[string, string][]} choices Values and their words.
 * @param {string | null} [chosen]
 */
export function select(label, name, choices, chosen) {
  return labelled(
    label,
    h(
      "select",
      { name },
      choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
    ),
  );
}

/**
 * @param {string} label
 * @param {string} name
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function tick(label, name, attributes = {}) {
  return h(
    "label",
    "tick",
    h("input", { type: "checkbox", name, ...attributes }),
    h("span", "", label),
  );
}

/**
 * @param {string} legend
 * @param {Child[]} fields
 */
export function group(legend, ...fields) {
  return h("fieldset", "", h("legend", "", legend), h("div", "choices", fields));
}

/** @param {Child[]} fields */
export function sideBySide(...fields) {
  return h("div", "side-by-side", fields);
}

/**
 * Fields that most members never need.
 * @param {string} summary
 * @param {boolean} open
 * @param {Child[]} fields
 */
export function folded(summary, open, ...fields) {
  return h("details", { open }, h("summary", "", summary), h("div", "stack", fields));
}

/** What was entered in a form. */
export class Answers {
  /** @param {HTMLFormElement} element */
  constructor(element) {
    this.element = element;
    this.data = new FormData(element);
  }

  /** Every field that is not empty, by name. A ticked box is `true`. */
  given() {
    const names = [...this.data.keys()].filter((name) => this.text(name));
    return Object.fromEntries(
      names.map((name) => [name, this.element[name].type === "checkbox" || this.text(name)]),
    );
  }

  /**
   * With any spaces around it, as a password needs.
   * @param {string} name
   */
  exact(name) {
    return String(this.data.get(name) ?? "");
  }

  /** @param {string} name */
  text(name) {
    return this.exact(name).trim();
  }

  /** @param {string} name */
  optional(name) {
    return this.text(name) || undefined;
  }

  /** @param {string} name */
  number(name) {
    return this.text(name) ? Number(this.text(name)) : undefined;
  }

  /** @param {string} name */
  ticked(name) {
    return this.data.has(name);
  }

  /** @param {string} name Of a field that may stand several times. */
  hasBlank(name) {
    return this.all(name).length < this.data.getAll(name).length;
  }

  /** @param {string} name */
  all(name) {
    return this.data
      .getAll(name)
      .map((value) => String(value).trim())
      .filter(Boolean);
  }
}

/**
 * @typedef {object} FormPlan
 * @property {Child} [fields]
 * @property {string} submit The button's words.
 * @property {"primary" | "danger"} [kind]
 * @property {Child} [beside] More buttons.
 */

/**
 * A refusal is shown inside the form, which keeps what was typed.
 * @param {FormPlan} plan
 * @param {(answers: Answers) => unknown} run
 */
export function form({ fields, submit, kind = "primary", beside }, run) {
  const fault = h("div", { role: "alert" });
  const send = h("button", { type: "submit", class: `button ${kind}` }, submit);
  const element = h("form", "stack", fields, fault, h("div", "actions ends", beside, send));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    fill(fault);
    whileBusy(send, () => run(new Answers(element))).catch((error) => {
      fill(fault, problem(explanation(error)));
      fault.scrollIntoView({ block: "nearest" });
    });
  });
  return element;
}
