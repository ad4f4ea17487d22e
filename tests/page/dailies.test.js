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
      won(on(13, { date: day(11) })),
      won(on(14, { practice: ["hinted"] })),
      revealed(on(15, { guesses: [] })),
    ],
    attempt(on(16)),
    attempt(on(18, { guesses: [], practice: ["restarted"] })),
    attempt(on(17, { guesses: [] })),
    attempt(on(10, { id: "replay", practice: ["restarted"] })),
  );
  const days = [10, 11, 12, 13, 14, 15, 16, 17, 18].map((number) => dailies.on(day(number)));
  assert.deepEqual(
    days.map((each) => `${each.state}: ${describeDay(each)}`),
    [
      "won: Solved in 2",
      "lost: Lost",
      "late: Solved in 2, played later",
      "late: Solved in 2, played early",
      "won: Solved in 2, with hints",
      "practice: Not solved",
      "unfinished: 1 guess so far",
      "open: Not played",
      "practice: Restarted, as practice",
    ],
  );
});

test("a day from the archive joins no runs, and stays out of the daily's chart", () => {
  const dailies = dailiesOf([...wins(15, 14, 10, 12, 11), won(on(13, { date: day(15) }))]);
  const [{ sums }, { days, longest }] = [dailies, dailies.streak(day(15))];
  assert.deepEqual([days, longest], [2, 3]);
  assert.deepEqual([sums.daily.chart[2], sums.games.color.chart[2]], [5, 6]);
});

test("a loss parts two runs, and no wins make no run", () => {
  assert.equal(dailiesOf([...wins(10, 12), revealed(on(11))]).sums.longestRun, 1);
  assert.equal(dailiesOf([revealed(on(11))]).sums.longestRun, 0);
});
