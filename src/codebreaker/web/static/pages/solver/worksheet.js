// What the player can do to the solver's rows. Nothing that was typed is dropped unasked.
/** @import {RowEntry} from "../../lib/types.js" */
/** @import {Typed} from "../../store/formats.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {Shell} from "../shell.js" */
/** @import {BoardChoice} from "./board-choice.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Findings} from "./findings.js" */
/** @import {SheetKeeper} from "./sheet.js" */
/** @import {Undo} from "./undo.js" */
import { tr, trn } from "../../lib/words.js";
import { History } from "../../ui/board/history.js";
import { button, byId, make, onPress } from "../../ui/dom.js";
import { rowSizeOf, variantOf } from "./board-choice.js";
import { typedOf } from "./editor.js";
import { inRiddleWords, sayClue } from "./riddle.js";
import { BLANK } from "./sheet.js";

/** @param {Typed} typed */
const textOf = ({ draft, exact, misplaced }) => `${draft} ${exact} ${misplaced}`;

/** @param {string} noun What the pegs go by. */
const describeKeys = (noun) =>
  ({
    color: tr("Type the colors, Enter, the two counts, Enter"),
    shape: tr("Type the shapes, Enter, the two counts, Enter"),
    digit: tr("Type the digits, Enter, the two counts, Enter"),
  })[noun] ?? tr("Type the numbers, Enter, the two counts, Enter");

export class Worksheet {
  #list = new History(
    (row) => tr("Edit row {row}", { row }),
    (index) => this.#edit(index),
    (index) => [...this.#inWords(index), this.#removeButton(index)],
  );
  /** The rules and rows that are drawn, as text. */
  #drawn = "";
  /** The setting that the board is set up for, as text. */
  #setting = "";

  /**
   * @param {Shell} shell
   * @param {{sheet: SheetKeeper, choice: BoardChoice, board: Board, editor: Editor,
   *   findings: Findings, undo: Undo}} parts
   */
  constructor(shell, { sheet, choice, board, editor, findings, undo }) {
    this.shell = shell;
    this.sheet = sheet;
    this.choice = choice;
    this.board = board;
    this.editor = editor;
    this.findings = findings;
    this.undo = undo;
  }

  start() {
    const { shell, sheet, editor } = this;
    editor.submitted.listen(() => this.#submit());
    editor.edited.listen((typed) => {
      const { edit } = sheet.entry;
      sheet.update(edit ? { edit: { ...edit, ...typed } } : { next: typed });
    });
    this.choice.changed.listen((setting) => {
      sheet.choose(setting);
      this.#draw();
    });
    onPress("cancel", () => this.#change({ edit: null }));
    onPress("reset", () => this.#startOver());
    shell.store.local.watch("solver", () => this.#draw());
    this.#draw();
    this.board.focus();
  }

  get #isSolved() {
    return this.sheet.rows.some(({ guess, clue }) => clue[0] === guess.length);
  }

  /** Takes the row at once, so that typing can go on, and hands it back if it is refused. */
  #submit() {
    const { sheet, shell } = this;
    const [{ rows }, { edit }] = [sheet, sheet.entry];
    if (this.#isSolved && !edit) {
      return shell.status.say(tr("This board is solved. Edit a row, or start over."), "bad");
    }
    const row = this.editor.takeRow();
    if (!row) return;
    const changed = edit
      ? { rows: rows.with(edit.index, row) }
      : { rows: [...rows, row], next: BLANK };
    const before = sheet.entry;
    this.#change({ ...changed, edit: null }, () => {
      // Once the next row is begun, the refused one stays in the list, to be edited there.
      if (JSON.stringify(sheet.entry) === after) this.#change({ rows, ...before });
    });
    const after = JSON.stringify(sheet.entry);
    byId("submit").scrollIntoView({ block: "nearest" });
  }

