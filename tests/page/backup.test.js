import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { daysBefore } from "../../src/codebreaker/web/static/lib/calendar.js";
import { Backup } from "../../src/codebreaker/web/static/store/backup/backup.js";
import { readBackup, writeBackup } from "../../src/codebreaker/web/static/store/backup/file.js";
import { packBackup, unpackBackup } from "../../src/codebreaker/web/static/store/backup/link.js";
import { ratingOf } from "../../src/codebreaker/web/static/store/rating.js";
import { attempt, daily, openTab, randomness, round, won } from "./samples.js";

/** It finds every game legal, and in normal form. */
const engine = {
  call: async (_, { results, puzzles }) => ({ rounds: results?.map(() => ({})), puzzles }),
};

function device() {
  const store = openTab();
  const backup = new Backup(store.local, store.formats);
  async function merge(text) {
    const { changes, added } = backup.plan(
      (await readBackup(text, backup, { store, engine })).entries,
    );
    assert.ok(store.local.change(changes));
    return added;
  }
  const state = () =>
    backup
      .entries()
      .map((entry) => JSON.stringify(entry))
      .sort();
  return { ...store, backup, merge, state, file: () => writeBackup(backup) };
}

const TERMS = {
  variant: "color",
  rules: "4x6r",
  names: ["Ana", "Ben"],
  coach: null,
  length: 2,
  first: 0,
};

/** Plays on at one thing. Gives the guess, which is like no other. */
function playOn(player, pick, guess, takesNotes) {
  const [seed, more] = [pick(["a", "b", "é"]), (guesses = []) => [...guesses, guess]];
  const found = player.attempts.find(round({ seed }), round({ seed, id: guess, guesses: [] }));
  const before =
    found.status === "playing"
      ? found
      : attempt({ seed, id: guess, guesses: [], practice: ["restarted"] });
  const after = { ...before, round: { ...before.round, guesses: more(before.round.guesses) } };
  if (takesNotes) {
    after.draft = pick([guess, "A___", "B___"]);
    after.notes = { no: [pick(["A1", "B1"])], yes: [], out: pick([[], ["D", "C"], ["E"]]) };
  }
  const kind = pick(["round", "round", "ending", "save", "match", "solver"]);
  if (kind === "round" && after.round.guesses.length < 9) player.attempts.keep(after, before);
  else if (kind === "save")
    player.saves.color.write(round({ guesses: more(player.saves.color.read()?.guesses) }));
  else if (kind === "match") {
    const guesses = more(player.match.read()?.match.rounds[0].guesses);
    const rounds = [{ code: "FFFF", is_passed: true, guesses, gave_up: false }];
    player.match.write({ match: { ...TERMS, rounds }, scores: [0, 0], isOver: false });
  } else if (kind === "solver") {
    const rows = [
      ...(JSON.parse(player.local.get("solver"))?.boards["4x6r"] ?? []),
      { guess, clue: [0, 1] },
    ];
    player.local.put(
      "solver",
      JSON.stringify({ version: 1, variant: "color", rules: "4x6r", boards: { "4x6r": rows } }),
    );
  } else player.attempts.keep({ ...after, status: "won" }, before);
  player.preferences.color.write({ rules: pick(["4x6r", "5x8r"]) });
}

test("devices that play apart and merge in any order agree, and have every move", async (context) => {
  context.mock.timers.enable({
    apis: ["Date", "setTimeout"],
    now: Date.parse("2026-03-29T12:00:00Z"),
  });
  for (let seed = 1; seed <= 40; seed += 1) {
    const [pick, devices, made] = [randomness(seed), [device(), device(), device()], []];
    const takesNotes = seed > 25;
    for (let step = 0; step < 24; step += 1) {
      context.mock.timers.tick(pick([0, 1000]));
      if (pick([0, 0, 1])) await pick(devices).merge(pick(devices).file());
      made.push(
        `F${[...step.toString(6).padStart(3, "0")].map((digit) => "ABCDEF"[digit]).join("")}`,
      );
      playOn(pick(devices), pick, made.at(-1), takesNotes);
    }
    const files = devices.map((each) => each.file());
    for (const [index, each] of devices.entries()) {
      for (const file of index % 2 ? files : files.toReversed()) await each.merge(file);
    }
    // Where a game went two ways, notes from before the fork may reach only one of them at first.
    for (const each of takesNotes ? devices : [])
      for (const file of [...files, ...devices.map((it) => it.file())]) await each.merge(file);
    const [one, ...others] = devices;
    for (const other of others) assert.deepEqual(other.state(), one.state(), `seed ${seed}`);
    for (const file of [...files, one.file()])
      assert.deepEqual(await one.merge(file), [], `seed ${seed}`);
    assert.deepEqual(one.state(), others[0].state(), `seed ${seed}`);
    assert.deepEqual(
      made.filter((guess) => !one.file().includes(guess)),
      [],
      `seed ${seed}`,
    );
  }
});

