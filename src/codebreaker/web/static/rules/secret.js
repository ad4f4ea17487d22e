// From a seed to its secret. game/seed.py and game/puzzle.py are the originals.
/** @import {Puzzle} from "../lib/puzzles.js" */
/** @import {Size} from "../lib/types.js" */
import { puzzleKey } from "../lib/puzzles.js";

/** The normal form of a seed in plain ASCII. Null for any other, which Python must read. @param {string} text */
export function normalSeed(text) {
  const seed = text.toLowerCase().split(" ").filter(Boolean).join(" ");
  return /^[ -~]{1,999}$/.test(text) && seed && seed.length <= 64 ? seed : null;
}

/** It needs WebCrypto, which a page on plain http lacks. @param {Puzzle} puzzle @param {Size} size */
export async function secretOf(puzzle, { positions, colors, repeats, letters }) {
  const name = new TextEncoder().encode(`codebreaker/1|${puzzleKey(puzzle)}`);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", name));
  const choices = Array.from({ length: positions }, (_, used) => colors - (repeats ? 0 : used));
  let codes = choices.reduce((product, each) => product * each);
  let index = digest.reduce((rest, byte) => (256 * rest + byte) % codes, 0);
  let secret = "";
  for (const choice of choices) {
    codes /= choice;
    const free = [...letters].filter((letter) => repeats || !secret.includes(letter));
    secret += free[Math.floor(index / codes)];
    index %= codes;
  }
  return secret;
}
