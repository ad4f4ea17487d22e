// The accuracy and the mistakes of the latest first attempts. Python can work them out again from
// the results, so they are kept apart from those, and whatever is unreadable is simply replaced.
/** @import {Skill, Slip} from "../../lib/types.js" */
/** @import {Formats} from "../formats.js" */
/** @import {Results} from "./results.js" */
/** @import {StorageArea} from "../area.js" */
import { Signal } from "../../lib/signal.js";
import { hundredths } from "../../lib/words.js";
import { parseRecord, writeRecord } from "../records.js";

/** @typedef {{id: string, percent: number, proven: boolean, mistakes: Slip[]}} Judged A result's figures. */

const NAME = "skill";

export class Skills {
  changed = new Signal();
  /** @type {Judged[]} What this page has found, which lasts as long as it does even if storage is full. */
  #found = [];
  #area;
  #format;
  #results;

  /** @param {StorageArea} area @param {Formats} formats @param {Results} results */
  constructor(area, formats, results) {
    this.#area = area;
    this.#format = formats.skill;
    this.#results = results;
    area.watch(NAME, () => {
      this.#found = [];
      this.changed.emit();
    });
  }

  /** Of the results that are followed, the latest first: those with figures, and the ids of the rest. */
  read() {
    /** @type {Judged[]} */
    const stored = parseRecord(this.#area.get(NAME), this.#format).value?.games ?? [];
    const known = new Map([...stored, ...this.#found].map((game) => [game.id, game]));
    const { followed } = this.#results.tally;
    return {
      games: followed.flatMap((id) => known.get(id) ?? []),
      missing: followed.filter((id) => !known.has(id)),
    };
  }

  /** Does nothing for a result that is not followed: practice, or one erased meanwhile. @param {string} id @param {Skill} skill */
  keep(id, { accuracy, proven, mistakes }) {
    const { games, missing } = this.read();
    if (!missing.includes(id)) return;
    this.#found = [...games, { id, percent: hundredths(accuracy), proven, mistakes }];
    this.#area.putIfRoom(NAME, writeRecord({ games: this.#found }, this.#format));
    this.changed.emit();
  }
}
