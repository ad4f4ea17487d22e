import assert from "node:assert/strict";
import { test } from "node:test";
import { signed, split } from "../../src/codebreaker/web/static/lib/split.js";
import { FOLLOWED } from "../../src/codebreaker/web/static/store/results/tally.js";
import {
  commonestMistake,
  standing,
} from "../../src/codebreaker/web/static/store/results/trend.js";
import { openTab, revealed, won } from "./samples.js";

const SKILL = { accuracy: 0.844, proven: true, mistakes: [{ row: 2, kind: "clue" }] };
const nth = (number) =>
  won({ id: `${number}`, seed: `${number}`, ended: new Date(1e12 + 1e6 * number).toISOString() });
const games = (...percents) => percents.map((percent) => ({ percent, proven: true }));

test("the figures shown add up to the guesses, and luck is off by a tenth at most", () => {
  const value = (text) => Number(text.replace("−", "-"));
  for (let choices = 0; choices < 3; choices += 0.013) {
    const shown = split({ par: 4.349, choices }, 5);
    const tenths = Object.values(shown).map((figure) => Math.round(10 * value(signed(figure))));
    assert.equal(tenths[0] + tenths[1] + tenths[2], 50);
    assert.ok(Math.abs(shown.luck - (5 - 4.349 - choices)) <= 0.1);
  }
});

test("a figure has a sign unless it is zero", () => {
  assert.deepEqual([0.8, -0.1, 0, -0, 2].map(signed), ["+0.8", "−0.1", "0.0", "0.0", "+2.0"]);
});

test("only first attempts that were played out get figures, and their results stay as they are", () => {
  const tab = openTab();
  const practice = won({ id: "again", seed: "1", practice: ["repeated"] });
  tab.results.record([nth(1), nth(2), practice, revealed({ id: "given up" })]);
  const before = tab.local.get("result:1");
  for (const id of ["1", "again", "given up"]) tab.skills.keep(id, SKILL);
  assert.deepEqual(openTab(tab.localStorage).skills.read(), {
    games: [{ id: "1", percent: 84, proven: true, mistakes: SKILL.mistakes }],
    missing: ["2"],
  });
  assert.equal(tab.local.get("result:1"), before);
});

test("figures are kept for the latest games alone", () => {
  const tab = openTab();
  for (let number = 0; number < 250; number += 1) {
    tab.results.record([nth(number)]);
    tab.skills.keep(`${number}`, SKILL);
  }
  assert.equal(JSON.parse(tab.local.get("skill")).games.length, FOLLOWED);
  const other = openTab(tab.localStorage);
  const { games, missing } = other.skills.read();
  assert.deepEqual([games[0].id, games.at(-1).id, missing], ["249", "150", []]);
});

test("figures that arrive after an erasure are not stored", () => {
  const tab = openTab();
  tab.results.record([nth(1), nth(2)]);
  tab.skills.keep("1", SKILL);
  tab.erase();
  tab.skills.keep("2", SKILL);
  assert.deepEqual([tab.local.names(), tab.skills.read().games], [[], []]);
});

test("damaged figures are missing again, and full storage still leaves a page its own", () => {
  const tab = openTab();
  tab.results.record([nth(1)]);
  tab.local.put("skill", '{"version":1,"games":[{"id":"1","percent":80}]}');
  assert.deepEqual(tab.skills.read().missing, ["1"]);
  tab.localStorage.fill();
  tab.skills.keep("1", SKILL);
  assert.deepEqual([tab.skills.read().missing, tab.warned.size], [[], 0]);
});

test("accuracy is the average of ten games, beside that of the ten before", () => {
  assert.deepEqual(standing(games(90, 80)), { now: 85, over: 2, proven: true, change: null });
  const many = games(...Array(10).fill(90), ...Array(10).fill(83), 10);
  assert.deepEqual(standing(many), { now: 90, over: 10, proven: true, change: 7 });
});

test("the commonest mistake comes with its latest case, and old ones drop out", () => {
  const made = (id, ...kinds) => ({ id, mistakes: kinds.map((kind) => ({ row: 1, kind })) });
  const clean = Array(17).fill(made("clean"));
  const lately = [made("c", "opening"), made("b", "narrow"), made("a", "narrow"), ...clean];
  const found = commonestMistake([...lately, made("old", "clue", "clue", "clue")]);
  assert.deepEqual(found, { id: "b", row: 1, kind: "narrow", times: 2 });
  assert.equal(commonestMistake(clean), undefined);
});
