import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { daysBefore } from "../../src/codebreaker/web/static/lib/calendar.js";
import { findPuzzleLinks } from "../../src/codebreaker/web/static/lib/pasted.js";
import { dailyOf } from "../../src/codebreaker/web/static/lib/puzzles.js";
import { cleanName } from "../../src/codebreaker/web/static/lib/sender.js";
import { ownLink, takeLink } from "../../src/codebreaker/web/static/pages/links.js";
import { readPlainLink } from "../../src/codebreaker/web/static/rules/link.js";
import { Backup } from "../../src/codebreaker/web/static/store/backup/backup.js";
import { MAX_FRIENDS } from "../../src/codebreaker/web/static/store/friends/friends.js";
import { monthTable, standings } from "../../src/codebreaker/web/static/store/friends/tables.js";
import { describeResult } from "../../src/codebreaker/web/static/ui/standings.js";
import { catalog, daily, FakeStorage, openTab, randomness, won } from "./samples.js";

const PUZZLE = { variant: "color", rules: "4x6r", seed: "42" };
const guesses = (count) => [...Array(count - 1).fill("AABB"), "FEFC"];
let now = Date.parse("2026-03-29T12:00");
mock.method(Date, "now", () => (now += 1000));
const RealDate = Date;
globalThis.Date = new Proxy(Date, {
  construct: (_, given) => new RealDate(...(given.length ? given : [now])),
});

function player(name = "") {
  const store = openTab();
  if (name) store.player.rename(name);
  return store;
}

const linkOf = (store, score, puzzle = PUZZLE, moves = []) =>
  ownLink({ catalog, store }, puzzle, score, moves);

function open(store, address) {
  const { search, hash } = new URL(address, "https://example.org");
  const query = search.slice(1);
  const link = readPlainLink(catalog, { variant: "color", query: query.split("%23")[0] });
  return takeLink({ catalog, store }, link.puzzle, link, { search, hash });
}

const table = (store, mine = 0, puzzle = PUZZLE) =>
  standings([{ score: mine, isMine: true }, ...store.friends.at(puzzle)]).map(
    (row) => `${row.place} ${describeResult(row)}`,
  );

function merge(from, to) {
  const entries = new Backup(from.local, from.formats).entries();
  const incoming = entries.map(({ name, value }) => ({ name, value }));
  to.local.change(new Backup(to.local, to.formats).plan(incoming).changes);
}

test("replies make one table that lasts, with ties shared and hints below every other win", () => {
  const me = player();
  const scores = { Bo: 3, Cy: 7, Di: 14, Ed: 5, Fay: 13 };
  for (const [name, score] of Object.entries(scores)) open(me, linkOf(player(name), score));
  assert.deepEqual(table(openTab(me.localStorage), 5), [
    "1 Bo got it in 3",
    "2 You got it in 5",
    "2 Ed got it in 5",
    "4 Cy got it in 7",
    "5 Fay got it with hints",
    "6 Di did not get it",
  ]);
});

test("the query claims only a win without hints", () => {
  const queries = [3, 13, 14, 15, 0].map((score) => linkOf(player(), score).split("#")[0]);
  const middles = queries.map((query) => /^color\?seed=42&(.*)rules=4x6r$/.exec(query)[1]);
  assert.deepEqual(middles, ["claim=3&", "hinted=1&", "lost=1&", "", ""]);
});

test("two friends with one name are told apart, and a lost fragment leaves a win with hints", () => {
  const me = player();
  for (const friend of [player("Bo"), player("Bo")]) open(me, linkOf(friend, 3));
  open(me, linkOf(player("Cy"), 13).split("#")[0]);
  const rows = ["1 Bo got it in 3", "1 Bo (2) got it in 3", "3 A friend got it with hints"];
  assert.deepEqual(table(me), rows);
});

