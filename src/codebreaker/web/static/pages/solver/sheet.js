// What the solver page keeps. Each rule set has its own rows, so changing the rules loses none.
/** @import {RowEntry} from "../../lib/types.js" */
/** @import {Entry, Sheet} from "../../store/formats.js" */
/** @import {Store} from "../../store/store.js" */
import { Slot } from "../../store/slot.js";

/** @typedef {Required<Pick<Sheet, "variant" | "rules" | "hues">>} Setting `hues` name a board's own colors. */

export const BLANK = { draft: "", exact: "", misplaced: "" };
/** @type {Sheet} */
const NEW = { variant: "color", rules: "4x6r", boards: {} };

export class SheetKeeper {
  /** @type {Slot<Sheet>} */
  #slot;

  /** @param {Store} store */
  constructor({ local, session, formats }) {
    this.#slot = new Slot(local, "solver", formats.sheet, "The solver’s list of rows");
    // Version 1 kept a sheet in each tab. It moves over if there is room, and else stays the tab's.
    /** @type {Slot<Sheet>} */
    const own = new Slot(session, "solver", formats.sheet, "This tab’s list of rows");
    const old = own.read();
    if (old && !this.#slot.read() && this.#slot.write(old)) own.remove();
    else if (old) this.#slot = own;
  }

  get #value() {
    return this.#slot.read() ?? NEW;
  }

  /** @returns {Setting} */
  get setting() {
    const { variant, rules, hues = null } = this.#value;
    return { variant, rules, hues };
  }

  get rules() {
    return this.#value.rules;
  }

  get rows() {
    return this.#value.boards[this.rules] ?? [];
  }

  /** What is being typed: the next row, and perhaps a change to an earlier one. @returns {Entry} */
  get entry() {
    const { next = BLANK, edit = null } = this.#value.entries?.[this.rules] ?? {};
    return { next, edit: edit && edit.index in this.rows ? edit : null };
  }

  /** @param {Setting} setting */
  choose(setting) {
    this.#slot.write({ ...this.#value, ...setting });
  }

  /** @param {Partial<Entry> & {rows?: RowEntry[]}} changes */
  update({ rows = this.rows, ...entry }) {
    const { boards, entries, rules } = this.#value;
    this.#slot.write({
      ...this.#value,
      boards: { ...boards, [rules]: rows },
      entries: { ...entries, [rules]: { ...this.entry, ...entry } },
    });
  }
}
