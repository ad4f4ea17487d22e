import assert from "node:assert/strict";
import { test } from "node:test";
import { Dailies } from "../../src/codebreaker/web/static/store/results/dailies.js";
import { describeDay } from "../../src/codebreaker/web/static/ui/day.js";
import { attempt, catalog, daily, openTab, revealed, won } from "./samples.js";

const day = (number) => `2026-03-${number}`;
const on = (number, changes = {}) => ({ ...daily(day(number)), ...changes });
const wins = (...numbers) => numbers.map((number) => won(on(number)));

function dailiesOf(results, ...attempts) {
  const store = openTab();
  store.results.record(results);
  for (const each of attempts) store.attempts.keep(each);
  return Object.assign(new Dailies(store, catalog), { sums: store.results.tally.sums });
}

test("each day says how it went", () => {
  const dailies = dailiesOf(
    [
      won(on(10)),
      revealed(on(11)),
      won(on(12, { date: day(20) })),
      won(on(13, { date: day(12) })),
      won(on(14, { practice: ["hinted"] })),
      revealed(on(15, { guesses: [] })),
    ],
    attempt(on(16)),
    attempt(on(17, { guesses: [] })),
    attempt(on(10, { id: "replay", practice: ["restarted"] })),
  );
  const days = [10, 11, 12, 13, 14, 15, 16, 17].map((number) => dailies.on(day(number)));
  assert.deepEqual(
    days.map((each) => `${each.state}: ${describeDay(each)}`),
    [
      "won: Solved in 2",
      "lost: Lost",
      "late: Solved in 2, played later",
      "late: Solved in 2, played early",
      "practice: Solved in 2, as practice",
      "practice: Not solved",
      "unfinished: 1 guess so far",
      "open: Not played",
    ],
  );
});

test("a day from the archive joins no runs, and stays out of the daily's chart", () => {
  const { sums } = dailiesOf([...wins(15, 14, 10, 12, 11), won(on(13, { date: day(15) }))]);
  assert.deepEqual([sums.streak(day(15)), sums.longestStreak], [2, 3]);
  assert.deepEqual([sums.daily.chart[2], sums.games.color.chart[2]], [5, 6]);
});

test("a loss parts two runs, and no wins make no run", () => {
  assert.equal(dailiesOf([...wins(10, 12), revealed(on(11))]).sums.longestStreak, 1);
  assert.equal(dailiesOf([revealed(on(11))]).sums.longestStreak, 0);
});

test("a streak lives while today's first attempt can still be won, and ends at a hint", () => {
  const streakWith = (changes) => dailiesOf(wins(10, 11), attempt(on(12, changes))).streak(day(12));
  assert.deepEqual(streakWith({ guesses: [] }), { days: 2, isAtStake: false });
  assert.deepEqual(streakWith({}), { days: 2, isAtStake: false });
  assert.equal(streakWith({ practice: ["hinted"] }).days, 0);
  assert.equal(streakWith({ date: day(11) }).days, 0);
});

test("yesterday's game keeps a streak at stake only if it was begun on its day", () => {
  const streakWith = (results, changes) =>
    dailiesOf(results, attempt(on(12, changes))).streak(day(13));
  assert.deepEqual(streakWith(wins(10, 11), {}), { days: 2, isAtStake: true });
  assert.deepEqual(streakWith(wins(10, 11, 13), {}), { days: 3, isAtStake: true });
  assert.deepEqual(streakWith(wins(10, 11), { date: day(13) }), { days: 0, isAtStake: false });
});