test("one's own link is no friend, nor is it on a device that has had a backup", () => {
  const [phone, laptop] = [player("Ana"), player()];
  const links = [linkOf(phone, 5), linkOf(laptop, 4)];
  open(laptop, links[0]);
  merge(phone, laptop);
  merge(laptop, phone);
  for (const device of [phone, laptop]) {
    assert.deepEqual(
      links.map((link) => open(device, link).outcome),
      ["own", "own"],
    );
    assert.deepEqual([device.player.name, table(device)], ["Ana", []]);
  }
  assert.equal(phone.player.id, laptop.player.id);
});

test("a link with no sender is an unnamed friend, once, and gives way to the whole link", () => {
  const [me, whole] = [player(), linkOf(player("Bo"), 2, PUZZLE, guesses(2))];
  for (const query of ["claim=7&against=5", "against=5", "claim=5", "claim=5"])
    open(me, `color?seed=42&${query}&rules=4x6r`);
  assert.equal(open(me, whole.slice(0, -3)).damaged, "sender");
  assert.deepEqual(me.friends.at(PUZZLE).find(({ moves }) => moves).moves, guesses(2));
  const others = ["2 You got it in 5", "2 A friend got it in 5", "4 A friend got it in 7"];
  const rest = [...others, "5 A friend did not get it"];
  assert.deepEqual(table(me, 5), ["1 A friend got it in 2", ...rest]);
  open(me, whole);
  assert.deepEqual(table(me, 5), ["1 Bo got it in 2", ...rest]);
});

