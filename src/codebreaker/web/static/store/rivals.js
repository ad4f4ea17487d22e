// The moves that friends' links have brought, kept until their puzzle has ended here and after.
/** @import {Puzzle} from "../lib/puzzles.js" */
/** @import {StorageArea} from "./area.js" */
/** @import {Formats} from "./formats.js" */
import { puzzleKey } from "../lib/puzzles.js";
import { Slot } from "./slot.js";

/**
 * A puzzle keeps those that came last.
 * @param {StorageArea} area
 * @param {Formats} formats
 * @returns {(puzzle: Puzzle | string) => Slot<{guesses: string[]}>} By a puzzle, or by its key.
 */
export function openRivals(area, formats) {
  const slots = new Map();
  return (puzzle) => {
    const name = `rival:${typeof puzzle === "string" ? puzzle : puzzleKey(puzzle)}`;
    if (!slots.has(name)) slots.set(name, new Slot(area, name, formats.rival, "friend"));
    return slots.get(name);
  };
}
