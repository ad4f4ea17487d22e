// Finished rounds, one key each, so that two tabs cannot overwrite each other.
/** @import {Catalog} from "../../lib/types.js" */
/** @import {Formats, Result} from "../formats.js" */
/** @import {StorageArea} from "../area.js" */
import { Signal } from "../../lib/signal.js";
import { together, trn } from "../../lib/words.js";
import { parseRecord, writeRecord } from "../records.js";
import { Tally } from "./tally.js";

const START = "result:";

/** @param {{damaged: number, newer: number}} faults */
const describeUncounted = ({ damaged, newer }) =>
  together(
    damaged &&
      trn(
        "Left in place and not counted: {count} result (damaged).",
        "Left in place and not counted: {count} results (damaged).",
        damaged,
      ),
    newer &&
      trn(
        "Left in place and not counted: {count} result (from a newer version of the game).",
        "Left in place and not counted: {count} results (from a newer version of the game).",
        newer,
      ),
  );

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
      // A merge may put another result under an id.
      if (value && !this.#tally?.results.has(value.id)) this.#tally?.add(value);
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
    const faults = { damaged: 0, newer: 0 };
    for (const name of this.#area.names(START)) {
      const { value, fault } = this.#load(name);
      if (value) this.#tally.add(value);
      else if (fault) faults[fault.cause] += 1;
    }
    const { warnings } = this.#area;
    warnings.withdraw("results");
    if (faults.damaged || faults.newer) warnings.notify("results", describeUncounted(faults));
    return this.#tally;
  }

  /** Whether they are stored. One whose id is taken is left as it is. @param {Result[]} results */
  record(results) {
    const fresh = results.filter(({ id }) => this.#area.get(START + id) === null);
    const stored = fresh.filter((result) =>
      this.#area.put(START + result.id, writeRecord(result, this.#formats.result)),
    );
    for (const result of stored) this.#tally?.add(result);
    this.changed.emit();
    return stored.length === fresh.length;
  }
}
