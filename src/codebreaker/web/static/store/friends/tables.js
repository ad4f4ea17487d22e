// Who is ahead: at one puzzle, and over a month of dailies. Nothing here is stored.
/** @import {Store} from "../store.js" */
/** @import {Person} from "./friends.js" */
/** @import {Played} from "./joins.js" */
import { monthOf, weeksOf } from "../../lib/calendar.js";
import { outcomeOf, pointsOf, ranked, SET_THE_CODE } from "../../lib/scores.js";

/** @typedef {Played & {person?: Person, isMine?: boolean}} Entrant */

/**
 * A link that lost its sender on the way must not count twice, so a friend with no id is left out
 * if another says as much.
 * @param {Entrant[]} entrants
 */
export function standings(entrants) {
  const saysAsMuch = (/** @type {Entrant} */ one, /** @type {Entrant} */ other) =>
    outcomeOf(one.score) === outcomeOf(other.score) &&
    (other.moves ? `${one.moves}` === `${other.moves}` : !one.isMine);
  const kept = entrants.filter(
    (each, index) =>
      each.person ||
      each.isMine ||
      !entrants.some(
        (other, at) =>
          saysAsMuch(other, each) &&
          (at < index || other.person || other.isMine || !saysAsMuch(each, other)),
      ),
  );
  const players = kept.filter(({ score }) => score && score !== SET_THE_CODE);
  return ranked(players, ({ score }) => outcomeOf(score));
}

/** What a player is shown before their ending: who set the code, and then the others. @param {Entrant[]} entrants */
export const challengers = (entrants) => [
  ...entrants.filter(({ score }) => score === SET_THE_CODE),
  ...standings(entrants).filter(({ isMine }) => !isMine),
];

/** @param {string} month */
export const daysOf = (month) => weeksOf(month).flatMap((week) => week.flatMap((day) => day ?? []));

/** A row for each player who has a result in it. The player's own has no `person`. @param {Pick<Store, "friends" | "player">} store @param {string} month */
export function monthTable({ friends, player }, month) {
  /** @type {{person?: Person, scores: number[]}[]} */
  const all = friends.people.map((person) => ({ person, scores: person.months[month] ?? [] }));
  const rows = [{ scores: daysOf(month).map((day) => player.scoreOn(day)) }, ...all]
    .filter(({ scores }) => scores.some(Boolean))
    .map((row) => ({
      person: undefined,
      ...row,
      points: row.scores.reduce((sum, score) => sum + pointsOf(score), 0),
    }));
  return ranked(rows, ({ points }) => -points);
}

/** Those before this one in which a friend has played, the latest first. @param {Pick<Store, "friends">} store @param {string} today */
export function earlierMonths({ friends }, today) {
  const months = new Set(friends.people.flatMap((person) => Object.keys(person.months)));
  return [...months]
    .filter((month) => month < monthOf(today))
    .sort()
    .reverse();
}
