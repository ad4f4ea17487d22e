import assert from "node:assert/strict";
import { test } from "node:test";
import {
  explainFirstClue,
  latest,
  whyPractice,
} from "../../src/codebreaker/web/static/pages/game/commentary.js";
import { view } from "./samples.js";

const WHICH = " The pins don’t say which.";

test("the first clue is explained for its own guess", () => {
  for (const [guess, meaning] of Object.entries({
    AABD: "No pins, so the code has no Amber, Blue or Daffodil.",
    FFFF: "So the code has Fuchsia in 2 spots. The pins don’t say where.",
    FEAA: `Black pins: 2 pegs are in the right spot.${WHICH}`,
    CAAA: "White pin: 1 peg belongs elsewhere. The pin doesn’t say which.",
    EFCF: "White pins: 4 pegs belong elsewhere.",
    FCEA: `Black pin: 1 peg is in the right spot. White pins: 2 pegs belong elsewhere.${WHICH}`,
  })) {
    assert.equal(explainFirstClue(view([guess])), meaning);
  }
});

test("the code is told at the end and no sooner", () => {
  assert.equal(latest(view(["ECFF"])), "Guess 1: 1 exact, 3 misplaced. 11 left.");
  assert.equal(
    latest(view(Array(12).fill("AAAA"))),
    "Guess 12: 0 exact, 0 misplaced. That was the last. The code was Fuchsia, Emerald, Fuchsia, Chili.",
  );
});

test("Bulls and Cows calls a clue that", () => {
  const digits = view(["ACBE"], { variant: "digits", rules: "4x10u" }, "ABCD");
  assert.equal(latest(digits), "Guess 1: 1 bull, 2 cows. 11 left.");
  assert.equal(
    explainFirstClue(digits),
    `Black pin: 1 digit is in the right spot. White pins: 2 digits belong elsewhere.${WHICH}`,
  );
});

test("a reason for practice that a later release adds is still told", () => {
  assert.equal(
    whyPractice({ practice: ["timed", "hinted"] }),
    "it is marked timed · you took a hint",
  );
});
