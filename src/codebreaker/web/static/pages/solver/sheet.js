// What the solver page keeps. Rows follow a change of rules, or else stay under their own.
/** @import {Catalog, RowEntry} from "../../lib/types.js" */
/** @import {Entry, Sheet} from "../../store/formats.js" */
/** @import {Store} from "../../store/store.js" */
import { EMPTY } from "../../lib/draft.js";
import { nameOf } from "../../lib/puzzles.js";
import { Slot } from "../../store/slot.js";
import { variantOf } from "./board-choice.js";

/** @typedef {Required<Pick<Sheet, "variant" | "rules" | "hues">>} Setting `hues` name a board's own colors. */
/** @typedef {{setting: Setting, rows: number}} OtherBoard Rules that have rows, and are not the chosen ones. */

export const BLANK = { draft: "", exact: "", misplaced: "" };
/** @type {Sheet} */
const NEW = { variant: "color", rules: "4x6r", boards: {} };

/**
 * Which peg a letter is, in any language. The first of nine digits is 1, and the first of ten is 0.
 * @param {ReturnType<typeof variantOf>} variant
 * @param {string} letter
 */
function pegKey(variant, letter) {
  if (variant.key === "digits") return nameOf(variant, letter);
  return variant.hues?.[letter.charCodeAt(0) - 65] ?? variant.key + letter;
}

export class SheetKeeper {
  /** @type {Slot<Sheet>} */
  #slot;
  #catalog;

  /** @param {Store} store @param {Catalog} catalog */
  constructor({ local, session, formats }, catalog) {
    this.#catalog = catalog;
    this.#slot = new Slot(local, "solver", formats.sheet, "rows");
    // Version 1 kept a sheet in each tab. It moves over if there is room, and else stays the tab's.
    /** @type {Slot<Sheet>} */
    const own = new Slot(session, "solver", formats.sheet, "rows");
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

  /** @returns {OtherBoard[]} */
  get others() {
    const { boards, variants, hues = null } = this.#value;
    return Object.entries(boards)
      .filter(([rules, rows]) => rows.length && rules !== this.rules)
      .map(([rules, rows]) => {
        const likeliest = this.#catalog.rules[rules].colors === 10 ? "digits" : "color";
        const variant = variants?.[rules] ?? likeliest;
        return { setting: { variant, rules, hues }, rows: rows.length };
      });
  }

  /** @param {Setting} setting */
  choose(setting) {
    const { variants, rules, variant } = this.#value;
    const left = { ...variants, [rules]: variant };
    // An empty board may be on the way from rules at which rows were left behind.
    const sources = this.rows.length ? [this.setting] : this.others.map((other) => other.setting);
    const carried = sources.map((source) => this.#carried(source, setting)).find(Boolean);
    this.#slot.write({ ...this.#value, ...carried, ...setting, variants: left });
  }

  /**
   * The rows and what is being typed, moved to other rules. Null if those have rows of their own,
   * another length, or lack a peg that a row has.
   * @param {Setting} source
   * @param {Setting} setting
   */
  #carried(source, setting) {
    const [{ boards, entries }, { rules }] = [this.#value, source];
    const [from, to] = [this.#catalog.rules[rules], this.#catalog.rules[setting.rules]];
    if (boards[setting.rules]?.length || from.positions !== to.positions) {
      return null;
    }
    const [before, after] = [source, setting].map((each) => variantOf(this.#catalog, each));
    const letters = new Map([...to.letters].map((letter) => [pegKey(after, letter), letter]));
    /** @param {string} code */
    const respell = (code) =>
      code.replace(/[A-J]/g, (peg) => letters.get(pegKey(before, peg)) ?? EMPTY);
    const rows = boards[rules].map((row) => ({ ...row, guess: respell(row.guess) }));
    if (rows.some(({ guess }) => guess.includes(EMPTY))) return null;
    const { next = BLANK, edit = null } = entries?.[rules] ?? {};
    const entry = {
      next: { ...next, draft: respell(next.draft) },
      edit: edit && { ...edit, draft: respell(edit.draft) },
    };
    return {
      boards: { ...boards, [rules]: [], [setting.rules]: rows },
      entries: { ...entries, [rules]: { next: BLANK, edit: null }, [setting.rules]: entry },
    };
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