test("a name in any script survives what chat apps do to a link", () => {
  const manglings = [
    (link) => link,
    (link) => `${link}).`,
    (link) => link.replace("#", "%23"),
    (link) => link.replace(/#.*/, (it) => it.toUpperCase().replaceAll("=", "%3D")),
  ];
  for (const name of ["Zoë", "李雷", "<b>&amp;", "مريم", "👩‍👩‍👧", "😀".repeat(20)]) {
    for (const mangle of manglings) {
      const { sender, damaged } = open(
        player(),
        mangle(linkOf(player(name), 2, PUZZLE, guesses(2))),
      );
      assert.deepEqual([sender.name, sender.score, damaged], [name, 2, null]);
    }
  }
  assert.deepEqual([" Ana\n\u202eB ", "\u200b"].map(cleanName), ["Ana B", ""]);
});

test("a daily's link is short with five weeks in it, and with no name it has none", () => {
  const [ana, me, other] = [player(), player(), player()];
  const days = Array.from({ length: 40 }, (_, back) => daysBefore("2026-03-29", back));
  now = Date.parse("2026-03-29T12:00");
  ana.results.record(days.map((day) => won(daily(day))));
  const link = (moves) => linkOf(ana, 12, dailyOf(catalog, days[0]), moves);
  const played = (store) => Object.values(store.friends.people[0].months).flat().filter(Boolean);
  open(me, link());
  assert.equal(played(me).length, 1);
  ana.player.rename("W".repeat(20));
  assert.ok(40 + "/".length + link(guesses(12)).length < 250);
  open(other, link());
  assert.equal(played(other).length, 35);
});

test("a friend is renamed, merged or removed, each is undone, and a backup carries it", () => {
  const [me, laptop, phones] = [player(), player(), [player("Bo"), player("Bo")]];
  const links = [linkOf(phones[0], 3), linkOf(phones[1], 4, { ...PUZZLE, seed: "7" })];
  const [old, fresh] = links.map((link) => open(me, link).sender.id);
  const names = (store) => store.friends.people.map(({ name }) => name).sort();
  for (const [change, after] of [
    [{ called: "Bob" }, ["Bo", "Bob"]],
    [{ isRemoved: true }, ["Bo"]],
    [{ into: fresh }, ["Bo"]],
    [{ into: me.player.id }, ["Bo"]],
  ]) {
    const undo = me.friends.edit(old, change);
    open(me, links[0]);
    merge(me, laptop);
    assert.deepEqual([names(me), names(laptop)], [after, after]);
    assert.equal(table(laptop).length, Number(Boolean(change.called || change.into === fresh)));
    undo();
    merge(me, laptop);
    assert.deepEqual(
      [names(laptop), table(laptop).map((row) => row.replace(" (2)", ""))],
      [["Bo", "Bo"], ["1 Bo got it in 3"]],
    );
  }
  me.friends.edit(old, { into: fresh });
  laptop.friends.edit(fresh, { into: old });
  merge(me, laptop);
  assert.deepEqual(
    [names(laptop), table(laptop).map((row) => row.replace(" (2)", ""))],
    [["Bo"], ["1 Bo got it in 3"]],
  );
});

test("one friend too many is refused, until another is removed", () => {
  const [me, late] = [player(), linkOf(player("Zed"), 3)];
  for (let count = 0; count < MAX_FRIENDS; count += 1) open(me, linkOf(player(), 4));
  assert.equal(open(me, late).outcome, "full");
  me.friends.edit(me.friends.people[0].id, { isRemoved: true });
  assert.equal(open(me, late).outcome, "taken");
});

test("a full storage says so, and the table lasts as long as the page", () => {
  const storage = new FakeStorage();
  const me = openTab(storage);
  storage.fill();
  assert.equal(open(me, linkOf(player("Bo"), 3)).outcome, "unsaved");
  assert.deepEqual([table(me), me.warned.has("unsaved")], [["1 Bo got it in 3"], true]);
});

test("every puzzle's link in a chat is found, once", () => {
  const links = [3, 4].map((score) => linkOf(player("Bo"), score));
  const chat = `[29/03, 9:01] Bo: 3/12\r\nhttps://a.org/p/${links[0]}\r\nCy: (a.org/${links[1]}).
    https://example.org/help?x=1 again: a.org/${links[0].replace("?", "/?")}`;
  assert.deepEqual(findPuzzleLinks(chat), links);
});

/** Five play for a month. Each has the score that the rules give, and the links that they send. */
function playMonth(pick) {
  const players = ["Ana", "Bo", "Cy", "Di", "Ana"].map((name) => ({
    store: player(name),
    points: 0,
  }));
  const links = [];
  for (let date = 1; date <= 31; date += 1) {
    const day = `2026-03-${`${date}`.padStart(2, "0")}`;
    now = Date.parse(`${day}T12:00`);
    for (const each of players) {
      const [how, count] = [
        pick(["won", "won", "won", "hinted", "lost", "restarted", "late", "away"]),
        pick([1, 3, 4, 5, 12]),
      ];
      if (how === "away") continue;
      const result = won({
        ...daily(day),
        guesses: guesses(count),
        status: how === "lost" ? "lost" : "won",
        practice: ["hinted", "restarted"].includes(how) ? [how] : [],
        ended_on: daysBefore(day, how === "late" ? -2 : pick([-1, 0, 1])),
      });
      each.store.results.record([result]);
      each.points += { won: 13 - count, hinted: 1 }[how] ?? 0;
      if (pick([true, false]))
        links.push(linkOf(each.store, each.store.player.scoreOn(day), result));
    }
  }
  const last = dailyOf(catalog, "2026-03-31");
  for (const { store } of players)
    links.push(linkOf(store, store.player.scoreOn("2026-03-31"), last));
  return { players, links };
}

test("five players who pass links in any order all have the naive table", () => {
  for (const seed of [1, 2, 3]) {
    const pick = randomness(seed);
    const { players, links } = playMonth(pick);
    const naive = players.map(({ store, points }) => [
      store.player.id,
      points,
      1 + players.filter((other) => other.points > points).length,
    ]);
    for (const { store } of players) {
      const due = [...links, ...links.slice(0, 20)];
      while (due.length) open(store, due.splice(pick([...due.keys()]), 1)[0]);
      const rows = monthTable(openTab(store.localStorage), "2026-03");
      const seen = rows.map(({ person, points, place }) => [
        person?.id ?? store.player.id,
        points,
        place,
      ]);
      assert.deepEqual(seen.sort(), naive.sort());
    }
  }
});
