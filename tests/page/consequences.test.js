import assert from "node:assert/strict";
import { test } from "node:test";
import {
  lossByHelp,
  lossByReplacing,
  lossByRevealing,
  stakesOf,
} from "../../src/codebreaker/web/static/pages/consequences.js";
import { attempt, catalog, daily, openTab, won } from "./samples.js";

const TODAY = "2026-03-13";

/** After twelve days won. */
function stakes(changes, more = []) {
  const store = openTab();
  const days = Array.from(
    { length: 12 },
    (_, index) => `2026-03-${`${index + 1}`.padStart(2, "0")}`,
  );
  store.results.record([...days, ...more].map((day) => won(daily(day))));
  store.attempts.keep(attempt(changes));
  return stakesOf(attempt(changes), { catalog, store }, more.at(-1) ?? TODAY);
}

test("giving up a daily names the streak that it ends, and a hint ends none", () => {
  for (const loss of [lossByReplacing, lossByRevealing]) {
    assert.match(loss(stakes(daily(TODAY))), /12-day streak will end/);
    assert.match(
      loss(stakes({ ...daily(TODAY), practice: ["hinted"], guesses: [] })),
      /12-day streak will end/,
    );
    assert.match(loss(stakes(daily(TODAY), ["2026-03-14"])), /12-day streak will end/);
    assert.match(loss(stakes(daily("2026-03-14"))), /This day will not count/);
    assert.doesNotMatch(loss(stakes({})), /streak/);
    assert.doesNotMatch(loss(stakes(daily("2026-02-01"))), /streak/);
  }
  assert.match(lossByHelp(stakes(daily(TODAY))), /still counts for your streak/);
});

test("revealing is a loss after a guess, and before one spends the first attempt", () => {
  assert.equal(lossByRevealing(stakes({})), "That counts as a loss.");
  assert.match(lossByRevealing(stakes({ guesses: [] })), /^That gives up your first attempt\. /);
});

test("practice costs its guesses, and with none it costs nothing", () => {
  const practice = { ...daily(TODAY), practice: ["restarted"] };
  assert.equal(
    lossByRevealing(stakes(practice)),
    "That gives up your practice game, after 1 guess.",
  );
  assert.equal(stakes({ ...practice, guesses: [] }), null);
});
