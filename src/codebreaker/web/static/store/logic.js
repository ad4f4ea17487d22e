// Logic puzzles, one key each.
/** @import {Written} from "../lib/types.js" */
/** @import {Formats, Logic} from "./formats.js" */
/** @import {StorageArea} from "./area.js" */
import { parseRecord } from "./records.js";
import { Slots } from "./slot.js";

const START = "logic:";

/** @param {Written} puzzle */
export const logicKey = ({ variant, rules, written }) => `${variant}|${rules}|${written}`;

/** Solved with no hint and no wrong answer. @param {Logic} record */
export const isClean = ({ status, hints, slips }) => status === "solved" && !hints && !slips;

export class LogicPuzzles {
  #area;
  #format;
  /** @type {Slots<Logic>} */
  #slots;

  /** @param {StorageArea} area @param {Formats} formats */
  constructor(area, formats) {
    this.#area = area;
    this.#format = formats.logic;
    this.#slots = new Slots(area, START, formats.logic, "puzzle");
  }

  /** @param {Written} puzzle */
  slot(puzzle) {
    return this.#slots.at(logicKey(puzzle));
  }

  /** The readable ones, the latest first. @returns {Logic[]} */
  all() {
    const time = (/** @type {Logic} */ { ended, started }) => Date.parse(ended ?? started);
    return this.#area
      .names(START)
      .flatMap((name) => parseRecord(this.#area.get(name), this.#format).value ?? [])
      .sort((one, other) => time(other) - time(one));
  }

  /** How the puzzle of that day stands, if it was begun. @param {string} day */
  statusOn(day) {
    return this.all().find((record) => record.day === day)?.status;
  }

  /** Whether it was stored. An ended puzzle keeps only its result. @param {Logic} record */
  keep(record) {
    const { variant, rules, written, level, difficulty, day } = record;
    const { status, hints, slips, started, ended } = record;
    const puzzle = { variant, rules, written, level, difficulty, day };
    return this.slot(record).write(
      ended ? { ...puzzle, status, hints, slips, started, ended } : record,
    );
  }

  /** Tells of changes in other tabs. @param {() => void} listener */
  watch(listener) {
    let pending = 0;
    this.#area.watch(START, () => {
      clearTimeout(pending);
      pending = setTimeout(listener, 30);
    });
  }
}
