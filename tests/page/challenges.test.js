import assert from "node:assert/strict";
import { test } from "node:test";
import { HINTED, UNSOLVED } from "../../src/codebreaker/web/static/lib/scores.js";
import {
  aboutLink,
  ownResult,
  resultText,
} from "../../src/codebreaker/web/static/pages/game/challenges.js";
import { catalog, daily, openTab, view } from "./samples.js";

const text = (ended, score = 1) =>
  resultText(ended, catalog.rules[ended.round.rules], score).split("\n");

test("a solved first attempt shares its score and its clues alone", () => {
  const heading = ["Color Codebreaker 3/12", "4 of 6 colors, repeats · seed 42"];
  const pins = ["▫️▫️▫️▫️", "🟢🟡🟡🟡", "🟢🟢🟢🟢"];
  assert.deepEqual(text(view(["AABB", "ECFF", "FEFC"])), [...heading, ...pins]);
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

test("a win with hints says so, and a loss has no count", () => {
  assert.equal(text(view(["FEFC"]), HINTED)[0], "Color Codebreaker 1/12, with hints");
  assert.equal(text(view(Array(12).fill("CCDD")), UNSOLVED)[0], "Color Codebreaker X/12");
});

test("a first attempt is the result, with hints or given up, and other practice is none", () => {
  const tab = openTab();
  const score = (guesses, changes) => tab.player.scoreOf(ownResult(tab, view(guesses, changes)));
  assert.equal(score(["AABB", "FEFC"]), 2);
  assert.equal(score(["AABB"]), 0);
  assert.equal(score(["FEFC"], { practice: ["hinted"] }), HINTED);
  assert.equal(score(["AABB"], { revealed: true, practice: ["hinted", "revealed"] }), UNSOLVED);
  for (const reason of ["restarted", "resumed", "repeated", "retried", "made"])
    assert.equal(score(["FEFC"], { practice: [reason] }), 0);
  assert.match(aboutLink(view(["FEFC"], { practice: ["resumed"] }), 0, false), /resumed/);
});
