import assert from "node:assert/strict";
import { test } from "node:test";
import { percent } from "../../src/codebreaker/web/static/lib/words.js";
import { Tally } from "../../src/codebreaker/web/static/store/results/tally.js";
import { catalog, daily, revealed, won } from "./samples.js";

/** Reads the sums after each result, as an open page does. */
function tallyOf(...results) {
  const tally = new Tally(catalog);
  for (const result of results) {
    assert.ok(tally.sums.games.color);
    tally.add(result);
  }
  return tally;
}

const sums = (tally) => {
  const { rounds, wins, losses, bests } = tally.sums.games.color;
  return [rounds, wins, losses, Object.entries(bests)];
};

test("a puzzle counts once, by its earliest first attempt, in whichever order they arrive", () => {
  const early = revealed({ id: "early" });
  const late = won({ id: "late", guesses: ["FEFC"], started: "2026-03-29T21:04:00.5+00:00" });
  assert.deepEqual(sums(tallyOf(early, late)), [2, 0, 1, []]);
  assert.deepEqual(sums(tallyOf(late, early)), [2, 0, 1, []]);
  assert.equal(tallyOf(late, early).first(late), early);
});

test("practice is a round played and nothing more, however early it was", () => {
  const practice = won({
    id: "p",
    practice: ["hinted"],
    guesses: ["FEFC"],
    started: "2020-01-01T00:00:00Z",
  });
  assert.deepEqual(sums(tallyOf(practice, won(), won())), [2, 1, 0, [["4x6r", 2]]]);
});

test("giving up before any guess spends the puzzle, and is no loss", () => {
  const later = won({ id: "later", started: "2026-04-01T00:00:00Z" });
  assert.deepEqual(sums(tallyOf(revealed({ guesses: [] }), later)), [2, 0, 0, []]);
});

test("Code Breaker's best is its most points", () => {
  const shapes = (seed, points) =>
    won({ id: seed, seed, variant: "shapes", rules: "4x6u", points });
  const { bests } = tallyOf(shapes("1", 3), shapes("2", 7), shapes("3", 5)).sums.games.shapes;
  assert.deepEqual(bests, { "4x6u": 7 });
});

test("a later attempt at a daily cannot take its day from the streak, nor give it", () => {
  const day = daily("2026-03-01");
  const again = { ...day, id: "again", started: "2026-03-01T13:00:00Z" };
  assert.equal(tallyOf(revealed(again), won(day)).sums.days.size, 1);
  assert.equal(tallyOf(won(again), revealed(day)).sums.days.size, 0);
});

test("only all is 100% and only none is 0%", () => {
  const rates = [
    [1504, 1506],
    [1506, 1506],
    [1, 1506],
    [0, 3],
    [2, 3],
    [0, 0],
  ];
  assert.deepEqual(
    rates.map(([part, whole]) => percent(part, whole)),
    ["99%", "100%", "1%", "0%", "67%", "–"],
  );
});
