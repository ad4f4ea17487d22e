// Drawing an exercise, and showing a reply's reason on its pegs.
/** @import {Part, Reply, Row, Scoring, Sentence, ShownExercise} from "../../lib/types.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {Shell} from "../shell.js" */
import { gap, together, tr, trn } from "../../lib/words.js";
import { History } from "../../ui/board/history.js";
import { clue, code, codeList, covered, withoutPegs, withPegs } from "../../ui/board/peg.js";
import { byId, make } from "../../ui/dom.js";
import { stepList } from "../../ui/reason.js";

export class Tray {
  /** @type {ShownExercise | null} */
  #shown = null;
  /** @type {Row[]} */
  #rows = [];
  #history;
  /** What lies under the rows: a guess that has no clue yet, the codes that fit, or their parts. */
  #below = make("div", { class: "below" });
  #shell;
  #board;

  /** @param {Shell} shell @param {Board} board */
  constructor(shell, board) {
    this.#shell = shell;
    this.#board = board;
    this.#history = new History(
      (row) => tr("Copy row {row}", { row }),
      (index, speak) => board.reuse(this.#rows[index][0], speak),
    );
    byId("history").after(this.#below);
  }

  /** @param {ShownExercise} shown */
  open(shown) {
    const { variant } = this.#board;
    [this.#shown, this.#rows] = [shown, [...shown.rows]];
    const question = make("b", {}, ...withPegs(variant, shown.question));
    byId("prompt").replaceChildren(shown.lead, gap(), question);
    byId("settings").textContent = this.#shell.catalog.settings.color[shown.rules];
    this.tell([]);
    byId("prompt").focus({ preventScroll: true });
  }

  /** @param {Reply} reply */
  show(reply) {
    if (reply.row) this.#rows.push(reply.row);
    this.#draw(reply);
    this.#say(reply.text, reply.steps, reply.verdict);
    // On a small screen the reason has pushed the next try down.
    if (reply.verdict !== "right") scrollTo(0, document.body.scrollHeight);
  }

  /** In place of any reply. @param {Sentence[]} hint */
  tell(hint) {
    this.#draw(null);
    this.#history.mark(hint.at(-1)?.rows ?? []);
    this.#say("", hint);
  }

  /** @param {string} text @param {Sentence[]} steps */
  #say(text, steps, verdict = "") {
    const { variant } = this.#board;
    const all = withoutPegs(together(text, ...steps.map((step) => step.text)));
    byId("table").dataset.verdict = verdict;
    const drawn = [...withPegs(variant, text), stepList(variant, steps)];
    this.#shell.status.say(all, all ? "lesson" : "", drawn);
  }

  /** @param {Reply | null} reply */
  #draw(reply) {
    const [{ variant }, shown] = [this.#board, /** @type {ShownExercise} */ (this.#shown)];
    const rows = this.#rows.map(([guess, clue]) => ({ guess, clue }));
    this.#history.show(variant, rows, shown.kind === "code" && reply?.verdict !== "right");
    this.#history.mark(reply?.rows ?? []);
    byId("entry-number").textContent = `${rows.length + 1}`;
    this.#drawLid(shown, reply);
    this.#below.replaceChildren(...this.#underRows(shown, reply));
    this.#pin(reply?.scoring ?? null);
  }

  /** @param {ShownExercise} shown @param {Reply | null} reply */
  #drawLid(shown, reply) {
    const { variant, size } = this.#board;
    const isAboutGuesses = shown.kind === "pick" && (shown.codes.length > 0 || !shown.rows.length);
    const letters = shown.code ?? reply?.scoring?.code ?? reply?.code;
    const isSecret = shown.code || (shown.kind === "code" && reply?.verdict === "right");
    const supposed = shown.kind === "notes" ? tr("A code that fits") : tr("If this is the code");
    byId("lid").hidden = isAboutGuesses || (shown.kind === "notes" && !letters);
    byId("secret").replaceChildren(letters ? code(variant, letters) : covered(size.positions));
    byId("lid-label").textContent = letters && !isSecret ? supposed : tr("The code");
  }

  /** @param {ShownExercise} shown @param {Reply | null} reply @returns {Node[]} */
  #underRows({ guess, codes }, reply) {
    const { variant } = this.#board;
    const label = (/** @type {string} */ text) => make("p", { class: "small" }, text);
    if (guess && !this.#rows.length)
      return [make("div", { class: "unscored" }, code(variant, guess), label(tr("The guess")))];
    if (reply?.parts.length) {
      const title = codes.length
        ? tr("What each clue would leave:")
        : tr("Its least helpful clues would leave:");
      const items = reply.parts.map((part) => this.#partItem(part, reply.parts[0].size));
      return [label(title), make("ul", { class: "parts-left" }, ...items)];
    }
    const count = trn("Only {count} code still fits.", "{count} codes still fit.", codes.length);
    return codes.length ? [label(count), codeList(variant, codes)] : [];
  }

  /** @param {Part} part @param {number} largest */
  #partItem({ clue: counts, size, codes }, largest) {
    const { variant, size: board } = this.#board;
    const amount = make("b", { class: "amount" }, trn("{count} code", "{count} codes", size));
    amount.style.setProperty("--fraction", `${size / largest}`);
    const row = { clue: counts, guess: board.letters.slice(0, board.positions) };
    return make(
      "li",
      {},
      clue(variant, row),
      " ",
      codes.length ? codeList(variant, codes) : amount,
    );
  }

  /** Puts on each peg of one row the pin that it earns. @param {Scoring | null} scoring */
  #pin(scoring) {
    for (const [index, row] of [
      ...byId("rows").querySelectorAll("li > .code, .unscored > .code"),
    ].entries()) {
      for (const [place, peg] of [...row.children].entries()) {
        const pin = scoring?.row === index + 1 ? scoring.pins[place] : "";
        peg.setAttribute("data-pin", pin);
      }
    }
  }
}
