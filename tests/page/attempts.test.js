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

test("no round or logic puzzle that was touched is ever dropped", () => {
  const tab = openTab();
  const logic = { ...round(), level: 1, day: null, status: "playing", hints: 1, slips: 0 };
  for (let n = 1; n <= 120; n += 1) {
    tab.attempts.keep(attempt({ seed: `${n}` }, n));
    tab.logic.keep({ ...logic, written: `${n}` });
  }
  tab.attempts.keep({ ...attempt(), status: "won" }, attempt());
  assert.deepEqual(
    [tab.attempts.all().filter(isUnfinished).length, tab.logic.all().length],
    [119, 120],
  );
});

test("an ended round takes the room of its result alone, once another has ended", () => {
  const tab = openTab();
  for (const seed of ["a", "b"])
    tab.attempts.keep({ ...attempt({ seed, id: seed }), status: "won" }, attempt());
  assert.deepEqual(tab.local.names("round:"), ["round:color|4x6r|b"]);
  assert.deepEqual(knownOf(tab, round({ seed: "a" })), ["a", true]);
});

test("a puzzle whose round an earlier release dropped is still spent", () => {
  const tab = openTab();
  tab.local.put("dropped:color|4x6r|42", '{"version":1}');
  assert.deepEqual(knownOf(tab), [undefined, true]);
});

test("friends' moves move from their one list to their puzzles", () => {
  const [tab, guesses] = [openTab(), ["AABB"]];
  tab.local.put(
    "rivals",
    JSON.stringify({ version: 1, games: [{ puzzle: "color|4x6r|42", guesses }] }),
  );
  moveOldRounds(tab);
  assert.deepEqual([tab.friends.at(round())[0].moves, tab.local.get("rivals")], [guesses, null]);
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
