// Drawing a logic puzzle, and its ending with the whole solution.
/** @import {OpenedPuzzle} from "../../lib/types.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {Shell} from "../shell.js" */
/** @import {LogicPuzzle} from "./logic-puzzle.js" */
import { today } from "../../lib/calendar.js";
import { shortDay } from "../../lib/dates.js";
import { together, tr, trn } from "../../lib/words.js";
import { logicKey } from "../../store/logic.js";
import { ratingHistory } from "../../store/rating.js";
import { code, covered, withoutPegs } from "../../ui/board/peg.js";
import { showBoardStatus } from "../../ui/busy.js";
import { byId, showText } from "../../ui/dom.js";
import { stepList } from "../../ui/reason.js";
import { nameLevel, variantOf, writtenOf } from "./logic-puzzle.js";

/** @param {Shell} shell @param {LogicPuzzle} puzzle @param {History} rows */
export function drawPuzzle({ catalog, linkTo }, puzzle, rows) {
  const { opened, standing: record, isPlaying, day, link } = puzzle;
  document.title = day
    ? tr("Puzzle of {day}", { day: shortDay(day, today()) })
    : tr("Logic puzzle");
  showText("name", document.title);
  showText("difficulty", tr("Difficulty {difficulty}", { difficulty: opened.difficulty }));
  showText("level", nameLevel(catalog, opened));
  showText("settings", catalog.settings[opened.variant][opened.rules]);
  showBoardStatus(record.status === "solved" ? "won" : record.status);
  byId("table").classList.toggle("over", !isPlaying);
  for (const id of ["controls", "thinking", "reveal", "new"]) byId(id).hidden = !isPlaying;
  for (const id of ["today", "today-next"]) byId(id).hidden = day === today();
  for (const id of ["ending", "solution"]) byId(id).hidden = isPlaying;
  byId("link", HTMLInputElement).value = linkTo(link);
  rows.show(variantOf(catalog, opened), opened.rows, isPlaying);
}

/** @param {{rating: number, change: number}} step */
function describeRating({ rating, change }) {
  if (!change) return tr("Your rating stayed at {rating}.", { rating });
  return change > 0
    ? tr("Your rating rose by {change} to {rating}.", { change, rating })
    : tr("Your rating fell by {change} to {rating}.", { change: -change, rating });
}

/** @param {Shell} shell @param {LogicPuzzle} puzzle @returns {() => void} */
export function setUpEnding({ catalog, engine, status, store, complain }, puzzle) {
  /** @type {OpenedPuzzle | null} Whose solution is shown, or on its way. */
  let solved = null;

  function drawVerdict() {
    const { status: ending, hints, slips } = puzzle.standing;
    const help = [
      hints && trn("You took {count} hint.", "You took {count} hints.", hints),
      slips && trn("You gave {count} wrong answer.", "You gave {count} wrong answers.", slips),
    ];
    const how = together(...help) || tr("With no help.");
    const step = ratingHistory(store.logic.all()).find(
      ({ result }) => logicKey(result) === logicKey(puzzle.opened),
    );
    const rating = step ? describeRating(step) : "";
    showText("headline", ending === "solved" ? tr("Solved") : tr("Answer shown"));
    byId("verdict").textContent = together(ending === "solved" && how, rating);
  }

  /** @param {OpenedPuzzle} opened */
  async function drawSolution(opened) {
    const variant = variantOf(catalog, opened);
    const wanted = () => solved === opened;
    const solution = await engine.callWhile(wanted, "puzzle/solution", writtenOf(opened));
    if (!solution) return;
    const secret = code(variant, solution.secret);
    secret.classList.add("opening");
    byId("secret").replaceChildren(secret);
    byId("steps").replaceChildren(stepList(variant, solution.steps));
    status.say(withoutPegs(solution.steps[solution.steps.length - 1].text));
  }

  return () => {
    const { opened, isPlaying } = puzzle;
    if (!isPlaying) drawVerdict();
    if (!isPlaying && solved === opened) return;
    solved = isPlaying ? null : opened;
    byId("secret").replaceChildren(covered(catalog.rules[opened.rules].positions));
    byId("steps").replaceChildren();
    if (solved) drawSolution(solved).catch(complain);
  };
}
