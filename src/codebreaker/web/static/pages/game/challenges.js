// What a round passes on to a friend, in words. None of it holds a guess.
/** @import {Size} from "../../lib/types.js" */
/** @import {Result} from "../../store/formats.js" */
/** @import {Store} from "../../store/store.js" */
/** @import {View} from "./game.js" */

import { shortDay } from "../../lib/dates.js";
import { HINTED, outcomeOf } from "../../lib/scores.js";
import { together, tr, trn } from "../../lib/words.js";
import { isFirstAttempt, withoutHints } from "../../store/results/tally.js";
import { pins, withCommas } from "../../ui/board/peg.js";
import { whyPractice } from "./commentary.js";

/** @type {Record<string, string>} Not the board's black and white: a chat's own background would hide one. */
const PINS = { exact: "🟢", misplaced: "🟡", none: "▫️" };

/**
 * The player's result at this puzzle. If storage refused it, it is still on the board.
 * @param {Pick<Store, "player">} store
 * @param {View} view
 * @returns {Result | null}
 */
export function ownResult({ player }, { round, status }) {
  const isOne = status !== "playing" && isFirstAttempt(withoutHints(round));
  return player.resultAt(round) ?? (isOne ? { ...round, status } : null);
}

/** `5/12`. @param {View} view */
export const writeScore = ({ status, rows, variant }) =>
  `${status === "won" ? rows.length : "X"}/${variant.max_guesses}`;

/** `4 of 6 colors, repeats`. @param {string} noun @param {Size} size */
function shortSettings(noun, { positions, colors, repeats }) {
  const size =
    noun === "digit"
      ? trn("{positions} of {count} digit", "{positions} of {count} digits", colors, { positions })
      : // Translators: In shared text. The code has {positions} pegs, and {count} colors to choose from.
        trn("{positions} of {count} color", "{positions} of {count} colors", colors, { positions });
  // Translators: In shared text, after "4 of 6 colors": whether the code may use one twice.
  return withCommas([size, repeats ? tr("repeats") : tr("no repeats")]);
}

/** The score and the pins, with enough for a friend to find the puzzle without the link. @param {View} view @param {Size} size @param {number} score */
export function resultText(view, size, score) {
  const { variant, round, rows, day } = view;
  const seed = tr("seed {seed}", { seed: round.seed });
  const puzzle = variant.only_rules ? seed : `${shortSettings(variant.noun, size)} · ${seed}`;
  const lines = rows.map(({ guess, clue }) =>
    pins(clue, guess.length)
      .map((pin) => PINS[pin])
      .join(""),
  );
  const title = `${day ? tr("Codebreaker daily") : variant.title} ${writeScore(view)}`;
  const help = outcomeOf(score) === HINTED ? [tr("with hints")] : [];
  return [withCommas([title, ...help]), day ? shortDay(day) : puzzle, ...lines].join("\n");
}

/** What the link does. @param {View} view @param {number} score @param {boolean} isNamed */
export function aboutLink({ round, day, variant }, score, isNamed) {
  if (round.practice.includes("made"))
    return tr("Send this link to a friend. It shows nothing of the code. For you, it is practice.");
  const reasons = whyPractice(withoutHints(round));
  const same = variant.dodges
    ? tr("Your friends meet the same dodger, and see how you did.")
    : tr("Your friends get the same code, and see how you did.");
  const about = score
    ? same
    : reasons
      ? // Translators: {reasons} is one or more labels such as "it was restarted".
        tr("Practice cannot make a scored challenge ({reasons}).", { reasons })
      : tr("Solve it, and the link will carry your score.");
  const history =
    day && isNamed && tr("With a name, the link also has your last five weeks of dailies.");
  return together(about, history);
}
