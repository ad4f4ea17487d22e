// A sheet of logic puzzles for paper, with their worked answers on pages of their own.
/** @import {Catalog, Posed, Solution} from "../../lib/types.js" */
/** @import {Sheets} from "../../ui/sheets.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Choice} from "./choice.js" */
import { nameOf } from "../../lib/puzzles.js";
import { code, numberedRows, withPegs } from "../../ui/board/peg.js";
import { byId, make, onPress } from "../../ui/dom.js";
import { stepList } from "../../ui/reason.js";

/** @param {Catalog} catalog @param {Posed} posed @param {number} number */
function question(catalog, { variant, rules, rows }, number) {
  const blanks = Array.from({ length: catalog.rules[rules].positions }, () => make("i"));
  return make(
    "li",
    {},
    make("h3", {}, `Puzzle ${number}`),
    make("ol", { class: "history" }, ...numberedRows(catalog.variants[variant], rows)),
    make("p", { class: "answer" }, make("span", { class: "code" }, ...blanks), "Your answer"),
  );
}

/** @param {Catalog} catalog @param {Posed} posed @param {Solution} solution @param {number} number */
function answer(catalog, posed, { secret, steps }, number) {
  const variant = catalog.variants[posed.variant];
  const title = make("h3", {}, `Puzzle ${number} `, code(variant, secret));
  return make("li", {}, title, stepList(variant, steps));
}

/** @param {Catalog} catalog @param {Posed} posed */
function describe(catalog, { variant, rules, level, skill }) {
  const names = [...catalog.rules[rules].letters].map((c) => nameOf(catalog.variants[variant], c));
  const about = `Level ${level}: ${skill} · ${catalog.settings[variant][rules]}: ${names.join(", ")}`;
  byId("paper-about").replaceChildren(...withPegs(catalog.variants[variant], about));
}

/** @param {Shell} shell @param {Choice} choice @param {Sheets} sheets */
export function setUpPrinting({ catalog, engine, status, complain }, choice, sheets) {
  let isMaking = false;

  /** It has an entry in the history, so that Back returns to the puzzle. @param {boolean} isShown */
  function show(isShown) {
    if (isShown === !byId("paper").hidden) return;
    byId("paper").hidden = !isShown;
    document.body.classList.toggle("game", !isShown);
    document.body.classList.toggle("on-paper", isShown);
    byId(isShown ? "print" : "open-options").focus();
  }

  async function makeSheet() {
    const size = Number(byId("how-many", HTMLFormElement).count.value);
    const [questions, answers] = [[], []].map((list) => /** @type {Node[]} */ (list));
    const request = choice.request();
    for (let number = 1; number <= size; number += 1) {
      status.say(`Making puzzle ${number} of ${size}…`, "toast");
      const posed = await engine.call("puzzle/open", request);
      const { variant, rules, written } = posed;
      const solution = await engine.call("puzzle/solution", { variant, rules, written });
      questions.push(question(catalog, posed, number));
      answers.push(answer(catalog, posed, solution, number));
      describe(catalog, posed);
    }
    status.say("");
    byId("questions").replaceChildren(...questions);
    byId("answers").replaceChildren(...answers);
    sheets.close();
    history.pushState({ ...history.state, isPaper: true }, "");
    show(true);
  }

  onPress("make-sheet", async () => {
    if (isMaking) return;
    isMaking = true;
    await makeSheet().catch((error) => complain(error, "toast"));
    isMaking = false;
  });
  onPress("print", () => print());
  onPress("leave-paper", () => history.back());
  addEventListener("popstate", () => {
    show(Boolean(history.state?.isPaper && byId("questions").firstChild));
  });
}