  /** Whether a change to a row, if one is being typed, may be dropped. */
  async #mayDropEdit() {
    const { edit } = this.sheet.entry;
    if (!edit || textOf(edit) === textOf(typedOf(this.sheet.rows[edit.index]))) return true;
    const question = tr("Drop your change to row {row}?", { row: edit.index + 1 });
    return this.shell.ask(question, tr("The row has not been updated yet."), tr("Drop the change"));
  }

  /** @param {number} index */
  async #edit(index) {
    if (this.sheet.entry.edit?.index !== index) {
      if (!(await this.#mayDropEdit())) return;
      this.#change({ edit: { ...typedOf(this.sheet.rows[index]), index } });
    }
    byId("submit").scrollIntoView({ block: "nearest" });
    this.shell.status.say(tr("Editing row {row}.", { row: index + 1 }));
  }

  /** @param {RowEntry[]} rows @param {string} news */
  async #changeRows(rows, news) {
    const before = this.sheet.rows;
    if (!(await this.#mayDropEdit())) return;
    this.#change({ rows, edit: null });
    this.undo.offer(news, async () => {
      if (await this.#mayDropEdit()) this.#change({ rows: before, edit: null });
    });
  }

  /** @param {number} index */
  #remove(index) {
    this.#changeRows(
      this.sheet.rows.toSpliced(index, 1),
      tr("Row {row} was removed.", { row: index + 1 }),
    );
  }

  /** With digits this takes the place of the pins and the counts. @param {number} index */
  #inWords(index) {
    if (this.board.variant.key !== "digits") return [];
    return [make("span", { class: "riddle" }, inRiddleWords(this.sheet.rows[index].clue))];
  }

  /** @param {number} index */
  #removeButton(index) {
    const drop = button("✕", () => this.#remove(index), {
      "aria-label": tr("Remove row {row}", { row: index + 1 }),
    });
    drop.addEventListener("click", (event) => event.stopPropagation());
    return drop;
  }

  /** @param {number} index @param {number[]} clue */
  #correct(index, clue) {
    const { rows } = this.sheet;
    const said = sayClue(this.board.variant, clue);
    // Translators: {clue} is such as "1 exact, 2 misplaced", or "Nothing is right".
    const news = tr("Row {row} now says “{clue}”.", { row: index + 1, clue: said });
    this.#changeRows(rows.with(index, { ...rows[index], clue }), news);
  }

  /** @param {string} guess */
  async #use(guess) {
    if (!(await this.#mayDropEdit())) return;
    this.#change({ next: { ...BLANK, draft: guess }, edit: null });
    this.shell.status.say(tr("Play it, then choose the clue that it got."));
    this.editor.focusClue();
  }

  async #startOver() {
    const { length } = this.sheet.rows;
    const loss = trn("That removes {count} row.", "That removes {count} rows.", length);
    if (await this.shell.ask(tr("Start over?"), loss, tr("Remove"))) {
      this.#change({ rows: [], next: BLANK, edit: null });
      byId("submit").scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {Parameters<SheetKeeper["update"]>[0]} changes @param {() => void} [refused] */
  #change(changes, refused) {
    this.shell.status.say("");
    this.sheet.update(changes);
    this.#draw(refused);
    this.board.focus();
  }

  /** @param {() => void} [refused] */
  #draw(refused) {
    const { setting, rows, entry } = this.sheet;
    const drawing = JSON.stringify([setting, rows]);
    if (drawing !== this.#drawn) this.#drawRows(refused);
    this.#drawn = drawing;
    const { edit, next } = entry;
    const number = (edit?.index ?? rows.length) + 1;
    this.editor.show(edit ?? next);
    byId("entry-number").textContent = `${number}`;
    byId("submit").textContent = edit ? tr("Update row {row}", { row: number }) : tr("Add row");
    byId("submit").setAttribute("aria-disabled", `${this.#isSolved && !edit}`);
    byId("cancel").hidden = !edit;
    this.#mark();
  }

  #mark() {
    const { edit } = this.sheet.entry;
    this.#list.mark(edit ? [edit.index + 1] : this.findings.suspects);
  }

  /** @param {() => void} [refused] */
  #drawRows(refused) {
    const { catalog } = this.shell;
    const { setting, rules, rows } = this.sheet;
    const variant = variantOf(catalog, setting);
    if (JSON.stringify(setting) !== this.#setting)
      this.board.setUp(variant, rowSizeOf(catalog, rules));
    this.#setting = JSON.stringify(setting);
    // Whatever it said was about other rows.
    this.shell.status.say("");
    this.choice.show(setting);
    this.choice.showOthers(this.sheet.others);
    byId("keys").textContent = describeKeys(variant.hues ? "number" : variant.noun);
    byId("reset").parentElement?.toggleAttribute("hidden", rows.length === 0);
    this.undo.withdraw();
    this.#list.show(variant, rows, true);
    this.findings.show(
      variant,
      {
        variant: setting.variant,
        rules,
        rows,
        pegs: variant.hues ? variant.names : null,
      },
      {
        refused,
        mark: () => this.#mark(),
        edit: (index) => this.#edit(index),
        remove: (index) => this.#remove(index),
        correct: (index, clue) => this.#correct(index, clue),
        use: (guess) => this.#use(guess),
      },
    );
  }
}
