// An exercise of any kind: taking its answer, and getting the reply.
/** @import {Answered, Reply, Sentence, ShownExercise} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
import { Signal } from "../../lib/signal.js";
import { tr } from "../../lib/words.js";
import { Board } from "../../ui/board/board.js";
import { readDigit } from "../../ui/board/keys.js";
import { NotesGrid } from "../../ui/board/notes.js";
import { code } from "../../ui/board/peg.js";
import { lockInput, whileBusy } from "../../ui/busy.js";
import { byId, make, onPress } from "../../ui/dom.js";
import { describeFault } from "../guessing.js";
import { Tray } from "./tray.js";

/** @typedef {Pick<Answered, "lesson" | "seed" | "step">} Place */

export class Exercise {
  solved = new Signal();
  /** @type {{shown: ShownExercise, place: Place, guesses: string[], hint: Sentence[], told: number} | null} Null once it is solved. */
  #open = null;
  #form = byId("clue-answer", HTMLFormElement);
  #shell;
  #board;
  #notes;
  #tray;

  /** @param {Shell} shell */
  constructor(shell) {
    const { catalog, status } = shell;
    this.#shell = shell;
    this.#board = new Board(catalog.variants.color, catalog.rules["4x6r"], status);
    this.#notes = new NotesGrid(this.#board, status);
    this.#tray = new Tray(shell, this.#board);
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#giveClue();
    });
    addEventListener("keydown", (event) => this.#typeCount(event));
    this.#board.submitted.listen(() => whileBusy(byId("submit"), () => this.#guess()));
    onPress("check-notes", () => whileBusy(byId("check-notes"), () => this.#ask([])));
    for (const control of document.querySelectorAll("[data-hints]"))
      control.addEventListener("click", () => this.#tellMore());
  }

  /** @param {ShownExercise} shown @param {Place} place */
  open(shown, place) {
    const [{ catalog }, board] = [this.#shell, this.#board];
    this.#open = { shown, place, guesses: [], hint: shown.hint, told: 0 };
    Object.assign(byId("table").dataset, { stage: "asking", kind: shown.kind });
    board.setUp(board.variant, catalog.rules[shown.rules]);
    lockInput(shown.kind !== "code");
    this.#notes.setUp(board, { no: [], yes: [], out: [], ...shown.notes });
    const marked = byId("notes").querySelectorAll("[data-mark=no], [data-mark=yes]");
    for (const cell of marked) cell.classList.add("known");
    byId("premarked").hidden = !marked.length;
    if (shown.kind === "clue") this.#offerCounts(shown.options);
    const picks = shown.kind === "pick" ? shown.options : [];
    byId("pick-answer").replaceChildren(...picks.map((option) => this.#makePick(option)));
    this.#tray.open(shown);
  }

  close() {
    this.#open = null;
    lockInput(true);
    this.#shell.status.say("");
  }

  /** A count that can only be 0 is not asked for. @param {string[]} options */
  #offerCounts(options) {
    this.#form.reset();
    for (const [index, name] of ["exact", "misplaced"].entries()) {
      const counts = new Set(options.map((option) => option[index]));
      for (const input of this.#form[name]) input.parentElement.hidden = !counts.has(input.value);
      this.#form[name][0].closest("fieldset").hidden = counts.size === 1;
      this.#form[name][0].checked = counts.size === 1;
    }
  }

  /** @param {string} option */
  #makePick(option) {
    const pick = make("button", { type: "button" }, code(this.#board.variant, option));
    pick.addEventListener("click", () => {
      for (const other of byId("pick-answer").children)
        other.setAttribute("aria-pressed", `${other === pick}`);
      this.#choose(option);
    });
    return pick;
  }

  /** Each press adds a part of the hint. */
  #tellMore() {
    if (!this.#open) return;
    this.#open.told += 1;
    this.#tray.tell(this.#open.hint.slice(0, this.#open.told));
  }

  /** A digit gives a count, and moves on to the next or to Check. @param {KeyboardEvent} event */
  #typeCount(event) {
    const [form, target] = [this.#form, /** @type {HTMLInputElement} */ (event.target)];
    if (this.#open?.shown.kind !== "clue" || !target.closest("#table")) return;
    const count = form[target.name === "misplaced" ? "misplaced" : "exact"][readDigit(event) ?? -1];
    if (!count?.offsetWidth) return;
    count.checked = true;
    const isLast = count.name === "misplaced" || !form.misplaced[0].offsetWidth;
    const next = [...form.misplaced].find((each) => each.checked) ?? form.misplaced[0];
    (isLast ? form.querySelector("button") : next).focus();
  }

  #giveClue() {
    const { exact, misplaced } = this.#form;
    if (exact.value && misplaced.value) return this.#choose(exact.value + misplaced.value);
    const missing = exact.value
      ? tr("Choose how many are misplaced.")
      : tr("Choose how many are exact.");
    this.#shell.status.say(missing, "bad");
  }

  /** @param {string} option */
  #choose(option) {
    const shown = this.#open?.shown;
    if (shown) this.#take(shown.replies[shown.options.indexOf(option)]);
  }

  async #guess() {
    const [{ draft }, guesses] = [this.#board, this.#open?.guesses ?? []];
    const fault = describeFault(this.#board, draft);
    if (fault) return this.#shell.status.say(fault, "bad");
    const reply = await this.#ask([...guesses, draft]);
    if (reply?.row) guesses.push(draft);
    if (reply) this.#board.fill(reply.row ? "" : draft);
  }

  /** @param {string[]} guesses */
  async #ask(guesses) {
    const [{ engine, complain }, open] = [this.#shell, this.#open];
    if (!open) return null;
    const request = { ...open.place, guesses, notes: this.#notes.value };
    const wanted = () => open === this.#open;
    const reply = await engine.callWhile(wanted, "lesson/answer", request).catch(complain);
    if (reply) this.#take(reply);
    return reply;
  }

  /** @param {Reply} reply */
  #take(reply) {
    if (!this.#open) return;
    if (reply.hint.length) Object.assign(this.#open, { hint: reply.hint, told: 0 });
    if (reply.verdict === "right") {
      this.close();
      byId("table").dataset.stage = "solved";
      byId("next").focus();
      this.solved.emit();
    }
    this.#tray.show(reply);
  }
}
