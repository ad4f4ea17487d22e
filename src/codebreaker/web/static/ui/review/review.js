// Drawing the review of an ended round: its figures and its one lesson, and then the detail.
/** @import {Lesson, Review, Variant} from "../../lib/types.js" */

import { signed, split } from "../../lib/split.js";
import { digits, gap, percent, tr, trn, trParts } from "../../lib/words.js";
import { code, codeList, numberedRows, withPegs } from "../board/peg.js";
import { button, make } from "../dom.js";
import { bestGuess, moveList } from "./moves.js";

/** A win that is as accurate as this has no turning point. */
export const GOOD_ACCURACY = 0.9;

/** @typedef {(address: string) => string} HrefOf */

/** @param {HrefOf} hrefOf @param {string} mistake */
export const lessonLink = (hrefOf, mistake) =>
  make("a", { href: hrefOf(`learn?mistake=${mistake}`) }, tr("Take the lesson"));

/** @param {Review} review @param {number} row */
function nameLesson({ moves, luck, accuracy }, row) {
  if (!moves[row - 1].mistake) return tr("Your best move: guess {row}", { row });
  return luck !== null && accuracy >= GOOD_ACCURACY
    ? tr("One thing to improve: guess {row}", { row })
    : tr("Turning point: guess {row}", { row });
}

/** @param {string} title @param {(Node | string)[]} content */
const fold = (title, ...content) => make("details", {}, make("summary", {}, title), ...content);

/** @param {string} name @param {HTMLElement[]} rows */
const tray = (name, rows) =>
  make("div", { class: "tray" }, make("ol", { class: "history", "aria-label": name }, ...rows));

/** Bad luck adds guesses, so its plus sign needs the word. @param {number} luck */
const luckName = (luck) => (luck > 0 ? tr("bad luck") : luck < 0 ? tr("good luck") : tr("luck"));

/** Only a won game has luck, and so a sum. @param {Review} review */
function figures(review) {
  const guesses = review.moves.length;
  const { par, choices, luck } = split(review, guesses);
  // Translators: The label of a figure, which is the number of guesses that the game took.
  const total = [trn("guess", "guesses", guesses), `= ${guesses}`];
  const last =
    review.luck === null
      ? [[tr("accuracy"), percent(review.accuracy)]]
      : [[luckName(luck), signed(luck)], total];
  const first = [
    [tr("average guesses with best play"), digits(par, 1)],
    // Translators: It stands under a number of guesses, such as +0.8.
    [tr("added by your choices"), signed(choices)],
  ];
  const cells = [...first, ...last].map(([name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, value)),
  );
  const caveat = make(
    "p",
    { class: "small" },
    tr("Estimates: this game is too big to work out fully."),
  );
  const list = make("dl", { class: "figures" }, ...cells);
  return make("div", { class: "sum" }, list, ...(review.proven ? [] : [caveat]));
}

/** @param {Variant} variant @param {Review} review @param {Lesson} lesson @param {() => void} retry @param {HrefOf} hrefOf */
function lessonCard(variant, review, { row, rows, text, tip }, retry, hrefOf) {
  const [move, all] = [review.moves[row - 1], numberedRows(variant, review.moves)];
  const further = move.mistake ? [gap(), lessonLink(hrefOf, move.mistake)] : [];
  const shown = rows.map((number) => all[number - 1]);
  if (shown.length > 1) shown[0].classList.add("evidence");
  const section = make(
    "section",
    { class: "lesson-card", "aria-labelledby": "lesson-title" },
    make("h3", { id: "lesson-title" }, nameLesson(review, row)),
    tray(tr("The rows in question"), shown),
    make("p", {}, ...withPegs(variant, text)),
    make("p", { class: "tip" }, ...withPegs(variant, tip), ...further),
  );
  if (move.best === move.guess) return section;
  const show = button(
    tr("Show me"),
    () => {
      const answer = bestGuess(variant, move);
      answer.tabIndex = -1;
      show.replaceWith(answer);
      answer.focus();
    },
    { class: "" },
  );
  const find = button(tr("Find a better guess"), retry, { class: move.mistake ? "primary" : "" });
  section.append(make("div", { class: "buttons" }, find, show));
  return section;
}

/** @param {Variant} variant @param {Review} review @param {(row: number) => void} retry @param {HrefOf} hrefOf */
export function drawReview(variant, review, retry, hrefOf) {
  const { moves, lesson, coach_rows, codes_left } = review;
  const rows = coach_rows.map(([guess, clue]) => ({ guess, clue }));
  const coach = fold(
    trn(
      "How the coach would have played: {count} guess",
      "How the coach would have played: {count} guesses",
      rows.length,
    ),
    tray(tr("The coach’s guesses"), numberedRows(variant, rows)),
  );
  const secret = trParts("The code {pegs}", { pegs: code(variant, rows[rows.length - 1].guess) });
  const isTold = review.luck === null && !variant.dodges;
  const unsolved = isTold ? [make("p", { class: "better" }, ...secret)] : [];
  coach.open = !lesson;
  if (!lesson) return [...unsolved, coach];
  const left = trn(
    "The {count} code that still fitted",
    "The {count} codes that still fitted",
    codes_left.length,
  );
  const meaning = variant.dodges
    ? tr(
        "The dodger leaves nothing to luck. So here the best guess is the one that leaves the fewest codes at worst. Accuracy is 100% if every guess was the best one.",
      )
    : tr(
        "Weaker choices add to the guesses that best play needs on average, and luck is the rest: good luck takes guesses off. Accuracy leaves luck out. It is 100% if every guess was the best one.",
      );
  return [
    ...(variant.dodges ? [] : [figures(review)]),
    lessonCard(variant, review, lesson, () => retry(lesson.row), hrefOf),
    moveList(variant, moves, retry, (mistake) => lessonLink(hrefOf, mistake)),
    ...unsolved,
    ...(codes_left.length > 1 ? [fold(left, codeList(variant, codes_left))] : []),
    coach,
    fold(
      tr("What {percent} accuracy means", { percent: percent(review.accuracy) }),
      make("p", {}, meaning),
    ),
  ];
}
