import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../src/codebreaker/web/static/lib/draft.js";

const SIZE = { positions: 4, letters: "ABCDEF" };
/** The pegs, with the active position in brackets. */
const shown = ({ pegs, active }) =>
  pegs.map((letter, index) => (index === active ? `[${letter}]` : letter)).join("");

function typed(letters, { appends = false, from = 0 } = {}) {
  const draft = new Draft(SIZE, appends);
  if (from) draft.pick(from);
  for (const letter of letters) draft.put(letter, draft.active);
  return draft;
}

test("colors are typed over from left to right, and the last position leads back to a gap", () => {
  assert.equal(shown(typed("ABCDE")), "ABC[E]");
  assert.equal(shown(typed("AB", { from: 2 })), "[_]_AB");
});

test("shapes fill the gaps from wherever the player began", () => {
  assert.equal(shown(typed("ABC", { appends: true, from: 2 })), "C[_]AB");
});

test("a full row of shapes takes another only at a position that was picked", () => {
  const draft = typed("ABCD", { appends: true });
  assert.deepEqual([draft.obstacleTo("A"), draft.obstacleTo("E")], ["used", "full"]);
  draft.pick(1);
  assert.equal(draft.obstacleTo("E"), null);
});

test("the shape that was added last is erased first, wherever it has been moved", () => {
  const draft = typed("ABC", { appends: true });
  draft.swap(2, 0);
  draft.eraseLast();
  assert.equal(shown(draft), "[_]BA_");
  draft.eraseLast();
  assert.equal(shown(draft), "_[_]A_");
});

test("a shape that is dropped a second time moves", () => {
  const draft = typed("AB", { appends: true });
  draft.put("A", 3);
  assert.equal(shown(draft), "[_]B_A");
});

test("a peg cannot be shifted off the row", () => {
  const draft = typed("ABCD");
  draft.shift(1);
  assert.equal(shown(draft), "ABC[D]");
});

test("a stored draft keeps only the pegs that this size has", () => {
  const draft = typed("");
  draft.fill("AH_BCC");
  assert.equal(shown(draft), "A[_]_B");
});
