// A sheet of logic puzzles for paper, with a key on a page of its own, and worked answers if asked.
/** @import {Catalog, RowEntry, Solution, Written} from "../../lib/types.js" */
/** @import {Sheets} from "../../ui/sheets.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Choice} from "./choice.js" */
import { tr } from "../../lib/words.js";
import { code, named, numberedRows } from "../../ui/board/peg.js";
import { whileBusy } from "../../ui/busy.js";
import { byId, make, onPress } from "../../ui/dom.js";
import { stepList } from "../../ui/reason.js";
import { nameLevel, variantOf, writtenOf } from "./logic-puzzle.js";

/** @typedef {Written & {rows: RowEntry[], level: number}} Printed It has no words, so it suits any language. */
/** @typedef {{puzzle: Printed, solution: Solution}} Worked */

/** @param {Catalog} catalog @param {Worked} worked @param {number} number */
function question(catalog, { puzzle }, number) {
  const blanks = Array.from({ length: catalog.rules[puzzle.rules].positions }, () => make("i"));
  return make(
    "li",
    {},
    make("h3", {}, tr("Puzzle {number}", { number })),
    make("ol", { class: "history" }, ...numberedRows(variantOf(catalog, puzzle), puzzle.rows)),
    make("p", { class: "answer" }, make("span", { class: "code" }, ...blanks), tr("Your answer")),
  );
}

/** @param {Catalog} catalog @param {Worked} worked @param {number} number */
function answer(catalog, { puzzle, solution }, number) {
  const secret = code(catalog.variants[puzzle.variant], solution.secret);
  return make("li", {}, make("h3", {}, tr("Puzzle {number}", { number }), " ", secret));
}

/** @param {Catalog} catalog @param {Worked} worked @param {number} number */
function workedAnswer(catalog, worked, number) {
  const item = answer(catalog, worked, number);
  item.append(stepList(catalog.variants[worked.puzzle.variant], worked.solution.steps));
  return item;
}

/** @param {Catalog} catalog @param {Printed} puzzle */
function describe(catalog, puzzle) {
  const { variant, rules } = puzzle;
  const about = `${nameLevel(catalog, puzzle)} · ${catalog.settings[variant][rules]}`;
  const pegs = [...catalog.rules[rules].letters].flatMap((letter, index) => [
    index ? tr(", ") : " · ",
    named(catalog.variants[variant], letter),
  ]);
  byId("paper-about").replaceChildren(about, ...pegs);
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
  let latest = 0;

  /** It lives in its own entry of the history, so it outlasts a reload and Back leaves it. */
  async function draw() {
    const turn = ++latest;
    /** @type {Printed[] | undefined} */
    const paper = history.state?.paper;
    const worked = [];
    for (const puzzle of paper ?? []) {
      const solution = await engine.callWhile(
        () => turn === latest,
        "puzzle/solution",
        writtenOf(puzzle),
      );
      if (!solution) return;
      worked.push({ puzzle, solution });
    }
    if (paper) fill(catalog, worked);
    if (!paper === byId("paper").hidden) return;
    byId("paper").hidden = !paper;
    document.body.classList.toggle("game", !paper);
    document.body.classList.toggle("on-paper", Boolean(paper));
    byId(paper ? "print" : "open-options").focus();
  }

  async function makeSheet() {
    const size = Number(byId("how-many", HTMLFormElement).count.value);
    let query = choice.next;
    /** @type {Printed[]} */
    const paper = [];
    while (paper.length < size) {
      status.say(
        tr("Making puzzle {number} of {total}…", { number: paper.length + 1, total: size }),
        "toast",
      );
      const puzzle = await engine.call("puzzle/open", choice.request(query));
      // The sheet's header names one level and board, so Auto chooses them only once.
      const { variant: game, level, rules } = puzzle;
      query = puzzle.next ?? `${new URLSearchParams({ game, level: `${level}`, rules })}`;
      paper.push({ ...writtenOf(puzzle), rows: puzzle.rows, level: puzzle.level });
    }
    sheets.close();
    history.pushState({ ...history.state, paper }, "");
    await draw();
    status.say("");
  }

  onPress("make-sheet", () =>
    whileBusy(byId("make-sheet"), makeSheet).catch((error) => complain(error, "toast")),
  );
  onPress("with-worked", () => {
    byId("worked").hidden = !byId("with-worked", HTMLInputElement).checked;
  });
  onPress("print", () => print());
  onPress("leave-paper", () => history.back());
  const follow = () => draw().catch((error) => complain(error, "toast"));
  addEventListener("popstate", follow);
  follow();
}
