import assert from "node:assert/strict";
import { test } from "node:test";
import {
  isAnswer,
  isOwn,
  linksOf,
  outcome,
  resultText,
  scoreOf,
} from "../../src/codebreaker/web/static/pages/game/challenges.js";
import { catalog, daily, view } from "./samples.js";

const LOST = Array(12).fill("CCDD");
const WON_IN_2 = ["AABB", "FEFC"];
const link = (fields) => ({ claim: null, against: null, is_lost: false, ...fields });
const text = (ended) => resultText(ended, catalog.rules[ended.round.rules]).split("\n");

test("a solved first attempt shares its score and its clues alone", () => {
  const won = view(["AABB", "ECFF", "FEFC"]);
  assert.equal(linksOf(won).link, "color?seed=42&claim=3&rules=4x6r");
  const heading = ["Color Codebreaker 3/12", "4 of 6 colors, repeats · seed 42"];
  assert.deepEqual(text(won), [...heading, "▫️▫️▫️▫️", "🟢🟡🟡🟡", "🟢🟢🟢🟢"]);
});

test("the text names a daily by its date, and shapes by the seed alone", () => {
  assert.deepEqual(text(view(["FEFC"], daily("2026-03-08"))), [
    "Codebreaker daily 1/12",
    "8 Mar 2026",
    "🟢🟢🟢🟢",
  ]);
  const shapes = view(["DFEB"], { variant: "shapes", rules: "4x6u" }, "DFEB");
  assert.deepEqual(text(shapes).slice(0, 2), ["Code Breaker 1/8", "seed 42"]);
});

test("a loss has a result to send, and practice only the puzzle", () => {
  const [lost, practice] = [view(LOST), view(WON_IN_2, { practice: ["resumed"], claim: 2 })];
  assert.deepEqual([scoreOf(lost), scoreOf(practice)], ["X/12", ""]);
  assert.deepEqual(
    [lost, practice].map((each) => linksOf(each).link),
    Array(2).fill("color?seed=42&rules=4x6r"),
  );
  assert.equal(linksOf(lost).reply, "color?seed=42&lost=1&rules=4x6r");
  assert.equal(linksOf(practice).reply, undefined);
  assert.match(linksOf(practice).about, /resumed/);
});

test("giving up on a challenge can be sent back", () => {
  const givenUp = view(["AABB"], { revealed: true, practice: ["revealed"], claim: 2 });
  assert.equal(linksOf(givenUp).reply, "color?seed=42&against=2&rules=4x6r");
});

test("a reply says who won wherever it is opened", () => {
  for (const [guesses, claim, toChallenger, toAnyone] of [
    [["FEFC"], 1, "Your friend wins by 1, with 1 guess.", "took 1, and wins by 1."],
    [["CCDD", "FEFC"], 2, "A tie, at 2 guesses each.", "took 2 too, so it is a tie."],
    [
      ["CCDD", "EEFF", "FEFC"],
      3,
      "You win by 1: your friend took 3 guesses.",
      "took 3, so the challenger wins by 1.",
    ],
    [
      LOST,
      null,
      "You win, with 2 guesses: your friend did not solve it.",
      "did not solve it, so the challenger wins.",
    ],
  ]) {
    const [reply, counts] = [
      link({ claim, against: 2 }),
      `${claim ? `claim=${claim}&` : ""}against=2`,
    ];
    assert.equal(linksOf(view(guesses, { claim: 2 })).reply, `color?seed=42&${counts}&rules=4x6r`);
    assert.equal(outcome(reply, view(WON_IN_2)), toChallenger);
    assert.equal(
      outcome(reply, view([])),
      `This answers a challenge of 2 guesses. Your friend ${toAnyone}`,
    );
    assert.deepEqual([isAnswer(reply, view(WON_IN_2)), isAnswer(reply, view([]))], [true, false]);
  }
});

test("a loss that answers no claim is told too", () => {
  const lost = link({ is_lost: true });
  assert.equal(outcome(lost, view([])), "Your friend did not solve it.");
  assert.match(outcome(lost, view(WON_IN_2)), /^You win, with 2 guesses/);
  assert.deepEqual([isOwn(lost, view(LOST)), isOwn(lost, view(WON_IN_2))], [true, false]);
});

test("a player's own challenge is known as that, but not the one that they tied with", () => {
  const own = [null, 5, 2].map((claim) => isOwn(link({ claim: 2 }), view(WON_IN_2, { claim })));
  assert.deepEqual(own, [true, true, false]);
});

test("the maker of a code is told how a friend did", () => {
  const [made, code] = [
    view([], { practice: ["made"] }),
    "It was Fuchsia, Emerald, Fuchsia, Chili.",
  ];
  assert.equal(
    outcome(link({ claim: 4 }), made, "FEFC"),
    `A friend broke your code in 4 guesses. ${code}`,
  );
  assert.equal(
    outcome(link({ is_lost: true }), made, "FEFC"),
    `Your code held: your friend did not solve it. ${code}`,
  );
  assert.equal(outcome(link({}), made, "FEFC"), "");
});
