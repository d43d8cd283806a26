// What a member owes, with how to pay it.

import { h } from "../ui/dom.js";
import { withLinks } from "../ui/links.js";
import { actions } from "../ui/parts.js";
import { minor, money, unsigned } from "../words/money.js";
import { say } from "../words/say.js";

/**
 * @param {Api.Account} account
 * @param {Child} [tools]
 */
export function accountCard({ owes, currency, how_to_pay }, tools) {
  if (owes === null || currency === null) return null;
  const [units, sum] = [minor(owes), money(unsigned(owes), currency)];
  const words =
    units === 0n ? say("nothing_is_owed") : say("account_line", { is_a_debt: units > 0n, sum });
  return h(
    "div",
    "card padded stack tight",
    h("h2", "", words),
    how_to_pay && h("p", "about", withLinks(how_to_pay)),
    tools && actions(tools),
  );
}
