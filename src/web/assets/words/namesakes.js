import { say } from "./say.js";

/**
 * Gives each of these members their name, with their ID if another of them has it too.
 * @param {{id: string, name: string}[]} members
 * @returns {(member: {id: string, name: string}) => string}
 */
export function namesakeLabels(members) {
  const names = members.map(({ name }) => name);
  return ({ id, name }) =>
    names.indexOf(name) !== names.lastIndexOf(name) ? say("name_with_id", { name, id }) : name;
}

/**
 * The same for the rows of a leaderboard, a league or the balances.
 * @param {{member: string, name: string}[]} standings
 * @returns {(standing: {member: string, name: string}) => string}
 */
export function standingLabels(standings) {
  const label = namesakeLabels(standings.map(({ member, name }) => ({ id: member, name })));
  return ({ member, name }) => label({ id: member, name });
}
