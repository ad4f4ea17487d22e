// What a site that hosts the game can listen for. The game sends these to no server.
/** @import {Puzzle} from "../../lib/puzzles.js" */

/** @param {"open" | "share" | "complete"} what @param {Puzzle} puzzle */
export function tellHost(what, { variant, seed }) {
  const [type, detail] = [`codebreaker:challenge-${what}`, { tool: variant, seed }];
  dispatchEvent(new CustomEvent(type, { detail }));
  // Whoever frames the game may know this much: it is no more than the puzzle's link holds.
  if (parent !== window) parent.postMessage({ type, detail }, "*");
}
