// Finished rounds, one key each, so that two tabs cannot overwrite each other.
/** @import {Catalog} from "../../lib/types.js" */
/** @import {Formats, Result} from "../formats.js" */
/** @import {StorageArea} from "../area.js" */
import { Signal } from "../../lib/signal.js";
import { count } from "../../lib/words.js";
import { NEWER, parseRecord, writeRecord } from "../records.js";
import { Tally } from "./tally.js";

const START = "result:";

export class Results {
  changed = new Signal();
  /** @type {Tally | null} */
  #tally = null;
  #area;
  #formats;
  #catalog;

  /** @param {StorageArea} area @param {Formats} formats @param {Catalog} catalog */
  constructor(area, formats, catalog) {
    this.#area = area;
    this.#formats = formats;
    this.#catalog = catalog;
    // An import or an erasure in another tab is thousands of events, so they are announced together.
    let pending = 0;
    area.watch(START, (name) => {
      const value = name && this.#load(name).value;
      if (value) this.#tally?.add(value);
      else this.#tally = null;
      clearTimeout(pending);
      pending = setTimeout(() => this.changed.emit(), 50);
    });
  }

  /** @param {string} name */
  #load(name) {
    return parseRecord(this.#area.get(name), this.#formats.result);
  }

  /** @param {string} id @returns {Result | null} */
  read(id) {
    return this.#load(START + id).value;
  }

  /** Every readable result, summed. Storage is read once, and followed from then on. */
  get tally() {
    if (this.#tally) return this.#tally;
    this.#tally = new Tally(this.#catalog);
    const faults = [];
    for (const name of this.#area.names(START)) {
      const { value, fault } = this.#load(name);
      if (value) this.#tally.add(value);
      else if (fault) faults.push(fault === NEWER ? NEWER : "damaged");
    }
    const { warnings } = this.#area;
    warnings.withdraw("results");
    if (faults.length) {
      const [left, causes] = [count(faults.length, "result"), [...new Set(faults)].join(", or ")];
      warnings.notify("results", `Left in place and not counted: ${left} (${causes}).`);
    }
    return this.#tally;
  }

  /** @param {Result[]} results @param {number[]} others The sizes of what is to be stored with them. */
  lacksRoomFor(results, others) {
    const sizes = results.map((result) => `${START}${result.id}${JSON.stringify(result)}`.length);
    return this.#area.lacksRoomFor([...sizes, ...others]);
  }

  /**
   * Stores those whose ids are new, all or none.
   * @param {Result[]} results
   * @returns {{added: number, blocked: number} | null} Null if storage refused. `blocked` counts
   *   those whose place is held by something unreadable.
   */
  record(results) {
    /** @type {Result[]} */
    const added = [];
    let blocked = 0;
    for (const result of results) {
      const { value, fault } = this.#load(START + result.id);
      if (fault) blocked += 1;
      if (value || fault) continue;
      if (!this.#area.put(START + result.id, writeRecord(result, this.#formats.result))) {
        for (const { id } of added) this.#area.remove(START + id);
        return null;
      }
      added.push(result);
    }
    for (const result of added) this.#tally?.add(result);
    this.changed.emit();
    return { added: added.length, blocked };
  }
}
