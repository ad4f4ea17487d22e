import assert from "node:assert/strict";
import { test } from "node:test";
import { levelAfter } from "../../src/codebreaker/web/static/store/logic.js";

const ended = (level, changes) => ({
  level,
  status: "solved",
  hints: 0,
  slips: 0,
  day: null,
  ended: "2026-03-29T12:00:00Z",
  ...changes,
});
const after = (...records) => levelAfter(records.reverse(), 5);

test("two clean puzzles in a row raise the level, up to the last", () => {
  assert.equal(after(), 1);
  assert.equal(after(ended(1)), 1);
  assert.equal(after(ended(1), ended(1)), 2);
  assert.equal(after(ended(1), ended(1, { hints: 1 }), ended(1)), 1);
  assert.equal(after(ended(5), ended(5), ended(5)), 5);
});

test("a clean puzzle at a chosen level brings the player there, and easier ones add nothing", () => {
  assert.equal(after(ended(4)), 4);
  assert.equal(after(ended(4), ended(1), ended(1)), 4);
});

test("a struggle lowers the level, unless the puzzle was above it or was the day's", () => {
  assert.equal(after(ended(3), ended(3, { status: "revealed" })), 2);
  assert.equal(after(ended(3), ended(3, { hints: 3, slips: 1 })), 2);
  assert.equal(after(ended(3), ended(5, { status: "revealed" })), 3);
  assert.equal(after(ended(3), ended(1, { status: "revealed", day: "2026-03-29" })), 3);
  assert.equal(after(ended(1, { status: "revealed" })), 1);
});
