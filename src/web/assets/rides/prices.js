// What a seat costs, shown before it is booked.

import { me } from "../client/session.js";
import { fill, h } from "../ui/dom.js";
import { dotted } from "../words/lists.js";
import { amountOf, minor, money } from "../words/money.js";
import { say } from "../words/say.js";
import { dayAndTime } from "./names.js";

/** @param {Api.Trip} trip */
export function fareList({ fares }) {
  if (!fares) return null;
  const { member, guest, child, currency, child_age: age } = fares;
  return dotted(
    member && say("fare_of_members", { sum: money(member, currency), alone: !guest && !child }),
    guest && say("fare_of_guests", { sum: money(guest, currency) }),
    child && say("fare_of_children", { sum: money(child, currency), age }),
  );
}

/** @param {Api.Trip} trip */
export function cancellingRule({ fares, free_until }) {
  if (!fares) return null;
  return free_until
    ? say("free_to_cancel", { at: dayAndTime(free_until) })
    : say("free_to_cancel_until_leaving");
}

/** @param {Api.Trip} trip */
export function pricesChildrenApart({ fares }) {
  return fares !== null && (fares.child ?? fares.member) !== (fares.guest ?? fares.member);
}

/**
 * The sum for a party as it is typed. Only the server knows whether another member is a child, so
 * with one of them there is none, and it asks instead.
 * @param {Api.Manifest} manifest
 * @param {HTMLElement} party
 */
export function priceOf({ trip: { fares }, own_fare, dependants }, party) {
  if (!fares) return undefined;
  const known = new Map([
    [me().id, own_fare],
    ...dependants.map(({ id, fare }) => /** @type {const} */ ([id, fare])),
  ]);
  const each = [...party.querySelectorAll("input")]
    .filter(({ type, checked }) => type !== "checkbox" || checked)
    .map(({ name, value }) =>
      name === "guest" || name === "child"
        ? (fares[name] ?? fares.member)
        : known.get(value.trim()),
    );
  if (each.includes(undefined)) return undefined;
  const total = each.reduce((sum, fare) => sum + minor(fare ?? "0"), 0n);
  return amountOf(total, fares.member ?? fares.guest ?? fares.child ?? "0");
}

/**
 * The party's fields, with their price under them as they change.
 * @param {Api.Manifest} manifest
 * @param {HTMLElement} party
 */
export function withPrice(manifest, party) {
  const { trip } = manifest;
  const { fares } = trip;
  if (!fares) return party;
  const total = h("strong", { role: "status" });
  function show() {
    const price = priceOf(manifest, party);
    fill(
      total,
      price ? say("price_in_all", { sum: money(price, fares?.currency ?? "") }) : fareList(trip),
    );
  }
  const terms = h("small", "muted", say("waiting_is_free"), " ", cancellingRule(trip));
  const element = h("div", "stack", party, h("div", "stack tight price", total, terms));
  for (const event of ["input", "click"]) element.addEventListener(event, show);
  show();
  return element;
}
