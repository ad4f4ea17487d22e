// Drawing a logic puzzle, and its ending with the whole solution.
/** @import {OpenedPuzzle} from "../../lib/types.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Choice} from "./choice.js" */
/** @import {LogicPuzzle} from "./logic-puzzle.js" */
import { today } from "../../lib/calendar.js";
import { shortDay } from "../../lib/dates.js";
import { tr, trn } from "../../lib/words.js";
import { code, covered, withoutPegs } from "../../ui/board/peg.js";
import { showBoardStatus } from "../../ui/busy.js";
import { byId, showText } from "../../ui/dom.js";
import { stepList } from "../../ui/reason.js";
import { nameLevel, variantOf, writtenOf } from "./logic-puzzle.js";

/** @param {Shell} shell @param {LogicPuzzle} puzzle @param {History} rows */
export function drawPuzzle({ catalog, linkTo }, { opened, standing: record, isPlaying }, rows) {
  const day = record.day ?? opened.day;
  document.title = day
    ? tr("Puzzle of {day}", { day: shortDay(day, today()) })
    : tr("Logic puzzle");
  showText("name", document.title);
  showText("level", nameLevel(catalog, opened));
  showText("settings", catalog.settings[opened.variant][opened.rules]);
  showBoardStatus(record.status === "solved" ? "won" : record.status);
  byId("table").classList.toggle("over", !isPlaying);
  for (const id of ["controls", "thinking", "reveal", "new"]) byId(id).hidden = !isPlaying;
  for (const id of ["today", "today-next"]) byId(id).hidden = day === today();
  for (const id of ["ending", "solution"]) byId(id).hidden = isPlaying;
  byId("link", HTMLInputElement).value = linkTo(opened.link);
  rows.show(variantOf(catalog, opened), opened.rows, isPlaying);
}

/** @param {Shell} shell @param {LogicPuzzle} puzzle @param {Choice} choice @returns {() => void} */
export function setUpEnding({ catalog, engine, status, complain }, puzzle, choice) {
  /** @type {OpenedPuzzle | null} Whose solution is shown, or on its way. */
  let solved = null;

  function drawVerdict() {
    const { status: ending, hints, slips, level, day } = puzzle.standing;
    const help = [
      hints && trn("You took {count} hint.", "You took {count} hints.", hints),
      slips && trn("You gave {count} wrong answer.", "You gave {count} wrong answers.", slips),
    ];
    const how = help.filter(Boolean).join(" ") || tr("With no help.");
    const next =
      day || choice.level === level ? "" : tr("Next is level {level}.", { level: choice.level });
    showText("headline", ending === "solved" ? tr("Solved") : tr("Answer shown"));
    byId("verdict").textContent = `${ending === "solved" ? how : ""} ${next}`.trim();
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

  choice.changed.listen(() => puzzle.isOpen && !puzzle.isPlaying && drawVerdict());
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
