// The moves that friends' links have brought, kept until their puzzle has ended here and after.
/** @import {Puzzle} from "../lib/puzzles.js" */
/** @import {Formats} from "./formats.js" */
/** @import {StorageArea} from "./area.js" */
import { puzzleKey } from "../lib/puzzles.js";
import { Slot } from "./slot.js";

const MOST_KEPT = 50;

export class Rivals {
  /** @type {Slot<{games: {puzzle: string, guesses: string[]}[]}>} */
  #slot;

  /** @param {StorageArea} area @param {Formats} formats */
  constructor(area, formats) {
    this.#slot = new Slot(area, "rivals", formats.rivals, "The list of friends’ moves");
  }

  /** @param {Puzzle} puzzle */
  of(puzzle) {
    const games = this.#slot.read()?.games ?? [];
    return games.find((game) => game.puzzle === puzzleKey(puzzle))?.guesses ?? null;
  }

  /** A puzzle keeps those that came last. @param {Puzzle} puzzle @param {string[]} guesses */
  keep(puzzle, guesses) {
    const others = this.#slot.read()?.games.filter((game) => game.puzzle !== puzzleKey(puzzle));
    const games = [{ puzzle: puzzleKey(puzzle), guesses }, ...(others ?? [])];
    this.#slot.write({ games: games.slice(0, MOST_KEPT) });
  }
}
