import assert from "node:assert/strict";
import { test } from "node:test";
import {
  FACT,
  GUESS,
  HintSteps,
  SURVEY,
} from "../../src/codebreaker/web/static/pages/game/hint-steps.js";

const hint = (changes) => ({ text: "", rows: [], given: [], guess: null, ...changes });

test("quick presses are each owed a step, and the suggested guess is the last", () => {
  const steps = new HintSteps();
  steps.moveOn(1);
  assert.deepEqual(
    [1, 2, 3, 4].map(() => steps.press() !== null),
    [true, false, false, false],
  );
  steps.answer(hint());
  steps.answer(hint({ given: ["a fact"] }));
  assert.deepEqual([steps.phase, steps.told.step], ["asking", GUESS]);
  steps.answer(hint({ guess: "AABC" }));
  assert.deepEqual([steps.phase, steps.told.step, steps.told.given], ["idle", SURVEY, ["a fact"]]);
});

test("a press while the coach is away asks for the same step again", () => {
  const steps = new HintSteps();
  steps.moveOn(1);
  const first = steps.press();
  steps.stall();
  assert.equal(steps.phase, "stalled");
  assert.deepEqual(
    [steps.press(), first].map((run) => steps.isCurrent(run)),
    [true, false],
  );
  steps.answer(hint());
  assert.deepEqual([steps.phase, steps.told.step], ["idle", FACT]);
});

test("on an empty board only the count is free, and a guess comes next", () => {
  const steps = new HintSteps();
  assert.ok(steps.isNextFree && steps.press());
  assert.equal(steps.isNextFree, false);
  steps.answer(hint());
  assert.deepEqual([steps.isNextFree, steps.told.step], [false, GUESS]);
});

test("a guess makes late answers unwanted and starts the steps again, with the facts kept", () => {
  const steps = new HintSteps();
  steps.restore({ rows: 1, step: GUESS, given: ["a fact"] });
  const run = steps.press(FACT);
  steps.moveOn(2);
  assert.deepEqual(
    [steps.isCurrent(run), steps.told.step, steps.told.given],
    [false, SURVEY, ["a fact"]],
  );
});
