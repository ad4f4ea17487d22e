// Players and their results, in words.
/** @import {Entrant} from "../store/friends/tables.js" */
import { guessesOf, HINTED, outcomeOf, SET_THE_CODE } from "../lib/scores.js";
import { tr, trn } from "../lib/words.js";
import { make } from "./dom.js";

/** One that runs from right to left is set apart, so that it moves no word beside it. @param {{name: string, number?: number}} [person] */
export function nameOfFriend(person) {
  const { number = 1 } = person ?? {};
  const name = (person?.name || tr("A friend")) + (number > 1 ? ` (${number})` : "");
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** `Ana got it in 3`. @param {Entrant} entrant */
export function describeResult({ person, isMine, score }) {
  const [name, guesses, outcome] = [nameOfFriend(person), guessesOf(score), outcomeOf(score)];
  if (isMine) {
    // Translators: The count is of guesses.
    if (guesses) return trn("You got it in {count}", "You got it in {count}", guesses);
    return outcome === HINTED ? tr("You got it with hints") : tr("You did not get it");
  }
  // Translators: The count is of guesses. {name} is a friend's, or "A friend".
  if (guesses)
    return trn("{name} got it in {count}", "{name} got it in {count}", guesses, { name });
  if (outcome === SET_THE_CODE) return tr("{name} set this code for you", { name });
  if (outcome === HINTED) return tr("{name} got it with hints", { name });
  return tr("{name} did not get it", { name });
}

/** The first few on one line. @param {Entrant[]} entrants */
export function summarize(entrants, most = 3) {
  const others = entrants.length - most;
  // Translators: It ends a list of friends.
  const rest = others > 0 ? [trn("and {count} more", "and {count} more", others)] : [];
  return [...entrants.slice(0, most).map(describeResult), ...rest].join(" · ");
}

/** An item for each. @param {(Entrant & {place: number})[]} ranking @param {(entrant: Entrant) => Node[]} extras */
export const standingItems = (ranking, extras = () => []) =>
  ranking.map((entrant) =>
    make(
      "li",
      entrant.isMine ? { class: "mine" } : {},
      make("b", { class: "place" }, `${entrant.place}`),
      " ",
      make("span", {}, describeResult(entrant)),
      ...extras(entrant),
    ),
  );
