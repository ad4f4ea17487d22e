import assert from "node:assert/strict";
import { test } from "node:test";
import { ratingHistory, ratingOf } from "../../src/codebreaker/web/static/store/rating.js";

/** Results that ended a minute apart, in this order. */
const results = (...all) =>
  all.map((changes, index) => ({
    ...{ variant: "color", rules: "4x6r", written: `${index}`, level: 1, difficulty: 700 },
    ...{ status: "solved", hints: 0, slips: 0, day: null },
    ended: new Date(index * 60_000).toISOString(),
    ...changes,
  }));
const after = (...all) => ratingOf(results(...all));
const times = (count, changes) => Array(count).fill(changes);
const REVEALED = { status: "revealed" };

test("a newcomer has 700, which an unfinished puzzle does not change", () => {
  assert.equal(after(), 700);
  assert.equal(after({ status: "playing", ended: undefined, hints: 3 }), 700);
});

test("each hint or wrong answer costs more, and showing the answer costs most", () => {
  const endings = [{}, { hints: 1 }, { hints: 1, slips: 1 }, REVEALED];
  const ratings = endings.map((ending) =>
    after({ difficulty: 1500 }, { difficulty: 1300, ...ending }),
  );
  for (const [index, rating] of ratings.slice(1).entries()) assert.ok(rating < ratings[index]);
});

test("a harder puzzle earns more, and the day's counts as any other", () => {
  assert.ok(after({ difficulty: 760 }) > after({ difficulty: 740 }));
  assert.equal(after({ day: "2026-03-29" }), after({}));
});

test("a clean solve never lowers it, and it stays from 500 to 2400", () => {
  const steps = ratingHistory(results(...times(9, { difficulty: 2000 }), ...times(9, {})));
  assert.ok(steps.every(({ change }) => change >= 0));
  assert.equal(after(...times(20, REVEALED)), 500);
  assert.equal(after(...times(50, { difficulty: 2400 })), 2400);
});

test("its steps shrink as results gather", () => {
  const step = (earlier) =>
    ratingHistory(results(...times(earlier, REVEALED), { difficulty: 2400 })).at(-1).change;
  assert.ok(step(0) > 5 * step(25));
  assert.ok(step(200) >= 40);
});

test("the order of the records does not matter, even if they ended in the same second", () => {
  const ended = "2026-03-29T12:00:00Z";
  const all = results({ ended }, { ended, hints: 1 }, { ended, difficulty: 1200 }, REVEALED);
  assert.deepEqual(ratingHistory(all.toReversed()), ratingHistory(all));
});
