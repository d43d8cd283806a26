// The ways in: logging in, signing up, the first admin's link, and one-use codes.

import { call } from "../client/api.js";
import { clubName, clubSendsMail, refresh, rename, setMember } from "../client/session.js";
import { fetchUnread, forgetUnread } from "../news/unread.js";
import { fill, h } from "../ui/dom.js";
import { VERBATIM, field, form } from "../ui/forms.js";
import { zoneField } from "../ui/zone-field.js";
import { say, sayAround } from "../words/say.js";
import { visitorsLanguages, withPickedLanguage } from "./language.js";

/** @param {string} label */
export function presentPassword(label, name = "password") {
  return field(label, name, { type: "password", required: true, autocomplete: "current-password" });
}

/** @param {string} label */
export function newPassword(label) {
  return field(
    label,
    "password",
    { type: "password", required: true, autocomplete: "new-password" },
    say("new_password_help"),
  );
}

/**
 * @param {string} [help]
 * @param {string | null} [value]
 */
function idField(help, value) {
  return field(
    say("id_label"),
    "id",
    { ...VERBATIM, required: true, autocomplete: "username", value },
    help,
  );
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
    visitorsLanguages(),
  );
}

/**
 * @param {(link: Node) => Child} offer
 * @param {string} label
 * @param {string} href
 */
function otherWay(offer, label, href) {
  return h("p", "muted", offer(h("a", { href }, label)));
}

/**
 * A member who came by a link to some page goes on to that page.
 * @param {Api.Login} login
 */
async function enter({ member }) {
  setMember(await withPickedLanguage(member));
  if (/^#\/(login|signup|setup|code|forgot)/.test(location.hash)) rename("#/rides");
  refresh();
  forgetUnread();
  fetchUnread();
}

/** @type {Page} */
export function loginPage() {
  const fields = [idField(say("login_id_help")), presentPassword(say("password_label"))];
  const login = form({ fields, submit: say("log_in_label") }, async (answers) =>
    enter(
      await call("POST /api/login", {
        id: answers.text("id"),
        password: answers.exact("password"),
      }),
    ),
  );
  const note =
    document.body.dataset.needsAdmin === "true"
      ? say("login_without_admin_note")
      : say("login_note");
  return entrance(
    say("login_title", { club: clubName() }),
    note,
    h("div", "card padded", login),
    clubSendsMail() && otherWay((link) => link, say("forgot_your_password"), "#/forgot"),
    otherWay((link) => sayAround("way_for_newcomers", { link }), say("sign_up_label"), "#/signup"),
    otherWay((link) => sayAround("way_with_a_code", { link }), say("use_your_code"), "#/code"),
  );
}

/** @param {string} [setupToken] */
function signupForm(setupToken) {
  const needsCode = !setupToken && document.body.dataset.joinCode === "true";
  const fields = [
    field(
      say("name_label"),
      "name",
      { required: true, autocomplete: "name" },
      say("signup_name_help"),
    ),
    idField(say("signup_id_help")),
    newPassword(say("password_label")),
    needsCode &&
      field(
        say("join_code_label"),
        "join_code",
        { ...VERBATIM, required: true },
        say("join_code_help"),
      ),
    setupToken &&
      zoneField(Intl.DateTimeFormat().resolvedOptions().timeZone, say("setup_zone_help")),
  ];
  /** @type {Api.Login | undefined} The link works once, so only a refused zone is sent again. */
  let login;
  return h(
    "div",
    "card padded",
    form({ fields, submit: say("sign_up_label") }, async (answers) => {
      login ??= await call("POST /api/signup", {
        id: answers.text("id"),
        name: answers.text("name"),
        password: answers.exact("password"),
        refuse_guessable: true,
        join_code: answers.optional("join_code"),
        setup_token: setupToken,
      });
      document.body.dataset.needsAdmin = "false";
      for (const input of answers.element.querySelectorAll("input"))
        input.readOnly = input.name !== "time-zone";
      if (setupToken)
        await call("PUT /api/settings/{name}", {
          name: "time-zone",
          value: answers.text("time-zone"),
        });
      await enter(/** @type {Api.Login} */ (login));
    }),
  );
}

/** @type {Page} */
export function signupPage() {
  return entrance(
    say("signup_title", { club: clubName() }),
    say("signup_note"),
    signupForm(),
    otherWay((link) => sayAround("way_for_members", { link }), say("log_in_label"), "#/login"),
  );
}

/** @type {Page} */
export function setupPage({ params: [token] }) {
  return entrance(say("set_up_your_club"), say("setup_note"), signupForm(token));
}

/** @type {Page} */
export function forgotPage() {
  const fields = field(say("address_or_id_label"), "id", {
    ...VERBATIM,
    required: true,
    autocomplete: "username",
  });
  const card = h("div", { class: "card padded", role: "status" });
  const asking = form({ fields, submit: say("mail_me_a_link") }, async (answers) => {
    await call("POST /api/login/forgot", { id: answers.text("id") });
    fill(card, h("p", "", say("link_may_be_on_its_way", { id: answers.text("id") })));
  });
  fill(card, asking);
  return entrance(
    say("forgot_your_password"),
    say("forgot_note"),
    card,
    otherWay((link) => sayAround("way_with_a_password", { link }), say("log_in_label"), "#/login"),
  );
}

/** @type {Page} */
export function codePage({ query }) {
  const fields = [
    idField(undefined, query.get("id")),
    field(say("code_label"), "code", {
      ...VERBATIM,
      required: true,
      autocomplete: "one-time-code",
      value: query.get("code"),
    }),
    newPassword(say("new_password_label")),
  ];
  const login = form({ fields, submit: say("set_password_and_log_in") }, async (answers) =>
    enter(
      await call("POST /api/login", {
        id: answers.text("id"),
        code: answers.text("code"),
        password: answers.exact("password"),
        refuse_guessable: true,
      }),
    ),
  );
  return entrance(
    say("choose_your_password"),
    say("your_code_works_once"),
    h("div", "card padded", login),
    otherWay((link) => sayAround("way_with_a_password", { link }), say("log_in_label"), "#/login"),
  );
}
