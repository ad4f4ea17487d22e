// A stored copy of a tally's answers, so that Home and Progress need not read every result.
// A result never changes under its id, so a summary is right for as long as the same ids are stored.
/** @import {Puzzle} from "../../lib/puzzles.js" */
/** @import {Catalog} from "../../lib/types.js" */
/** @import {Result} from "../formats.js" */
/** @import {StoredSums} from "./sums.js" */
import { hash } from "../../lib/hash.js";
import { puzzleKey } from "../../lib/puzzles.js";
import { Sums } from "./sums.js";
import { Tally } from "./tally.js";

/**
 * `stamp` is the sum of the ids' hashes. `puzzles` has a hash of each result's puzzle, in the order
 * of those hashes, which sort many times faster than the ids do.
 * @typedef {{stamp: number, sums: StoredSums, latest: string[], followed: string[],
 *   puzzles: number[]}} StoredSummary
 */

/** @param {Uint32Array} hashes */
const stampOf = (hashes) => hashes.reduce((sum, each) => sum + each, 0);

/** Six digits, to save room. A clash only costs the reading of one more result. @param {Puzzle} puzzle */
const hashOfPuzzle = (puzzle) => hash(puzzleKey(puzzle)) % 1_000_000;

/** @param {number} value @param {number[] | Uint32Array} list */
function placesOf(value, list) {
  const places = [];
  for (let at = list.indexOf(value); at >= 0; at = list.indexOf(value, at + 1)) places.push(at);
  return places;
}

/** @param {Tally} tally @returns {StoredSummary} */
export function summarize({ results, sums, latest, followed }) {
  const pairs = [...results].map(([id, result]) => [hash(id), hashOfPuzzle(result)]);
  pairs.sort(([one], [other]) => one - other);
  return {
    stamp: stampOf(Uint32Array.from(pairs, ([id]) => id)),
    sums,
    latest: latest.map(({ id }) => id),
    followed,
    puzzles: pairs.map(([, puzzle]) => puzzle),
  };
}

/** It answers as a `Tally` does, and reads only the results that it is asked about. */
export class Summary {
  /** Of the ids, as they are listed. */
  #hashes;
  #sorted;
  #stored;
  #parts;

  /**
   * @param {StoredSummary} stored
   * @param {{catalog: Catalog, ids: string[], read: (id: string) => Result | null}} parts
   */
  constructor(stored, parts) {
    this.#stored = stored;
    this.#parts = parts;
    this.#hashes = new Uint32Array(parts.ids.map(hash));
    this.#sorted = this.#hashes.slice().sort();
    this.sums = new Sums(parts.catalog, stored.sums);
    this.followed = stored.followed;
  }

  /** Whether it was made from the ids that are stored now. */
  get isCurrent() {
    const { puzzles, stamp } = this.#stored;
    return puzzles.length === this.#hashes.length && stamp === stampOf(this.#hashes);
  }

  /** @param {string[]} ids */
  #read(ids) {
    return ids.map(this.#parts.read).filter((result) => result !== null);
  }

  /** A tally that has all of this puzzle's results, and hardly any others. @param {Puzzle} puzzle */
  #around(puzzle) {
    const tally = new Tally(this.#parts.catalog);
    const ids = placesOf(hashOfPuzzle(puzzle), this.#stored.puzzles)
      .flatMap((rank) => placesOf(this.#sorted[rank], this.#hashes))
      .map((place) => this.#parts.ids[place]);
    for (const result of this.#read(ids)) tally.add(result);
    return tally;
  }

  get latest() {
    return this.#read(this.#stored.latest);
  }

  /** @param {Puzzle} puzzle */
  of(puzzle) {
    return this.#around(puzzle).of(puzzle);
  }

  /** @param {Puzzle} puzzle */
  first(puzzle) {
    return this.#around(puzzle).first(puzzle);
  }
}
