import assert from "node:assert/strict";
import { test } from "node:test";
import { Dailies } from "../../src/codebreaker/web/static/store/results/dailies.js";
import { attempt, catalog, daily, openTab, randomness, won } from "./samples.js";

const HOUR = 3_600_000;
const dateOf = (number) => new Date(Date.UTC(2027, 2, number)).toISOString().slice(0, 10);

/** Every run of counted days, and of those the ones that nothing parts from today for good. */
function naive(games, today) {
  const first = (day) => games.find((game) => game.day === day);
  const counts = (day) => first(day)?.how === "won" && Math.abs(first(day).on - day) <= 1;
  const isOpen = (day) =>
    Math.abs(day - today) <= 1 && [undefined, "begun"].includes(first(day)?.how);
  const runs = [];
  for (let end = -9; end < 60; end += 1) {
    let length = 0;
    while (counts(end - length)) length += 1;
    const gap = Array.from({ length: today - end }, (_, index) => end + 1 + index);
    runs.push({
      length,
      isAlive: end <= today + 1 && gap.every((day) => counts(day) || isOpen(day)),
    });
  }
  const longest = (some) => Math.max(...some.map(({ length }) => length));
  return { days: longest(runs.filter(({ isAlive }) => isAlive)), longest: longest(runs) };
}

test("the streak equals a naive model's, over random days, zones and imports", () => {
  const seen = new Set();
  for (let seed = 1; seed <= 60; seed += 1) {
    const [pick, games, results, attempts] = [randomness(seed), [], [], []];
    let [time, zone] = [Date.UTC(2027, 2, 3), 0];
    for (let step = 0; step < 25; step += 1) {
      time += pick([1, 5, 20, 24, 24, 30]) * HOUR;
      zone = pick([zone, zone, zone, -11, 1, 13]);
      const today = Math.floor((time + zone * HOUR - Date.UTC(2027, 2, 0)) / (24 * HOUR));
      const day = today + pick([0, 0, 0, 0, -1, -1, 1, -2, 2]);
      const how = pick([
        "won",
        "won",
        "won",
        "won",
        "won",
        "won",
        "lost",
        "revealed",
        "begun",
        "restarted",
      ]);
      const practice =
        { revealed: ["revealed"], restarted: ["restarted"] }[how] ?? pick([[], [], ["hinted"]]);
      const fields = {
        ...daily(dateOf(day)),
        id: `${step}`,
        practice,
        started: new Date(time).toISOString(),
        date: dateOf(today),
      };
      // Each day is played once, on this device or on one whose backup comes in any order.
      if (!games.some((game) => game.day === day)) {
        games.push({ day, how, on: today });
        if (["begun", "restarted"].includes(how)) attempts.push(attempt(fields));
        else
          results[pick(["push", "unshift"])](
            won({ ...fields, status: how, revealed: how === "revealed", ended_on: dateOf(today) }),
          );
      }
      const store = openTab();
      store.results.record(results);
      for (const each of attempts) store.attempts.keep(each);
      const { days, longest } = new Dailies(store, catalog).streak(dateOf(today));
      assert.deepEqual({ days, longest }, naive(games, today), `seed ${seed}, step ${step}`);
      seen.add(days);
    }
  }
  assert.ok(seen.size > 6);
});

function streakOf(today, results, ...attempts) {
  const store = openTab();
  store.results.record(results);
  for (const each of attempts) store.attempts.keep(each);
  return new Dailies(store, catalog).streak(dateOf(today));
}
const win = (day, changes) => won({ ...daily(dateOf(day)), ended_on: dateOf(day), ...changes });

test("an unfinished day parts two runs until it is finished, which it can be for one day more", () => {
  const [wins, begun] = [[win(1), win(2), win(4)], attempt(daily(dateOf(3)))];
  assert.deepEqual(streakOf(4, wins, begun), { days: 2, longest: 2, isAtStake: true });
  assert.deepEqual(streakOf(5, wins, begun), { days: 1, longest: 2, isAtStake: false });
  assert.equal(streakOf(4, [...wins, win(3, { ended_on: dateOf(4) })]).days, 4);
  assert.equal(streakOf(6, [...wins, win(3, { ended_on: dateOf(6) })]).longest, 2);
});

test("a day that was won stays won when a round begun earlier elsewhere ends later", () => {
  const wins = [2, 3, 4, 5].map((day) => win(day, { ended: `${dateOf(day)}T12:05:00Z` }));
  const slow = { id: "slow", started: "2027-03-03T08:00:00Z" };
  const late = { ...slow, ended: "2027-03-05T13:00:00Z", ended_on: dateOf(5) };
  for (const status of ["won", "lost", "revealed"])
    assert.equal(streakOf(5, [win(3, { ...late, status }), ...wins]).days, 4);
  const lost = win(3, { ...slow, status: "lost", ended: "2027-03-03T09:00:00Z" });
  assert.equal(streakOf(5, [lost, ...wins]).days, 2);
  const overtaken = win(3, { ...slow, ended: "2027-03-03T13:00:00Z" });
  assert.equal(streakOf(3, [overtaken, { ...wins[1], status: "lost" }]).days, 1);
});

test("a day that an earlier release counted still does", () => {
  const slow = win(2, { ended: "2027-03-09T12:00:00Z", ended_on: undefined });
  const hinted = win(3, {
    id: "x",
    status: "lost",
    practice: ["hinted"],
    started: "2027-03-03T01:00:00Z",
  });
  assert.equal(streakOf(3, [win(1), slow, hinted, win(3)]).days, 3);
});
