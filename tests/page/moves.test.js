import assert from "node:assert/strict";
import { test } from "node:test";
import { readMoves, writeMoves } from "../../src/codebreaker/web/static/lib/moves.js";

const KEY = "color|4x6r|42";
const SIZE = { positions: 4, letters: "ABCDEF" };
const GUESSES = ["AAAA", "AAAA", "FEFC"];
const WRITTEN = writeMoves(KEY, GUESSES);

test("a link that was sent with the first version of the fragment opens for good", () => {
  assert.deepEqual(readMoves(KEY, SIZE, "#moves=1bwmioeel5hhdmk4x"), GUESSES);
});

test("moves come back in any letter case, and at the end of a sentence", () => {
  for (const fragment of [WRITTEN, WRITTEN.toUpperCase(), `${WRITTEN}).`, `${WRITTEN}&x=1`]) {
    assert.deepEqual(readMoves(KEY, SIZE, fragment), GUESSES);
  }
  assert.equal(readMoves(KEY, SIZE, "#result=1"), null);
});

test("equal pegs and rows do not look equal", () => {
  assert.ok(new Set(WRITTEN.slice(8, 16)).size > 4);
  assert.notEqual(WRITTEN.slice(8, 12), WRITTEN.slice(12, 16));
});

test("any cut, any changed sign, and another puzzle are noticed", () => {
  for (let at = "#moves=".length; at < WRITTEN.length; at += 1) {
    assert.deepEqual(readMoves(KEY, SIZE, WRITTEN.slice(0, at)), []);
    for (const sign of [..."abcdefghijklmnopqrstuvwxyz0123456789"].filter(
      (s) => s !== WRITTEN[at],
    )) {
      const changed = WRITTEN.slice(0, at) + sign + WRITTEN.slice(at + 1);
      assert.deepEqual(readMoves(KEY, SIZE, changed), []);
    }
  }
  assert.deepEqual(readMoves("color|4x6r|43", SIZE, WRITTEN), []);
});
