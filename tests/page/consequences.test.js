import assert from "node:assert/strict";
import { test } from "node:test";
import {
  lossByHelp,
  lossByReplacing,
  lossByRevealing,
  stakesOf,
} from "../../src/codebreaker/web/static/pages/consequences.js";
import { Tally } from "../../src/codebreaker/web/static/store/results/tally.js";
import { attempt, catalog, daily, won } from "./samples.js";

const TODAY = "2026-03-13";
const tally = new Tally(catalog);
for (let day = 1; day <= 12; day += 1)
  tally.add(won(daily(`2026-03-${`${day}`.padStart(2, "0")}`)));
const stakes = (changes) => stakesOf(attempt(changes), { catalog, tally, today: TODAY });

test("whatever spends today's daily names the streak that it ends", () => {
  for (const loss of [lossByHelp, lossByReplacing, lossByRevealing]) {
    assert.match(loss(stakes(daily(TODAY))), /12-day streak will end/);
    assert.doesNotMatch(loss(stakes({})), /streak/);
  }
});

test("revealing is a loss after a guess, and before one spends the first attempt", () => {
  assert.equal(lossByRevealing(stakes({})), "That counts as a loss.");
  assert.match(lossByRevealing(stakes({ guesses: [] })), /^That gives up your first attempt\. /);
});

test("a daily that was only looked at yesterday is today's to lose", () => {
  assert.equal(stakes({ ...daily(TODAY), date: "2026-03-12", guesses: [] }).streak, 12);
  assert.equal(stakes({ ...daily(TODAY), date: "2026-03-12" }).streak, null);
});

test("practice costs its guesses, and with none it costs nothing", () => {
  const practice = { ...daily(TODAY), practice: ["restarted"] };
  assert.equal(
    lossByRevealing(stakes(practice)),
    "That gives up your practice game, after 1 guess.",
  );
  assert.equal(stakes({ ...practice, guesses: [] }), null);
});
