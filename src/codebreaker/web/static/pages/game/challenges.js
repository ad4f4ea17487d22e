// What a round passes on to a friend, and what a friend's link means for it. None of it holds a guess.
/** @import {LinkRead, Size} from "../../lib/types.js" */
/** @import {View} from "./game.js" */

import { shortDay } from "../../lib/dates.js";
import { linkOf } from "../../lib/puzzles.js";
import { tr, trn } from "../../lib/words.js";
import { isFirstAttempt } from "../../store/results/tally.js";
import { pins, spell, withCommas } from "../../ui/board/peg.js";
import { friendWins, whyPractice } from "./commentary.js";

/** @type {Record<string, string>} Not the board's black and white: a chat's own background would hide one. */
const PINS = { exact: "🟢", misplaced: "🟡", none: "▫️" };

/** Whether it is a first attempt that has ended. @param {View} view */
export const isResult = ({ round, status }) => status !== "playing" && isFirstAttempt(round);

/** The guesses that a first attempt took, if it won. @param {View} view */
const claimOf = (view) => (isResult(view) && view.status === "won" ? view.rows.length : null);

/** `5/12`, for a first attempt that was played out. @param {View} view */
export const scoreOf = (view) =>
  isResult(view) && !view.round.revealed
    ? `${claimOf(view) ?? "X"}/${view.variant.max_guesses}`
    : "";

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

/** The score and the pins, with enough for a friend to find the puzzle without the link. @param {View} view @param {Size} size */
export function resultText(view, size) {
  const { variant, round, rows, day } = view;
  const seed = tr("seed {seed}", { seed: round.seed });
  const puzzle = variant.only_rules ? seed : `${shortSettings(variant.noun, size)} · ${seed}`;
  const lines = rows.map(({ guess, clue }) =>
    pins(clue, guess.length)
      .map((pin) => PINS[pin])
      .join(""),
  );
  const title = `${day ? tr("Codebreaker daily") : variant.title} ${scoreOf(view)}`;
  return [title, day ? shortDay(day) : puzzle, ...lines].join("\n");
}

/** @param {View} view */
function whyUnscored({ round, status }) {
  const [alone, reasons] = [tr("This link passes on the puzzle alone."), whyPractice(round)];
  if (!reasons && status === "playing")
    return `${alone} ${tr("Solve it, and the link will carry your score.")}`;
  const why = reasons
    ? // Translators: {reasons} is one or more labels such as "you took a hint".
      tr("Practice cannot make a scored challenge ({reasons}).", { reasons })
    : tr("A lost game cannot make a scored challenge.");
  return `${why} ${alone}`;
}

/** The `link` that challenges, the `reply` if there is a loss or a claim to answer, and what they do. @param {View} view */
export function linksOf(view) {
  const [{ round, rows }, claim] = [view, claimOf(view)];
  const link = linkOf(round, { claim });
  if (isResult(view) && round.claim) {
    const reply = linkOf(round, { claim, against: round.claim });
    return { link, reply, about: tr("Send this back, and it tells your friend who won.") };
  }
  if (claim) return { link, about: tr("Your friend gets the same code, and your score to beat.") };
  const about = whyUnscored(view);
  if (!isResult(view) || !rows.length) return { link, about };
  const reply = linkOf(round, { is_lost: true });
  return {
    link,
    reply,
    about: `${about} ${tr("If a friend set the code, share your result to tell them.")}`,
  };
}

/** Whether it says just what this round's own link does. @param {LinkRead} link @param {View} view */
export function isOwn({ claim, against, is_lost }, view) {
  const answered = view.round.claim ?? null;
  if (!isResult(view) || claim !== claimOf(view)) return false;
  if (is_lost) return !answered;
  // In a tie, the reply is the same both ways.
  return against
    ? against === answered && answered !== claim
    : Boolean(claim) && claim !== answered;
}

/** Whether it answers this player's own code or score, and so is no challenge to them. @param {LinkRead} link @param {View} view */
export const isAnswer = ({ against }, view) =>
  Boolean(against && against === claimOf(view)) || view.round.practice.includes("made");

/** How a friend did with the player's own code. @param {LinkRead} link @param {string} pegs */
function toMaker({ claim, against, is_lost }, pegs) {
  if (!claim && !against && !is_lost) return "";
  const news = claim
    ? trn(
        "A friend broke your code in {count} guess.",
        "A friend broke your code in {count} guesses.",
        claim,
      )
    : tr("Your code held: your friend did not solve it.");
  // Translators: "It" is the code.
  return [news, tr("It was {pegs}.", { pegs })].join(" ");
}

/** @param {number} claim The friend's guesses. @param {number} lead How many fewer than the player's. */
function toChallenger(claim, lead) {
  if (lead > 0) return friendWins(lead, claim);
  if (!lead) return trn("A tie, at {count} guess each.", "A tie, at {count} guesses each.", claim);
  // Translators: {lead} is how many guesses fewer the winner took.
  return trn(
    "You win by {lead}: your friend took {count} guess.",
    "You win by {lead}: your friend took {count} guesses.",
    claim,
    { lead: -lead },
  );
}

/** For a player who made neither score. @param {number | null} claim @param {number} against */
function toOnlooker(claim, against) {
  if (!claim) return tr("Your friend did not solve it, so the challenger wins.");
  const lead = Math.abs(against - claim);
  if (!lead) {
    // Translators: The count is of guesses.
    return trn(
      "Your friend took {count} too, so it is a tie.",
      "Your friend took {count} too, so it is a tie.",
      claim,
    );
  }
  return claim < against
    ? // Translators: Both numbers are of guesses.
      trn(
        "Your friend took {count}, and wins by {lead}.",
        "Your friend took {count}, and wins by {lead}.",
        claim,
        { lead },
      )
    : // Translators: Both numbers are of guesses.
      trn(
        "Your friend took {count}, so the challenger wins by {lead}.",
        "Your friend took {count}, so the challenger wins by {lead}.",
        claim,
        { lead },
      );
}

/** Who won, by the link alone, since one challenge may get many replies. @param {LinkRead} link @param {View} view @param {string} secret */
export function outcome(link, view, secret) {
  const [{ claim, against, is_lost }, won] = [link, claimOf(view)];
  if (view.round.practice.includes("made")) return toMaker(link, spell(view.variant, secret));
  if (won && (is_lost || (against === won && !claim))) {
    return trn(
      "You win, with {count} guess: your friend did not solve it.",
      "You win, with {count} guesses: your friend did not solve it.",
      won,
    );
  }
  if (!against) return is_lost ? tr("Your friend did not solve it.") : "";
  if (claim && against === won) return toChallenger(claim, against - claim);
  const answers = trn(
    "This answers a challenge of {count} guess.",
    "This answers a challenge of {count} guesses.",
    against,
  );
  return `${answers} ${toOnlooker(claim, against)}`;
}
