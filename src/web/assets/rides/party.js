// Who rides: the part of a booking form that a member fills in.

import { Refusal } from "../client/api.js";
import { me } from "../client/session.js";
import { h } from "../ui/dom.js";
import { field, group, tick } from "../ui/forms.js";
import { memberField } from "../ui/member-field.js";
import { actions, button } from "../ui/parts.js";
import { namesakeLabels } from "../words/namesakes.js";
import { say } from "../words/say.js";
import { pricesChildrenApart } from "./prices.js";

/**
 * @param {"ticked" | "unticked" | "left out"} myself
 * @param {Api.Dependant[]} dependants Those who have no place yet.
 * @param {Api.Trip} trip
 */
export function partyFields(myself, dependants, trip) {
  const label = namesakeLabels([me(), ...dependants]);
  const family = dependants.map((it) => tick(label(it), "member", { value: it.id }));
  const self =
    myself !== "left out" &&
    tick(say("myself_as_passenger", { name: me().name }), "member", {
      value: me().id,
      checked: myself === "ticked",
    });
  function pickTheFamily() {
    for (const line of myself === "ticked" && self ? [self, ...family] : family)
      /** @type {HTMLInputElement} */ (line.querySelector("input")).checked = true;
  }
  const others = h("div", "stack tight");
  /** @param {HTMLElement} passenger */
  function add(passenger) {
    /** @type {HTMLElement} */
    const line = h(
      "div",
      "passenger",
      passenger,
      button(say("remove_this_passenger"), () => line.remove(), { kind: "bare", icon: "close" }),
    );
    others.append(line);
    line.querySelector("input")?.focus();
  }
  return h(
    "div",
    "stack",
    group(say("who_rides"), self, family),
    others,
    actions(
      family.length > 0 && button(say("my_whole_family"), pickTheFamily, { icon: "people" }),
      trip.can_book_guests &&
        button(say("add_a_guest"), () => add(field(say("guests_name_label"), "guest")), {
          icon: "plus",
        }),
      trip.can_book_guests &&
        pricesChildrenApart(trip) &&
        button(
          say("add_a_child"),
          () => add(field(say("childs_name_label", { age: trip.fares?.child_age ?? 0 }), "child")),
          { icon: "plus" },
        ),
      button(say("add_a_member"), () => add(memberField(say("members_id_label"), "member")), {
        icon: "plus",
      }),
    ),
    h("small", "muted", say("about_parties")),
  );
}

/**
 * The party as a booking takes it. A line left empty is somebody who would be left behind.
 * @param {import("../ui/forms.js").Answers} answers
 */
export function partyIn(answers) {
  const hint = say("blank_passenger_hint");
  if (answers.hasBlank("guest") || answers.hasBlank("child"))
    throw new Refusal({ code: "usage", message: say("blank_guest"), hint });
  if (answers.hasBlank("member"))
    throw new Refusal({ code: "usage", message: say("blank_member"), hint });
  const [members, passengers, children] = ["member", "guest", "child"].map((it) => answers.all(it));
  if (members.length + passengers.length + children.length === 0)
    throw new Refusal({
      code: "usage",
      message: say("nobody_is_riding"),
      hint: say("nobody_is_riding_hint"),
    });
  return { members, passengers, children };
}
