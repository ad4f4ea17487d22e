// What a site that hosts the game can listen for. The game sends these to no server.
/** @import {Puzzle} from "../lib/puzzles.js" */

/** @param {string} name @param {object} detail No more than a puzzle's link holds, and how it ended. */
export function tellHost(name, detail) {
  const type = `codebreaker:${name}`;
  dispatchEvent(new CustomEvent(type, { detail }));
  if (parent !== window) parent.postMessage({ type, detail }, "*");
}

/** @param {"open" | "share" | "complete"} what @param {Puzzle} puzzle */
export const tellOfChallenge = (what, { variant, seed }) =>
  tellHost(`challenge-${what}`, { tool: variant, seed });
