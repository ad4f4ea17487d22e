import assert from "node:assert/strict";
import { test } from "node:test";
import {
  minutesLeft,
  monthsBefore,
  weeksOf,
} from "../../src/codebreaker/web/static/lib/calendar.js";
import { nameDay, nameWait, shortDay } from "../../src/codebreaker/web/static/lib/dates.js";
import { addressOfDay, dayOfDaily } from "../../src/codebreaker/web/static/lib/puzzles.js";
import { catalog, round } from "./samples.js";

test("a month has each of its days once, in weeks from Monday", () => {
  for (const [month, weeks, lead, days] of [
    ["2027-02", 4, 0, 28],
    ["2028-02", 5, 1, 29],
    ["2026-03", 6, 6, 31],
    ["0001-01", 5, 0, 31],
  ]) {
    const cells = weeksOf(month).flat();
    const own = Array.from({ length: days }, (_, at) => `${month}-${`${at + 1}`.padStart(2, 0)}`);
    assert.equal(cells.length, 7 * weeks);
    assert.deepEqual([cells.indexOf(own[0]), cells.filter(Boolean)], [lead, own]);
  }
});

test("a step to a shorter month lands on its last day", () => {
  assert.equal(monthsBefore("2026-03-31", 1), "2026-02-28");
  assert.equal(monthsBefore("2028-01-30", -1), "2028-02-29");
  assert.equal(monthsBefore("2026-01-15", 1), "2025-12-15");
});

test("the wait runs to the player's midnight, also on the days when clocks change", () => {
  process.env.TZ = "Europe/Berlin";
  const waitAt = (time) => nameWait(minutesLeft(new Date(time))).replaceAll("\u00a0", " ");
  assert.equal(waitAt("2026-03-29T00:00:00+01:00"), "23 hrs");
  assert.equal(waitAt("2026-10-25T00:30:00+02:00"), "24 hrs 30 mins");
  assert.equal(waitAt("2026-06-01T23:59:59+02:00"), "1 min");
});

test("a day is named the same west of Greenwich, and has its year only in another year", () => {
  process.env.TZ = "Pacific/Honolulu";
  assert.equal(nameDay("2026-03-01"), "Sunday 1 March");
  assert.equal(shortDay("2026-03-01", "2026-12-31"), "1 Mar");
  assert.equal(shortDay("2026-03-01", "2027-01-01"), "1 Mar 2026");
});

test("only a real day's seed, with the daily's rules, is a daily", () => {
  assert.equal(dayOfDaily(catalog, round({ seed: "daily-2026-03-29" })), "2026-03-29");
  for (const seed of ["daily-2026-02-30", "daily-2026-13-01", "2026-03-29", "42"]) {
    assert.equal(dayOfDaily(catalog, round({ seed })), null);
  }
  assert.equal(dayOfDaily(catalog, round({ seed: "daily-2026-03-29", rules: "5x8r" })), null);
});

test("today's daily has the bare address", () => {
  assert.equal(addressOfDay(catalog, "2026-03-29", "2026-03-29"), "daily");
  assert.equal(
    addressOfDay(catalog, "2026-03-28", "2026-03-29"),
    "daily?seed=daily-2026-03-28&rules=4x6r",
  );
});
