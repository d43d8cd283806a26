// Who rides: the part of a booking form that a member fills in.

import { Refusal } from "./api.js";
import { h } from "./dom.js";
import { field, group, tick } from "./forms.js";
import { memberField } from "./members.js";
import { actions, button } from "./parts.js";
import { me } from "./session.js";

/** @param {"ticked" | "unticked" | "left out"} myself */
export function partyFields(myself) {
  const others = h("div", "stack tight");
  /** @param {HTMLElement} passenger */
  function add(passenger) {
    /** @type {HTMLElement} */
    const line = h(
      "div",
      "passenger",
      passenger,
      button("Remove this passenger", () => line.remove(), { kind: "bare", icon: "close" }),
    );
    others.append(line);
    line.querySelector("input")?.focus();
  }
  return h(
    "div",
    "stack",
    group(
      "Who rides?",
      myself !== "left out" &&
        tick(`${me().name} (me)`, "member", { value: me().id, checked: myself === "ticked" }),
    ),
    others,
    actions(
      button("Add a guest", () => add(field("Guest's name", "guest")), { icon: "plus" }),
      button("Add a member", () => add(memberField("Member's ID", "member")), { icon: "plus" }),
    ),
    h("small", "muted", "A party sits together where it can."),
  );
}

/**
 * The party as a booking takes it. A line left empty is somebody who would be left behind.
 * @param {import("./forms.js").Answers} answers
 */
export function partyIn(answers) {
  const hint = "Fill it in, or remove that line.";
  if (answers.hasBlank("guest"))
    throw new Refusal({ code: "usage", message: "A guest's name is empty.", hint });
  if (answers.hasBlank("member"))
    throw new Refusal({ code: "usage", message: "A member's ID is empty.", hint });
  const [members, passengers] = [answers.all("member"), answers.all("guest")];
  if (members.length + passengers.length === 0)
    throw new Refusal({
      code: "usage",
      message: "Nobody is riding.",
      hint: "Tick or add whoever the seat is for.",
    });
  return { members, passengers };
}
