// A sheet of logic puzzles for paper, with a key on a page of its own, and worked answers if asked.
/** @import {Catalog, OpenedPuzzle, Solution} from "../../lib/types.js" */
/** @import {Sheets} from "../../ui/sheets.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Choice} from "./choice.js" */
import { nameOf } from "../../lib/puzzles.js";
import { code, numberedRows, withPegs } from "../../ui/board/peg.js";
import { whileBusy } from "../../ui/busy.js";
import { byId, make, onPress } from "../../ui/dom.js";
import { stepList } from "../../ui/reason.js";
import { variantOf, writtenOf } from "./logic-puzzle.js";

/** @typedef {{puzzle: OpenedPuzzle, solution: Solution}} Worked */

/** @param {Catalog} catalog @param {Worked} worked @param {number} number */
function question(catalog, { puzzle }, number) {
  const blanks = Array.from({ length: catalog.rules[puzzle.rules].positions }, () => make("i"));
  return make(
    "li",
    {},
    make("h3", {}, `Puzzle ${number}`),
    make("ol", { class: "history" }, ...numberedRows(variantOf(catalog, puzzle), puzzle.rows)),
    make("p", { class: "answer" }, make("span", { class: "code" }, ...blanks), "Your answer"),
  );
}

/** @param {Catalog} catalog @param {Worked} worked @param {number} number */
function answer(catalog, { puzzle, solution }, number) {
  const secret = code(catalog.variants[puzzle.variant], solution.secret);
  return make("li", {}, make("h3", {}, `Puzzle ${number} `, secret));
}

/** @param {Catalog} catalog @param {Worked} worked @param {number} number */
function workedAnswer(catalog, worked, number) {
  const item = answer(catalog, worked, number);
  item.append(stepList(catalog.variants[worked.puzzle.variant], worked.solution.steps));
  return item;
}

/** @param {Catalog} catalog @param {OpenedPuzzle} puzzle */
function describe(catalog, { variant, rules, level, skill }) {
  const names = [...catalog.rules[rules].letters].map((c) => nameOf(catalog.variants[variant], c));
  const about = `Level ${level}: ${skill} · ${catalog.settings[variant][rules]}: ${names.join(", ")}`;
  byId("paper-about").replaceChildren(...withPegs(catalog.variants[variant], about));
}

/** @param {Catalog} catalog @param {Worked[]} paper */
function fill(catalog, paper) {
  describe(catalog, paper[0].puzzle);
  const lists = { questions: question, key: answer, answers: workedAnswer };
  for (const [id, item] of Object.entries(lists)) {
    byId(id).replaceChildren(...paper.map((each, index) => item(catalog, each, index + 1)));
  }
}

/** @param {Shell} shell @param {Choice} choice @param {Sheets} sheets */
export function setUpPrinting({ catalog, engine, status, complain }, choice, sheets) {
  /** It lives in its own entry of the history, so it outlasts a reload and Back leaves it. */
  function draw() {
    /** @type {Worked[] | undefined} */
    const paper = history.state?.sheet;
    if (paper) fill(catalog, paper);
    if (!paper === byId("paper").hidden) return;
    byId("paper").hidden = !paper;
    document.body.classList.toggle("game", !paper);
    document.body.classList.toggle("on-paper", Boolean(paper));
    byId(paper ? "print" : "open-options").focus();
  }

  async function makeSheet() {
    const size = Number(byId("how-many", HTMLFormElement).count.value);
    let query = choice.next;
    /** @type {Worked[]} */
    const paper = [];
    while (paper.length < size) {
      status.say(`Making puzzle ${paper.length + 1} of ${size}…`, "toast");
      const puzzle = await engine.call("puzzle/open", choice.request(query));
      query = puzzle.next ?? "";
      const solution = await engine.call("puzzle/solution", writtenOf(puzzle));
      paper.push({ puzzle, solution });
    }
    status.say("");
    sheets.close();
    history.pushState({ ...history.state, sheet: paper }, "");
    draw();
  }

  onPress("make-sheet", () =>
    whileBusy(byId("make-sheet"), makeSheet).catch((error) => complain(error, "toast")),
  );
  onPress("with-worked", () => {
    byId("worked").hidden = !byId("with-worked", HTMLInputElement).checked;
  });
  onPress("print", () => print());
  onPress("leave-paper", () => history.back());
  addEventListener("popstate", draw);
  draw();
}
