// A review's guesses. Each is one line, which opens for its detail.
/** @import {Move, Variant} from "../../lib/types.js" */
import { count, digits } from "../../lib/words.js";
import { code, codeList, describeClue, withPegs } from "../board/peg.js";
import { button, make } from "../dom.js";

const LUCK = { lucky: ", a lucky clue", neutral: "", unlucky: ", an unlucky clue" };

/** @param {Move["grade"]} grade */
export const gradeBadge = (grade) => make("b", { class: `grade ${grade}` }, grade);

/** @param {Variant} variant @param {Move} move */
export const bestGuess = (variant, { proven, best }) =>
  make("p", { class: "better" }, proven ? "Best guess " : "Coach’s guess ", code(variant, best));

/** @param {Variant} variant @param {Move} move @param {HTMLElement} again */
function detail(variant, move, again) {
  const parts = [
    make("p", { class: "small" }, `${describeClue(move.clue, variant)}${LUCK[move.luck]}`),
    make("p", {}, ...withPegs(variant, move.comment)),
  ];
  if (move.codes.length > 1) {
    const title = make("p", { class: "small" }, `The ${move.codes.length} codes that fitted`);
    parts.push(make("div", {}, title, codeList(variant, move.codes)));
  }
  const better = move.best === move.guess ? [] : [bestGuess(variant, move)];
  const last = make("div", { class: "alternative" }, ...better, again);
  return make("div", { class: "detail" }, ...parts, last);
}

/** @param {Variant} variant @param {Move[]} moves @param {(row: number) => void} retry */
export function moveList(variant, moves, retry) {
  const items = moves.map((move, index) => {
    const [id, isWin] = [`move-${index}`, move.clue[0] === move.guess.length];
    const amount = move.guess.length > 4 ? digits(move.after) : count(move.after, "code");
    const left = make("span", { class: "left" }, isWin ? "solved" : `${amount} left`);
    // Each guess divides the codes, so in the bar equal lengths stand for equal ratios.
    left.style.setProperty("--fraction", `${Math.log(move.after) / Math.log(moves[0].before)}`);
    const number = make("span", { class: "number", id }, `${index + 1}`);
    const line = [number, " ", code(variant, move.guess), " ", left, " ", gradeBadge(move.grade)];
    const again = button("Try this move again", () => retry(index + 1), { "aria-describedby": id });
    const parts = [make("summary", {}, ...line), detail(variant, move, again)];
    return make("li", {}, make("details", {}, ...parts));
  });
  return make("ol", { class: "moves-made", "aria-label": "Reviewed guesses" }, ...items);
}
