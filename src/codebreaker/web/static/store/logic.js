// Logic puzzles, one key each, and the level that their results point to.
/** @import {Written} from "../lib/types.js" */
/** @import {Formats, Logic} from "./formats.js" */
/** @import {StorageArea} from "./area.js" */
import { parseRecord } from "./records.js";
import { Slots } from "./slot.js";

const START = "logic:";
/** So many hints and wrong answers together say that a puzzle was too hard. */
const STRUGGLE = 4;

/** @param {Written} puzzle */
export const logicKey = ({ variant, rules, written }) => `${variant}|${rules}|${written}`;

/** Solved with no hint and no wrong answer. @param {Logic} record */
export const isClean = ({ status, hints, slips }) => status === "solved" && !hints && !slips;

/**
 * Up after two clean puzzles in a row, and down after a struggle. The day's puzzle has no say,
 * since its level was not chosen.
 * @param {Logic[]} records The latest first.
 * @param {number} highest
 */
export function levelAfter(records, highest) {
  let [level, run] = [1, 0];
  for (const record of records.filter(({ day, ended }) => ended && !day).reverse()) {
    if (isClean(record)) {
      if (record.level >= level) run = record.level > level ? 1 : run + 1;
      level = Math.max(level, record.level);
      if (run === 2) [level, run] = [level + 1, 0];
    } else if (record.level <= level) {
      run = 0;
      if (record.status === "revealed" || record.hints + record.slips >= STRUGGLE) level -= 1;
    }
    level = Math.max(1, Math.min(level, highest));
  }
  return level;
}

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
    const { variant, rules, written, level, day, status, hints, slips, started, ended } = record;
    const result = { variant, rules, written, level, day, status, hints, slips, started, ended };
    return this.slot(record).write(ended ? result : record);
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
