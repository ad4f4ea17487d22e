// A review's guesses. Each is one line, which opens for its detail.
/** @import {Move, Variant} from "../../lib/types.js" */
import { gap, tr, trn, trParts, trp } from "../../lib/words.js";
import { code, codeList, describeClue, withCommas, withPegs } from "../board/peg.js";
import { button, make } from "../dom.js";

/** @typedef {(mistake: string) => Node} LessonLink */

/** @param {Move["grade"]} grade */
export function gradeBadge(grade) {
  const names = {
    // Translators: The five grades of a guess, each on a small badge.
    best: trp("grade", "Best"),
    good: trp("grade", "Good"),
    fair: trp("grade", "Fair"),
    weak: trp("grade", "Weak"),
    wasted: trp("grade", "Wasted"),
  };
  return make("b", { class: `grade ${grade}` }, names[grade]);
}

/** @param {Variant} variant @param {Move} move */
export function bestGuess(variant, { proven, best }) {
  const pegs = code(variant, best);
  const label = proven
    ? trParts("Best guess {pegs}", { pegs })
    : trParts("Coach’s guess {pegs}", { pegs });
  return make("p", { class: "better" }, ...label);
}

/** @param {Variant} variant @param {Move} move */
function clueAndLuck(variant, { clue, luck }) {
  // Translators: A remark after a clue, as in "1 exact, 2 misplaced, a lucky clue".
  const remarks = { lucky: [tr("a lucky clue")], neutral: [], unlucky: [tr("an unlucky clue")] };
  return withCommas([describeClue(clue, variant), ...remarks[luck]]);
}

/** Beside a long code there is less room. @param {Move} move */
function codesLeft({ clue, guess, after }) {
  // Translators: In place of the number of codes left, beside the guess that won.
  if (clue[0] === guess.length) return tr("solved");
  // Translators: The short form of "{count} codes left".
  if (guess.length > 4) return trn("{count} left", "{count} left", after);
  return trn("{count} code left", "{count} codes left", after);
}

/** @param {Variant} variant @param {Move} move @param {HTMLElement} again @param {LessonLink} linkTo */
function detail(variant, move, again, linkTo) {
  const further = move.mistake ? [gap(), linkTo(move.mistake)] : [];
  const parts = [
    make("p", { class: "small" }, clueAndLuck(variant, move)),
    make("p", {}, ...withPegs(variant, move.comment), ...further),
  ];
  if (move.codes.length > 1) {
    const label = trn(
      "The {count} code that fitted",
      "The {count} codes that fitted",
      move.codes.length,
    );
    const title = make("p", { class: "small" }, label);
    parts.push(make("div", {}, title, codeList(variant, move.codes)));
  }
  const better = move.best === move.guess ? [] : [bestGuess(variant, move)];
  const last = make("div", { class: "alternative" }, ...better, again);
  return make("div", { class: "detail" }, ...parts, last);
}

/** @param {Variant} variant @param {Move[]} moves @param {(row: number) => void} retry @param {LessonLink} linkTo */
export function moveList(variant, moves, retry, linkTo) {
  const items = moves.map((move, index) => {
    const id = `move-${index}`;
    const left = make("span", { class: "left" }, codesLeft(move));
    // Each guess divides the codes, so in the bar equal lengths stand for equal ratios.
    left.style.setProperty("--fraction", `${Math.log(move.after) / Math.log(moves[0].before)}`);
    const number = make("span", { class: "number", id }, `${index + 1}`);
    const line = [number, " ", code(variant, move.guess), " ", left, " ", gradeBadge(move.grade)];
    const again = button(tr("Try this move again"), () => retry(index + 1), {
      "aria-describedby": id,
    });
    const parts = [make("summary", {}, ...line), detail(variant, move, again, linkTo)];
    return make("li", {}, make("details", {}, ...parts));
  });
  return make("ol", { class: "moves-made", "aria-label": tr("Reviewed guesses") }, ...items);
}
