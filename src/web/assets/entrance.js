// The ways in: logging in, signing up, the first admin's link, and one-use codes.

import { call, post } from "./api.js";
import { h } from "./dom.js";
import { VERBATIM, field, form } from "./forms.js";
import { dismissNotices, showNewNotices } from "./notices.js";
import { clubName, refresh, rename, setMember } from "./session.js";
import { zoneField } from "./time-field.js";

/** @param {string} label */
export function newPassword(label) {
  return field(
    label,
    "password",
    { type: "password", required: true, autocomplete: "new-password" },
    "At least 8 characters.",
  );
}

/**
 * @param {string} [help]
 * @param {string | null} [value]
 */
function idField(help, value) {
  return field("ID", "id", { ...VERBATIM, required: true, autocomplete: "username", value }, help);
}

/**
 * @param {string} title
 * @param {string} note
 * @param {Child[]} content
 */
function entrance(title, note, ...content) {
  return h(
    "div",
    "entrance stack",
    h(
      "header",
      "stack tight",
      h("img", { src: "/assets/icon.svg", alt: "" }),
      h("h1", { tabindex: -1 }, title),
      h("p", "muted", note),
    ),
    content,
  );
}

/**
 * @param {string} question
 * @param {string} label
 * @param {string} href
 */
function otherWay(question, label, href) {
  return h("p", "muted", `${question} `, h("a", { href }, label));
}

/**
 * A member who came by a link to some page goes on to that page.
 * @param {Login} login
 */
function enter({ member }) {
  setMember(member);
  if (/^#\/(login|signup|setup|code)/.test(location.hash)) rename("#/rides");
  refresh();
  dismissNotices();
  showNewNotices();
}

/** @type {Page} */
export function loginPage() {
  const fields = [
    idField(),
    field("Password", "password", {
      type: "password",
      required: true,
      autocomplete: "current-password",
    }),
  ];
  const login = form({ fields, submit: "Log in" }, async (answers) =>
    enter(await post("login", { id: answers.text("id"), password: answers.exact("password") })),
  );
  const note =
    document.body.dataset.needsAdmin === "true"
      ? "This club has no admin yet. Its organiser begins with the link that the server printed."
      : "Log in for rides, games and leaderboards.";
  return entrance(
    `Welcome to ${clubName()}`,
    note,
    h("div", "card padded", login),
    otherWay("New here?", "Sign up", "#/signup"),
    otherWay("Given a code by an admin?", "Use your code", "#/code"),
  );
}

/** @param {string} [setupToken] */
function signupForm(setupToken) {
  const needsCode = !setupToken && document.body.dataset.joinCode === "true";
  const fields = [
    field(
      "Name",
      "name",
      { required: true, autocomplete: "name" },
      "As it will stand on your seat.",
    ),
    idField("What you log in with: letters, digits, dots, dashes or underscores."),
    newPassword("Password"),
    needsCode &&
      field("Join code", "join_code", { ...VERBATIM, required: true }, "An admin can tell you."),
    setupToken &&
      zoneField(
        Intl.DateTimeFormat().resolvedOptions().timeZone,
        "Where the club's trips leave from. This browser's zone is suggested.",
      ),
  ];
  /** @type {Login | undefined} The link works once, so only a refused zone is sent again. */
  let login;
  return h(
    "div",
    "card padded",
    form({ fields, submit: "Sign up" }, async (answers) => {
      login ??= await post("signup", {
        id: answers.text("id"),
        name: answers.text("name"),
        password: answers.exact("password"),
        join_code: answers.optional("join_code"),
        setup_token: setupToken,
      });
      document.body.dataset.needsAdmin = "false";
      for (const input of answers.element.querySelectorAll("input"))
        input.readOnly = input.name !== "time-zone";
      if (setupToken) await call("PUT", "settings/time-zone", { value: answers.text("time-zone") });
      enter(/** @type {Login} */ (login));
    }),
  );
}

/** @type {Page} */
export function signupPage() {
  return entrance(
    `Join ${clubName()}`,
    "It takes a name, an ID and a password.",
    signupForm(),
    otherWay("Already a member?", "Log in", "#/login"),
  );
}

/** @type {Page} */
export function setupPage({ params: [token] }) {
  return entrance(
    "Set up your club",
    "This link works once, and makes you the first admin.",
    signupForm(token),
  );
}

/** @type {Page} */
export function codePage({ query }) {
  const fields = [
    idField(undefined, query.get("id")),
    field("Code", "code", {
      ...VERBATIM,
      required: true,
      autocomplete: "one-time-code",
      value: query.get("code"),
    }),
    newPassword("New password"),
  ];
  const login = form({ fields, submit: "Set password and log in" }, async (answers) =>
    enter(
      await post("login", {
        id: answers.text("id"),
        code: answers.text("code"),
        password: answers.exact("password"),
      }),
    ),
  );
  return entrance(
    "Choose your password",
    "Your code works once.",
    h("div", "card padded", login),
    otherWay("Have a password?", "Log in", "#/login"),
  );
}
