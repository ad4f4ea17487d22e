// What the board says about a round.
/** @import {Snapshot} from "../../lib/types.js" */
/** @import {View} from "./game.js" */

import { nameOf } from "../../lib/puzzles.js";
import { listing, together, tr, trn } from "../../lib/words.js";
import { describeGuess, spell } from "../../ui/board/peg.js";

/** A label for each reason. Empty for a first attempt. @param {Snapshot} round */
export function whyPractice({ practice }) {
  const labels = new Map([
    // Translators: This and the next six each stand after "Practice:". "It" is the game.
    ["restarted", tr("it was restarted")],
    ["resumed", tr("it was resumed from a save")],
    ["repeated", tr("you started this puzzle before")],
    ["revealed", tr("the answer was revealed")],
    ["hinted", tr("you took a hint")],
    ["retried", tr("it replays a reviewed move")],
    ["made", tr("you set this code")],
  ]);
  const label = (/** @type {string} */ reason) =>
    // Translators: After "Practice:". {reason} is an untranslated mark from a newer version.
    labels.get(reason) ?? tr("it is marked {reason}", { reason });
  return practice.map(label).join(" · ");
}

/** One short line on the last move, for the eye and for a screen reader. @param {View} view */
export function latest({ round, variant, rows, status, secret }) {
  if (status === "playing" && rows.length) return describeGuess(variant, rows);
  if (`${round.practice}` === "made" && !secret)
    return tr("You set this code, so you can only play it as practice.");
  if (!secret && variant.dodges) return tr("Make your first guess.");
  if (!secret)
    return trn(
      "Find the code in {count} guess.",
      "Find the code in {count} guesses.",
      variant.max_guesses,
    );
  const lead =
    status === "lost"
      ? describeGuess(variant, rows)
      : status === "won"
        ? tr("Solved!")
        : tr("Revealed.");
  const code = spell(variant, secret);
  if (variant.dodges && status !== "won")
    return together(lead, tr("The code could have been {code}.", { code }));
  return together(lead, tr("The code was {code}.", { code }));
}

/** What each color of pin stands for. @param {number[]} clue @param {boolean} hasDigits */
function explainPins([exact, misplaced], hasDigits) {
  const black = hasDigits
    ? trn(
        "Black pin: {count} digit is in the right spot.",
        "Black pins: {count} digits are in the right spot.",
        exact,
      )
    : trn(
        "Black pin: {count} peg is in the right spot.",
        "Black pins: {count} pegs are in the right spot.",
        exact,
      );
  const white = hasDigits
    ? trn(
        "White pin: {count} digit belongs elsewhere.",
        "White pins: {count} digits belong elsewhere.",
        misplaced,
      )
    : trn(
        "White pin: {count} peg belongs elsewhere.",
        "White pins: {count} pegs belong elsewhere.",
        misplaced,
      );
  return together(exact && black, misplaced && white);
}

/** What the only clue so far means for its guess. It is for a newcomer. @param {View} view */
export function explainFirstClue({ variant, rows: [{ guess, clue }] }) {
  const [exact, misplaced] = clue;
  const names = [...new Set(guess)].map((letter) => nameOf(variant, letter));
  if (!exact && !misplaced) {
    // Translators: {names} is one color, shape or digit, or a list such as "Amber, Blue or Chili".
    return tr("No pins, so the code has no {names}.", { names: listing(names, true) });
  }
  if (names.length === 1) {
    return trn(
      "So the code has {name} in {count} spot. The pins don’t say where.",
      "So the code has {name} in {count} spots. The pins don’t say where.",
      exact,
      { name: names[0] },
    );
  }
  const meaning = explainPins(clue, variant.has_bulls);
  // Translators: Which peg or pegs, or digits, of the guess they are for.
  const doubt = trn("The pin doesn’t say which.", "The pins don’t say which.", exact + misplaced);
  return together(meaning, misplaced < guess.length && doubt);
}

/** How the game ended. @param {View} view */
export function headline({ rows, status, points }) {
  const won = trn("Solved in {count} guess", "Solved in {count} guesses", rows.length);
  const ending = { playing: "", won, lost: tr("Out of guesses"), revealed: tr("Answer revealed") }[
    status
  ];
  return points === null ? ending : `${ending} · ${trn("{count} point", "{count} points", points)}`;
}