test("a round that went on elsewhere replaces its start, and one that went another way is a spare", async () => {
  const [here, there] = [device(), device()];
  here.attempts.keep(attempt({ guesses: ["AABB"] }, 2));
  there.attempts.keep(attempt({ guesses: ["AABB", "CCDD"] }, 1));
  await here.merge(there.file());
  assert.deepEqual(
    [here.attempts.find(round()).round.guesses, here.backup.spares()],
    [["AABB", "CCDD"], []],
  );
  there.attempts.keep(attempt({ guesses: ["AABB", "EEFF"] }, 3));
  await here.merge(there.file());
  assert.ok(here.backup.use(here.backup.spares()[0]));
  await here.merge(there.file());
  const [inPlay, [spare]] = [here.attempts.find(round()), here.backup.spares()];
  assert.deepEqual([inPlay.round.guesses[1], spare.value.round.guesses[1]], ["CCDD", "EEFF"]);
});

test("a first attempt that is later than an imported one is practice", async () => {
  const [old, here] = [device(), device()];
  old.results.record([won()]);
  const replay = attempt({ id: "b", guesses: ["FEFC"], started: "2026-03-29T23:00:00Z" });
  here.attempts.keep({ ...replay, status: "won" }, attempt());
  await here.merge(old.file());
  assert.deepEqual(here.attempts.find(round()).round, round({ guesses: ["AABB", "FEFC"] }));
  assert.deepEqual(here.attempts.ofResult(here.results.read("b")).round.practice, ["repeated"]);
});

/** Two devices that have each merged the other's backup, and so agree. */
async function exchange(one, other) {
  const files = [one.file(), other.file()];
  await one.merge(files[1]);
  await other.merge(files[0]);
  assert.deepEqual(one.state(), other.state());
  for (const file of files) assert.deepEqual(await one.merge(file), []);
  return [one, other];
}

const crossedOut = (...out) => ({ no: [], yes: [], out });

test("a round keeps the notes, hints and draft that either device gave it", async () => {
  const [here, there] = [device(), device()];
  const hints = { rows: 1, step: 2, given: ["x"] };
  const hinted = attempt({ practice: ["hinted"] }, 3);
  here.attempts.keep({ ...hinted, hints, draft: "AABB", notes: crossedOut("C", "A") });
  there.attempts.keep({ ...hinted, seen: 2, draft: "D___", notes: crossedOut("B") });
  for (const each of await exchange(here, there)) {
    const found = each.attempts.find(round());
    assert.deepEqual(
      [found.notes, found.draft, found.hints, each.backup.spares()],
      [crossedOut("A", "B", "C"), "D___", hints, []],
    );
  }
});

test("a first attempt that a win elsewhere has overtaken is a spare, and then practice", async () => {
  const [here, there] = [device(), device()];
  here.attempts.keep(attempt({ practice: ["hinted"] }));
  there.results.record([won({ id: "b", guesses: ["CCDD", "FEFC"] })]);
  for (const each of await exchange(here, there)) {
    assert.equal(each.attempts.find(round()).status, "won");
    each.backup.use(each.backup.spares()[0]);
    assert.deepEqual(each.attempts.find(round()).round.practice, ["repeated", "hinted"]);
  }
});

test("a backup cannot undo a restart", async () => {
  for (const seen of [1, 3]) {
    const [here, there] = [device(), device()];
    here.attempts.keep(attempt({ id: "b", guesses: [], practice: ["restarted"] }, 2));
    there.attempts.keep(attempt({}, seen));
    await exchange(here, there);
    assert.equal(here.attempts.find(round()).round.id, "b");
    here.backup.use(here.backup.spares()[0]);
    await here.merge(there.file());
    assert.deepEqual(here.attempts.find(round()).round, round({ practice: ["repeated"] }));
  }
});

const logic = (changes) => ({
  ...{ variant: "color", rules: "4x6r", written: "CDAD02", level: 1, day: null },
  ...{ status: "playing", hints: 0, slips: 0, started: "2026-03-29T08:00:00Z", ...changes },
});

test("a logic puzzle keeps the work of both devices, and both of its endings", async () => {
  const [here, there] = [device(), device()];
  here.logic.keep(logic({ draft: "DF__", notes: crossedOut("A") }));
  there.logic.keep(logic({ draft: "DDDD", slips: 1, day: "2026-03-29" }));
  await exchange(here, there);
  const [{ draft, notes, slips, day }] = here.logic.all();
  assert.deepEqual([draft, notes, slips, day], ["DF__", crossedOut("A"), 1, "2026-03-29"]);
  here.logic.keep(logic({ status: "revealed", ended: "2026-03-29T09:00:00Z" }));
  there.logic.keep(logic({ status: "solved", ended: "2026-03-29T10:00:00Z" }));
  await exchange(here, there);
  assert.deepEqual(
    [here.logic.all()[0].status, here.backup.spares()[0].value.status],
    ["solved", "revealed"],
  );
});

