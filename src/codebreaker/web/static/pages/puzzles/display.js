// Drawing a logic puzzle, and its ending with the whole solution.
/** @import {Posed} from "../../lib/types.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Choice} from "./choice.js" */
/** @import {Table} from "./table.js" */
import { today } from "../../lib/calendar.js";
import { shortDay } from "../../lib/dates.js";
import { count } from "../../lib/words.js";
import { code, covered } from "../../ui/board/peg.js";
import { byId, showText } from "../../ui/dom.js";
import { stepList } from "../../ui/reason.js";

/** @param {Shell} shell @param {Table} table @param {History} rows */
export function drawPuzzle({ catalog, publicUrl }, { posed, record, isPlaying }, rows) {
  const day = record.day ?? posed.day;
  document.title = day ? `Puzzle of ${shortDay(day, today())}` : "Logic puzzle";
  showText("name", document.title);
  showText("level", `Level ${posed.level}: ${posed.skill}`);
  showText("settings", catalog.settings[posed.variant][posed.rules]);
  byId("table").dataset.status = record.status === "solved" ? "won" : record.status;
  byId("table").classList.toggle("over", !isPlaying);
  for (const id of ["controls", "thinking", "reveal", "new"]) byId(id).hidden = !isPlaying;
  for (const id of ["today", "today-next"]) byId(id).hidden = day === today();
  for (const id of ["ending", "solution"]) byId(id).hidden = isPlaying;
  byId("link", HTMLInputElement).value = new URL(posed.link, publicUrl).href;
  rows.show(catalog.variants[posed.variant], posed.rows, isPlaying);
}

/** @param {Shell} shell @param {Table} table @param {Choice} choice @returns {() => void} */
export function setUpEnding({ catalog, engine, status, complain }, table, choice) {
  /** @type {Posed | null} Whose solution is shown, or on its way. */
  let solved = null;

  function drawVerdict() {
    const { status: ending, hints, slips, level, day } = table.record;
    const help = [hints && count(hints, "hint"), slips && count(slips, "wrong answer")];
    const how = help.some(Boolean) ? `With ${help.filter(Boolean).join(" and ")}.` : "";
    const next = day || choice.level === level ? "" : `Next is level ${choice.level}.`;
    showText("headline", ending === "solved" ? "Solved" : "Answer shown");
    byId("verdict").textContent =
      `${ending === "solved" ? how || "With no help." : ""} ${next}`.trim();
  }

  /** @param {Posed} posed */
  async function drawSolution(posed) {
    const variant = catalog.variants[posed.variant];
    const wanted = () => solved === posed;
    const waiting = (/** @type {string} */ why) => status.say(why, "wait");
    const solution = await engine.callPatiently("puzzle/solution", table.written, wanted, waiting);
    if (!solution) return;
    const secret = code(variant, solution.secret);
    secret.classList.add("opening");
    byId("secret").replaceChildren(secret);
    byId("steps").replaceChildren(stepList(variant, solution.steps));
    status.say(solution.steps[solution.steps.length - 1].text);
  }

  choice.changed.listen(() => table.isLaid && !table.isPlaying && drawVerdict());
  return () => {
    const { posed, isPlaying } = table;
    if (!isPlaying) drawVerdict();
    if (!isPlaying && solved === posed) return;
    solved = isPlaying ? null : posed;
    byId("secret").replaceChildren(covered(catalog.rules[posed.rules].positions));
    byId("steps").replaceChildren();
    if (solved) drawSolution(solved).catch((error) => complain(error, "bad"));
  };
}
