// What a round passes on to a friend, and what a friend's link means for it. None of it holds a guess.
/** @import {LinkRead, Size} from "../../lib/types.js" */
/** @import {View} from "./game.js" */
import { shortDay } from "../../lib/dates.js";
import { linkOf } from "../../lib/puzzles.js";
import { count } from "../../lib/words.js";
import { isFirstAttempt } from "../../store/results/tally.js";
import { pins, spell } from "../../ui/board/peg.js";
import { whyPractice } from "./commentary.js";

/** @type {Record<string, string>} Not the board's black and white: a chat's own background would hide one. */
const PINS = { exact: "🟢", misplaced: "🟡", none: "▫️" };
const UNSCORED = "This link passes on the puzzle alone.";

/** Whether it is a first attempt that has ended. @param {View} view */
export const isResult = ({ round, status }) => status !== "playing" && isFirstAttempt(round);

/** The guesses that a first attempt took, if it won. @param {View} view */
const claimOf = (view) => (isResult(view) && view.status === "won" ? view.rows.length : null);

/** `5/12`, for a first attempt that was played out. @param {View} view */
export const scoreOf = (view) =>
  isResult(view) && !view.round.revealed
    ? `${claimOf(view) ?? "X"}/${view.variant.max_guesses}`
    : "";

/** The score and the pins, with enough for a friend to find the puzzle without the link. @param {View} view @param {Size} size */
export function resultText(view, { positions, colors, repeats }) {
  const { variant, round, rows, day } = view;
  const settings = `${positions} of ${colors} ${variant.noun}s, ${repeats ? "repeats" : "no repeats"}`;
  const seed = variant.only_rules ? `seed ${round.seed}` : `${settings} · seed ${round.seed}`;
  const lines = rows.map(({ guess, clue }) =>
    pins(clue, guess.length)
      .map((pin) => PINS[pin])
      .join(""),
  );
  const title = `${day ? "Codebreaker daily" : variant.title} ${scoreOf(view)}`;
  return [title, day ? shortDay(day) : seed, ...lines].join("\n");
}

/** The `link` that challenges, the `reply` if there is a loss or a claim to answer, and what they do. @param {View} view */
export function linksOf(view) {
  const [{ round, rows, status }, claim] = [view, claimOf(view)];
  const link = linkOf(round, { claim });
  if (isResult(view) && round.claim) {
    const reply = linkOf(round, { claim, against: round.claim });
    return { link, reply, about: "Send this back, and it tells your friend who won." };
  }
  if (claim) return { link, about: "Your friend gets the same code, and your score to beat." };
  const about = round.practice.length
    ? `Practice cannot make a scored challenge (${whyPractice(round)}). ${UNSCORED}`
    : status === "playing"
      ? `${UNSCORED} Solve it, and the link will carry your score.`
      : `A lost game cannot make a scored challenge. ${UNSCORED}`;
  if (!isResult(view) || !rows.length) return { link, about };
  const reply = linkOf(round, { is_lost: true });
  return {
    link,
    reply,
    about: `${about} If a friend set the code, share your result to tell them.`,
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

/** Who won, by the link alone, since one challenge may get many replies. @param {LinkRead} link @param {View} view @param {string} secret */
export function outcome(link, view, secret) {
  const [{ claim, against, is_lost }, won] = [link, claimOf(view)];
  if (view.round.practice.includes("made")) {
    const code = `It was ${spell(view.variant, secret)}.`;
    if (claim) return `A friend broke your code in ${count(claim, "guess")}. ${code}`;
    return is_lost || against ? `Your code held: your friend did not solve it. ${code}` : "";
  }
  if (won && (is_lost || (against === won && !claim))) {
    return `You win, with ${count(won, "guess")}: your friend did not solve it.`;
  }
  if (!against) return is_lost ? "Your friend did not solve it." : "";
  const answers = `This answers a challenge of ${count(against, "guess")}. Your friend`;
  if (!claim) return `${answers} did not solve it, so the challenger wins.`;
  const [lead, took] = [against - claim, count(claim, "guess")];
  if (against === won) {
    if (lead > 0) return `Your friend wins by ${lead}, with ${took}.`;
    return lead ? `You win by ${-lead}: your friend took ${took}.` : `A tie, at ${took} each.`;
  }
  if (!lead) return `${answers} took ${claim} too, so it is a tie.`;
  return `${answers} took ${claim}, ${lead > 0 ? "and" : "so the challenger"} wins by ${Math.abs(lead)}.`;
}