test("a merge in either direction keeps a puzzle's difficulty, and gives one rating", async () => {
  const solved = (ended, changes) => logic({ status: "solved", ended, ...changes });
  const [early, late] = ["2026-03-29T09:00:00Z", "2026-03-29T10:00:00Z"];
  for (const [without, known] of [
    [early, late],
    [late, early],
    [early, early],
  ]) {
    const [here, there] = [device(), device()];
    here.logic.keep(solved(without));
    here.logic.keep(solved(early, { written: "AABB00", hints: 2 }));
    there.logic.keep(solved(known, { difficulty: 912 }));
    const files = [here.file(), there.file()];
    await here.merge(files[1]);
    await there.merge(files[0]);
    assert.deepEqual(here.state(), there.state());
    assert.equal(here.logic.slot(logic()).read().difficulty, 912);
    assert.equal(ratingOf(here.logic.all()), ratingOf(there.logic.all()));
  }
});

const version1 = (...results) => JSON.stringify({ version: 1, results });

test("a time with any offset is read, and unknown fields and records are not stored", async () => {
  const here = device();
  await here.merge(
    version1(
      won({ started: "2026-03-30T06:34:00+09:30", ended: "2026-03-29 14:10:00-0700", x: 1 }),
    ),
  );
  assert.deepEqual(here.results.read("a"), won({ ended: "2026-03-29T21:10:00Z" }));
  const other = { ...attempt({ id: "b", seed: "b", x: 1 }), version: 2, x: 1 };
  const records = [
    ["round", other],
    ["constructor", { version: 1 }],
    ["save:x", round()],
  ];
  await here.merge(JSON.stringify({ version: 2, results: [], records }));
  assert.deepEqual(here.local.names(), ["result:a", "round:color|4x6r|b"]);
  assert.doesNotMatch(here.file(), /"x"/);
});

test("a seed that an encoding has damaged is refused by name, and a backup gives it no chance", async () => {
  const [here, cafe] = [device(), won({ seed: "café" })];
  await assert.rejects(
    here.merge(Buffer.from(version1(cafe), "latin1").toString()),
    /The seed “caf\ufffd” is damaged/,
  );
  for (const seed of ["cafÃ©", "Ð¼Ð¸Ñ€ 1", "æ—¥æœ¬", "ðŸ˜€"])
    await assert.rejects(here.merge(version1(won({ seed }))), { message: new RegExp(`“${seed}”`) });
  for (const seed of ["café", "váš", "«café»", "caf?"])
    assert.equal((await device().merge(version1(won({ seed })))).length, 1);
  here.results.record([cafe, won({ id: "b", seed: "\ufffd" })]);
  assert.equal((await device().merge(Buffer.from(here.file(), "latin1").toString())).length, 2);
});

test("what is unreadable here stays in place", async () => {
  const here = device();
  here.local.put("result:a", "{");
  assert.deepEqual([await here.merge(version1(won())), here.local.get("result:a")], [[], "{"]);
});

test("the later choice of language travels as a setting, and must be a language's code", async () => {
  const [here, there] = [device(), device()];
  const choice = (code, seen) => JSON.stringify({ version: 1, code, seen });
  here.local.put("language", choice("en", 1));
  there.local.put("language", choice("es", 2));
  assert.deepEqual(await there.merge(here.file()), []);
  const [{ name }] = await here.merge(there.file());
  assert.equal(here.backup.kindOf(name).counted(1), "1 setting");
  assert.equal(here.local.get("language"), choice("es", 2));
  await assert.rejects(
    here.merge(there.file().replace('"es"', "7")),
    /Record 1 cannot be used. The data is damaged \(check its “code”\)/,
  );
});

test("a year of dailies fits in a link of 30,000 characters, and a cut or changed one is refused", async () => {
  const [here, pick] = [device(), randomness(1)];
  const text = (signs, length) => Array.from({ length }, () => pick([...signs])).join("");
  for (let back = 0; back < 365; back += 1) {
    const day = daysBefore("2026-12-31", back);
    const time = () => `${day}T1${text("0123456789", 1)}:${text("012345", 2)}:${text("012345", 2)}`;
    const guesses = Array.from({ length: pick([5, 6, 7]) }, () => text("ABCDEF", 4));
    const times = {
      started: `${time()}Z`,
      ended: `${time()}.${text("0123456789", 3)}Z`,
      ended_on: day,
    };
    here.results.record([
      won({ ...daily(day), ...times, id: text("0123456789abcdef", 16), guesses, points: null }),
    ]);
  }
  const fragment = await packBackup(here.file());
  assert.ok(fragment.length < 29_900, `${fragment.length}`);
  assert.equal(await unpackBackup(`${fragment}).`), here.file());
  for (const length of [3, 9, 5000, fragment.length - 1]) {
    await assert.rejects(unpackBackup(fragment.slice(0, length)), /cut short/);
  }
  await assert.rejects(unpackBackup(fragment.slice(0, 900) + fragment.slice(904)), /damaged/);
});

test("a link that unpacks past the limit is refused", async () => {
  const packed = gzipSync(Buffer.alloc(21 * 2 ** 20)).toString("base64url");
  await assert.rejects(unpackBackup(`#backup=${packed}.end`), /over 20 MB/);
});
