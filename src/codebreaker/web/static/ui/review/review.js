// Drawing the review of an ended round.
/** @import {Move, Review, Variant} from "../lib/types.js" */
import { count, digits } from "../lib/words.js";
import { code, codeList, numberedRows, rowItem } from "./board/peg.js";
import { chart } from "./chart.js";
import { button, make } from "./dom.js";

/** @param {string} title @param {(Node | string)[]} content */
const part = (title, ...content) => make("section", {}, make("h3", {}, title), ...content);

/** Each guess divides the codes, so equal lengths stand for equal ratios. @param {Move[]} moves */
function codesLeft(moves) {
  const counts = [moves[0].before, ...moves.map((move) => move.after)];
  const bars = counts.map((left, index) => ({
    label: index ? `${index}` : "Start",
    fraction: Math.log(left) / Math.log(counts[0]),
    figure: digits(left),
    spoken: `${index ? `After guess ${index}` : "At the start"}: ${count(left, "code")}`,
  }));
  const scale = make("p", { class: "small" }, "After each guess, on a logarithmic scale.");
  return part("Codes left", chart("Codes left", bars), scale);
}

/** @param {Move} move */
function describeCost({ cost, proven }) {
  const figure = cost === 0 ? "0" : cost < 0.005 ? "under 0.01" : `+${cost.toFixed(2)}`;
  return `Cost ${figure}${proven ? "" : " (estimate)"}`;
}

/** @param {Variant} variant @param {Move} move @param {number} index @param {() => void} retry */
function moveItem(variant, move, index, retry) {
  const verdict = make(
    "p",
    { class: "verdict" },
    make("b", { class: `grade ${move.grade}` }, move.grade),
    " ",
    make("span", {}, describeCost(move)),
    " ",
    make("span", { class: "narrowing" }, `${digits(move.before)} → ${count(move.after, "code")}`),
    " ",
    make("span", { class: "luck" }, `${move.luck === "neutral" ? "average" : move.luck} clue`),
  );
  const detail = make("div", { class: "detail" }, verdict, make("p", {}, move.comment));
  if (move.codes.length > 1) {
    const summary = make("summary", {}, `The ${count(move.codes.length, "code")} that fitted`);
    detail.append(make("details", {}, summary, codeList(variant, move.codes)));
  }
  const better = [move.proven ? "Best guess " : "Coach’s guess ", code(variant, move.best)];
  const best = make("p", {}, ...(move.best === move.guess ? [] : better));
  const again = button("Try this move again", retry, { "aria-describedby": `move-${index}` });
  detail.append(make("div", { class: "alternative" }, best, again));
  const lead = make("span", { class: "number", id: `move-${index}` }, `${index + 1}`);
  const item = rowItem(variant, move, lead);
  item.append(detail);
  return item;
}

/** @param {Variant} variant @param {Review} review @param {(row: number) => void} retry */
export function drawReview(variant, { moves, coach_rows, codes_left }, retry) {
  const line = numberedRows(
    variant,
    coach_rows.map(([guess, clue]) => ({ guess, clue })),
  );
  const secret = make(
    "p",
    { class: "review-secret" },
    "The code ",
    code(variant, coach_rows[line.length - 1][0]),
  );
  const left =
    codes_left.length > 1
      ? [part("The codes that still fitted", codeList(variant, codes_left))]
      : [];
  const coach = part(
    `How the coach would have played it: ${count(line.length, "guess")}`,
    make("ol", { class: "history", "aria-label": "The coach’s guesses" }, ...line),
  );
  if (!moves.length) return [secret, coach];
  const items = moves.map((move, index) => moveItem(variant, move, index, () => retry(index + 1)));
  const meaning =
    "Cost is how many more guesses a move takes on average than the best one, with best play " +
    "afterwards. The grade comes from the cost alone. Luck compares the clue that you got with " +
    "the others that the same guess could have got.";
  const played = part(
    "Your guesses",
    make("p", { class: "small" }, meaning),
    make("ol", { class: "history moves-made", "aria-label": "Reviewed guesses" }, ...items),
  );
  return [secret, codesLeft(moves), ...left, played, coach];
}
