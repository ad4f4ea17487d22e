import assert from "node:assert/strict";
import { test } from "node:test";
import { makeFormats, roundOf } from "../../src/codebreaker/web/static/store/formats.js";
import {
  parseRecord,
  readRecord,
  writeRecord,
} from "../../src/codebreaker/web/static/store/records.js";
import { catalog, openTab, round, won } from "./samples.js";

const formats = makeFormats(catalog);
const THIRD = {
  fields: { sizes: Array.isArray },
  upgrades: [({ text }) => ({ size: text.length }), ({ size }) => ({ sizes: [size] })],
};

test("a record is upgraded step by step from whichever version it has", () => {
  const stored = [
    { version: 1, text: "abc" },
    { version: 2, size: 3 },
    { version: 3, sizes: [3] },
  ];
  for (const each of stored) assert.deepEqual(readRecord(each, THIRD).value, stored[2]);
  assert.deepEqual(JSON.parse(writeRecord({ sizes: [3] }, THIRD)), stored[2]);
});

test("one kind's version says nothing of another's", () => {
  const text = writeRecord({ round: round(), status: "playing", seen: 1 }, formats.attempt);
  assert.equal(parseRecord(text, formats.attempt).fault, null);
  assert.equal(readRecord(won(), formats.result).fault, null);
  assert.equal(readRecord(won({ version: 2 }), formats.result).fault.cause, "newer");
});

test("a record that its upgrade cannot read is damaged", () => {
  const { value, fault } = parseRecord('{"version": 1}', THIRD);
  assert.deepEqual([value, fault.cause], [null, "damaged"]);
});

test("a round of version 1 keeps its draft and its notes", () => {
  const workings = { draft: "CD__", notes: { no: ["A1"], yes: [], out: ["B"] } };
  const { value } = readRecord(round(workings), formats.attempt);
  assert.deepEqual(
    [value.round, value.draft, value.notes],
    [round(), workings.draft, workings.notes],
  );
});

test("a fault names its field", () => {
  const wrong = {
    variant: "constructor",
    rules: "9x9r",
    guesses: ["AAAG"],
    date: "2026-02-30",
    started: "yesterday",
    claim: 13,
    status: "playing",
  };
  for (const [field, value] of Object.entries(wrong)) {
    assert.equal(readRecord(won({ [field]: value }), formats.result).fault.field, field);
  }
  assert.equal(readRecord(won({ variant: "shapes" }), formats.result).fault.field, "rules");
});

test("what is unreadable is never written over, and the new value waits for its discarding", () => {
  const {
    preferences: { color: preferences },
    local,
    warned,
  } = openTab();
  local.put("preferences", "{");
  assert.equal(preferences.write({ rules: "5x8u" }), false);
  assert.deepEqual([local.get("preferences"), preferences.read().rules], ["{", "5x8u"]);
  warned.get("preferences").action.act();
  assert.equal(JSON.parse(local.get("preferences")).rules, "5x8u");
});

test("a value that found no room lasts until another tab stores one", () => {
  const {
    preferences: { color: preferences },
    localStorage,
  } = openTab();
  localStorage.fill();
  preferences.write({ rules: "5x8u" });
  assert.equal(preferences.read().rules, "5x8u");
  localStorage["codebreaker:preferences"] = '{"version": 1, "rules": "6x8r"}';
  assert.equal(preferences.read().rules, "6x8r");
});

test("facts that were stored in English keep their ids, and all else stays whole", () => {
  const steps = [{ text: "Row 1 scored nothing, so Amber is out.", rows: [1], depth: 0 }];
  const facts = [{ fact: "Amber is out.", rows: [1], steps }];
  const given = { given: ["A-0"], unread: 2 };
  const hints = { ...given, rows: 1, step: 2, checking: true };
  const attempt = { round: round(), status: "playing", seen: 1, draft: "CD__" };
  const logic = {
    ...{ variant: "color", rules: "4x6r", written: "AABB00", level: 1, day: null, ...given },
    ...{ status: "playing", hints: 1, slips: 0, started: round().started },
  };
  for (const [format, older, newer] of [
    ["attempt", { ...attempt, version: 2, hints: { ...hints, facts } }, { ...attempt, hints }],
    ["attempt", { ...attempt, version: 2 }, attempt],
    ["save", round({ hints: { ...hints, facts } }), round({ hints })],
    ["logic", { ...logic, version: 1, facts }, logic],
  ]) {
    const value = { ...newer, version: older.version + 1 };
    assert.deepEqual(readRecord(older, formats[format]), { value, fault: null });
  }
});

test("a save's round has a round's version, whatever the save's own is", () => {
  assert.equal(roundOf(readRecord(round(), formats.save).value).version, 1);
});
