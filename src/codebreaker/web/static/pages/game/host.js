// What a site that hosts the game can listen for. The game sends these nowhere.
/** @import {Puzzle} from "../../lib/puzzles.js" */

/** @param {"open" | "share" | "complete"} what @param {Puzzle} puzzle */
export function tellHost(what, { variant, seed }) {
  dispatchEvent(
    new CustomEvent(`codebreaker:challenge-${what}`, { detail: { tool: variant, seed } }),
  );
}
