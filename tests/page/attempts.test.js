import assert from "node:assert/strict";
import { test } from "node:test";
import { isUnfinished } from "../../src/codebreaker/web/static/store/attempts.js";
import { moveOldRounds } from "../../src/codebreaker/web/static/store/legacy.js";
import { attempt, daily, openTab, revealed, round, won } from "./samples.js";

/** The id of the round that is found, unless that is a new one, and whether the first attempt is spent. */
const knownOf = (tab, puzzle = round()) => {
  const found = tab.attempts.find(puzzle, { ...puzzle, id: undefined, guesses: [], practice: [] });
  return [found.round.id, found.status !== "playing" || found.round.practice.length > 0];
};

test("the move that ends a round stores its result, once", () => {
  const tab = openTab();
  const ended = {
    ...attempt({ variant: "shapes", rules: "4x6u", guesses: ["ABCD", "DFEB"] }),
    status: "won",
  };
  tab.attempts.keep({ ...ended, round: { ...ended.round, id: "resumed" } });
  tab.attempts.keep(ended, attempt());
  tab.attempts.keep(ended, ended);
  const results = [...openTab(tab.localStorage).results.tally.results.values()];
  assert.deepEqual(
    results.map(({ id, points }) => [id, points]),
    [["a", 7]],
  );
});

test("an untouched round yields to an imported result, and a touched one is spent by it", () => {
  for (const [guesses, id] of [
    [[], "imported"],
    [["CCDD"], "a"],
  ]) {
    const tab = openTab();
    tab.attempts.keep(attempt({ guesses }));
    assert.deepEqual(knownOf(tab), ["a", false]);
    tab.results.record([won({ id: "imported" })]);
    assert.deepEqual(knownOf(tab), [id, true]);
  }
});

test("the 50 latest unfinished rounds are kept, and a dropped puzzle is spent", () => {
  const tab = openTab();
  for (let n = 1; n <= 51; n += 1) tab.attempts.keep(attempt({ seed: `${n}` }, n));
  assert.equal(tab.attempts.all().length, 50);
  assert.deepEqual(knownOf(tab, round({ seed: "1" })), [undefined, true]);
  assert.deepEqual(knownOf(tab, round({ seed: "2" })), ["a", false]);
});

test("looking at puzzles pushes no game out, and spends none of them", () => {
  const tab = openTab();
  tab.attempts.keep(attempt());
  for (let n = 2; n <= 120; n += 1) tab.attempts.keep(attempt({ seed: `s${n}`, guesses: [] }, n));
  assert.deepEqual(
    tab.attempts
      .all()
      .filter(isUnfinished)
      .map((kept) => kept.round),
    [round()],
  );
  assert.equal(tab.attempts.all().length, 51);
  assert.deepEqual(knownOf(tab, round({ seed: "s2" })), [undefined, false]);
});

test("a restarted puzzle is still spent after its empty round is dropped", () => {
  const tab = openTab();
  tab.attempts.keep(attempt({ guesses: [], practice: ["restarted"] }));
  for (let n = 2; n <= 51; n += 1) tab.attempts.keep(attempt({ seed: `s${n}`, guesses: [] }, n));
  assert.deepEqual(knownOf(tab), [undefined, true]);
});

test("a tab's round of version 1 moves to its puzzle, with its hints", () => {
  const hints = { version: 1, id: "a", rows: 1, step: 2, given: ["x"], checking: true };
  const tab = openTab(undefined, {
    "active:color": round({ draft: "CD__" }),
    "hints:color": hints,
  });
  assert.deepEqual(moveOldRounds(tab), []);
  const moved = openTab(tab.localStorage).attempts.find(round());
  assert.deepEqual([moved.round, moved.draft, moved.hints.step], [round(), "CD__", 2]);
  assert.deepEqual(tab.session.names(), []);
});

test("of a daily and a tab's copy of it, the one that is further on is kept", () => {
  const [behind, ahead] = [["AABB"], ["AABB", "CCDD"]].map((guesses) =>
    round({ ...daily("2026-03-29"), guesses }),
  );
  for (const [shared, own] of [
    [behind, ahead],
    [ahead, behind],
  ]) {
    const tab = openTab(undefined, { "active:daily": own });
    tab.local.put("daily:2026-03-29", JSON.stringify(shared));
    moveOldRounds(tab);
    assert.deepEqual(
      tab.attempts.all().map((kept) => kept.round),
      [ahead],
    );
    assert.deepEqual(tab.local.names("daily:"), []);
  }
});

test("a second tab's game at the same puzzle is neither lost nor put over the first", () => {
  const first = openTab(undefined, { "active:color": round() });
  moveOldRounds(first);
  const second = openTab(first.localStorage, { "active:color": round({ id: "b" }) });
  assert.deepEqual(
    moveOldRounds(second).map((slot) => slot.read().round.id),
    ["b"],
  );
  assert.deepEqual(knownOf(second), ["a", false]);
});

test("a round that version 1 resumed gets an id that no result has", () => {
  const tab = openTab(undefined, { "active:color": round({ practice: ["resumed"] }) });
  tab.results.record([revealed()]);
  moveOldRounds(tab);
  assert.deepEqual(knownOf(tab), ["a-resumed", true]);
});

test("with no room to move it, an old round still opens and is left where it was", () => {
  const tab = openTab(undefined, { "active:color": round() });
  tab.localStorage.fill();
  assert.deepEqual(moveOldRounds(tab), []);
  assert.deepEqual(knownOf(tab), ["a", false]);
  assert.deepEqual(tab.session.names(), ["active:color"]);
});
