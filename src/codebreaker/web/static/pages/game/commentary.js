// What the board says about a round.
/** @import {Snapshot} from "../../lib/types.js" */
/** @import {View} from "./game.js" */
import { nameOf } from "../../lib/puzzles.js";
import { count, listing } from "../../lib/words.js";
import { describeGuess, spell } from "../../ui/board/peg.js";

/** @type {Record<string, string>} */
const REASONS = {
  restarted: "it was restarted",
  resumed: "it was resumed from a save",
  repeated: "you started this puzzle before",
  revealed: "the answer was revealed",
  hinted: "you took a hint",
  retried: "it replays a reviewed move",
  made: "you set this code",
};

/** The reasons as a clause. Empty for a first attempt. @param {Snapshot} round */
export const whyPractice = ({ practice }) =>
  listing(
    practice.map((reason) =>
      Object.hasOwn(REASONS, reason) ? REASONS[reason] : `it is marked ${reason}`,
    ),
  );

/** One short line on the last move, for the eye and for a screen reader. @param {View} view */
export function latest({ round, variant, rows, status, secret }) {
  if (status === "playing" && rows.length) return describeGuess(variant, rows);
  if (`${round.practice}` === "made" && !secret)
    return "You set this code, so you can only play it as practice.";
  if (!secret) return `Find the code in ${variant.max_guesses} guesses.`;
  const lead =
    status === "lost" ? describeGuess(variant, rows) : status === "won" ? "Solved!" : "Revealed.";
  return `${lead} The code was ${spell(variant, secret)}.`;
}

/** What the only clue so far means for its guess. It is for a newcomer. @param {View} view */
export function explainFirstClue({ variant, rows: [{ guess, clue }] }) {
  const [[exact, misplaced], noun] = [clue, variant.has_bulls ? "digit" : "peg"];
  const names = [...new Set(guess)].map((letter) => nameOf(variant, letter));
  if (!exact && !misplaced) return `No pins, so the code has no ${listing(names, true)}.`;
  if (names.length === 1) {
    return `So the code has ${names[0]} in ${count(exact, "spot")}. The pins don’t say where.`;
  }
  const meanings = [
    exact && `${count(exact, noun)} ${exact > 1 ? "are" : "is"} in the right spot (black pin)`,
    misplaced &&
      `${count(misplaced, noun)} ${misplaced > 1 ? "belong" : "belongs"} elsewhere (white pin)`,
  ];
  const which = misplaced === guess.length ? "" : " The pins don’t say which.";
  return `So ${meanings.filter(Boolean).join(", and ")}.${which}`;
}

/** How the game ended. @param {View} view */
export function headline({ rows, status, points }) {
  const won = `Solved in ${count(rows.length, "guess")}`;
  const ending = { playing: "", won, lost: "Out of guesses", revealed: "Answer revealed" }[status];
  return points === null ? ending : `${ending} · ${count(points, "point")}`;
}

/** A friend's claim while the game goes on, and how the player compares at its end. @param {View} view */
export function rivalry({ round: { claim, practice }, rows, status }) {
  if (!claim) return "";
  const [claimed, lead] = [count(claim, "guess"), claim - rows.length];
  if (status === "playing") return `Challenge: a friend claims ${claimed}, on trust.`;
  if (status !== "won") return `Your friend wins, with ${claimed}.`;
  const caveat = practice.length ? " Yours was practice." : "";
  if (lead > 0) return `You beat your friend by ${lead}: they claimed ${claimed}.${caveat}`;
  if (lead < 0) return `Your friend wins by ${-lead}, with ${claimed}.${caveat}`;
  return `A tie: your friend also claimed ${claimed}.${caveat}`;
}
