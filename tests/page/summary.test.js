import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { WORTH_A_SUMMARY } from "../../src/codebreaker/web/static/store/results/results.js";
import { Summary } from "../../src/codebreaker/web/static/store/results/summary.js";
import { daily, openTab, revealed, round, won } from "./samples.js";

const KEY = "codebreaker:summary";
const PLAIN = Array.from({ length: WORTH_A_SUMMARY }, (_, at) =>
  won({ id: `${at}`, seed: `${at}` }),
);
const MANY = [
  ...PLAIN,
  won({ id: "again", seed: "7", practice: ["restarted"], ended: "2026-04-01T00:00:00Z" }),
  won({ id: "shapes", variant: "shapes", rules: "4x6u", guesses: ["DFEB"], points: 8 }),
  // These two ids have one hash.
  won({ id: "costarring", seed: "one" }),
  revealed({ id: "liquid", seed: "other" }),
  ...["2026-03-01", "2026-03-02"].map((day) => won(daily(day))),
];

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

/** Reads the sums and records, as a game page does, and stays open for a while. */
function play(storage, results) {
  const tab = openTab(storage);
  assert.ok(tab.results.tally.sums);
  tab.results.record(results);
  mock.timers.runAll();
  return tab;
}

const summarized = () => play(undefined, MANY).localStorage;
const summaryIn = (storage) => openTab(storage).results.summary;

function answersOf(summary) {
  const ids = (results) => results.map(({ id }) => id).sort();
  const puzzles = [...MANY, round({ seed: "never played" })];
  return [
    JSON.stringify([summary.sums, summary.sums.longestStreak, summary.sums.completed]),
    ids(summary.latest),
    puzzles.map((puzzle) => [ids(summary.of(puzzle)), summary.first(puzzle)?.id]),
  ];
}

test("a summary answers as all the results would", () => {
  const storage = summarized();
  assert.ok(summaryIn(storage) instanceof Summary);
  assert.deepEqual(answersOf(summaryIn(storage)), answersOf(openTab(storage).results.tally));
});

test("it reads only the results that it is asked about", () => {
  const storage = summarized();
  const reads = mock.method(Object.getPrototypeOf(storage), "getItem");
  assert.equal(summaryIn(storage).first(round({ seed: "7" })).id, "7");
  assert.equal(reads.mock.callCount(), 3);
  reads.mock.restore();
});

test("a result that came or went behind its back is noticed, even in a swap", () => {
  const add = (storage) =>
    storage.setItem("codebreaker:result:new", JSON.stringify(revealed({ id: "new", seed: "new" })));
  const remove = (storage) => storage.removeItem("codebreaker:result:5");
  for (const [changes, wins, losses] of [
    [[add], 0, 1],
    [[remove], -1, 0],
    [[add, remove], -1, 1],
  ]) {
    const storage = summarized();
    const before = summaryIn(storage).sums;
    for (const change of changes) change(storage);
    const after = summaryIn(storage).sums;
    assert.equal(after.total("wins") - before.total("wins"), wins);
    assert.equal(after.total("losses") - before.total("losses"), losses);
    mock.timers.runAll();
    assert.ok(summaryIn(storage) instanceof Summary, "it is made anew");
  }
});

test("a tab that missed another's result cannot hide it", () => {
  const slow = play(undefined, MANY);
  play(slow.localStorage, [won({ id: "quick", seed: "quick" })]);
  slow.results.record([won({ id: "slow", seed: "slow" })]);
  mock.timers.runAll();
  assert.equal(summaryIn(slow.localStorage).sums.total("rounds"), MANY.length + 2);
});

test("a page that opened on a summary follows an import, its own or another tab's", () => {
  const storage = summarized();
  const [importer, watcher] = [openTab(storage), openTab(storage)];
  const firsts = () => [importer, watcher].map((tab) => tab.results.summary.first(PLAIN[3]).id);
  assert.deepEqual(firsts(), ["3", "3"]);
  importer.results.record([revealed({ id: "early", seed: "3", started: "2020-01-01T00:00:00Z" })]);
  watcher.local.announce("codebreaker:result:early");
  assert.deepEqual(firsts(), ["early", "early"]);
});

test("erasing leaves none, though one was about to be written here or in another tab", () => {
  const { localStorage } = play(undefined, MANY);
  const [eraser, other] = [openTab(localStorage), openTab(localStorage)];
  assert.ok(eraser.results.tally && other.results.tally);
  eraser.erase();
  mock.timers.runAll();
  other.local.announce("codebreaker:result:1");
  assert.equal(other.results.summary.sums.total("rounds"), 0);
  assert.deepEqual(Object.keys(localStorage), []);
});

test("one that is damaged or newer is passed over without a word", () => {
  const storage = summarized();
  const whole = JSON.parse(storage[KEY]);
  const changes = [{ version: 99 }, { sums: {} }, { puzzles: [] }, { latest: 1 }];
  for (const text of ["{", ...changes.map((change) => JSON.stringify({ ...whole, ...change }))]) {
    storage[KEY] = text;
    const { results, warned } = openTab(storage);
    assert.deepEqual([results.summary, warned.size], [results.tally, 0]);
  }
});

test("once a page has met a damaged result, every page tells of it", () => {
  const storage = summarized();
  storage["codebreaker:result:5"] = "{";
  play(storage, [won({ id: "next", seed: "next" })]);
  const { results, warned } = openTab(storage);
  assert.equal(results.summary.sums.total("rounds"), MANY.length);
  assert.match(warned.get("results").text, /1 result \(damaged\)/);
});

test("a few results have none, and a storage with no room for one is no news", () => {
  const { localStorage } = play(undefined, PLAIN.slice(1));
  assert.equal(localStorage[KEY], undefined);
  openTab(localStorage).results.record([PLAIN[0]]);
  localStorage.fill();
  assert.deepEqual([play(localStorage, []).warned.size, localStorage[KEY]], [0, undefined]);
});

test("a listing that is held sees what is written meanwhile", () => {
  const { local } = openTab();
  const seen = [];
  local.listingOnce(() => {
    seen.push(local.names());
    local.put("a", "1");
    seen.push(local.names());
    local.remove("a");
    seen.push(local.names());
  });
  assert.deepEqual(seen, [[], ["a"], []]);
});
