// A browser's storage without a browser, and records to put in it.
import { createHash } from "node:crypto";
import { dayOfDaily } from "../../src/codebreaker/web/static/lib/puzzles.js";
import { replay } from "../../src/codebreaker/web/static/rules/game.js";
import { openStore } from "../../src/codebreaker/web/static/store/store.js";

/** Python's own, handed over by test_units.py. */
export const catalog = JSON.parse(process.env.CATALOG);

/** Its keys are its own properties, as with the real one. */
export class FakeStorage {
  #isFull = false;
  fill() {
    this.#isFull = true;
  }
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    if (this.#isFull) throw new DOMException("", "QuotaExceededError");
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** One tab's store. Tabs that are given the same `localStorage` are in one browser. */
export function openTab(localStorage = new FakeStorage(), session = {}) {
  const warned = new Map();
  const warnings = {
    notify: (topic, text, action) => warned.set(topic, { text, action }),
    withdraw: (topic) => warned.delete(topic),
  };
  const browser = { localStorage, sessionStorage: new FakeStorage(), navigator: {} };
  const store = openStore(browser, catalog, warnings);
  for (const [name, value] of Object.entries(session))
    store.session.put(name, JSON.stringify(value));
  return { ...store, ...browser, warned };
}

export const round = (changes = {}) => ({
  version: 1,
  id: "a",
  variant: "color",
  rules: "4x6r",
  seed: "42",
  guesses: ["AABB"],
  revealed: false,
  practice: [],
  started: "2026-03-29T21:04:00Z",
  date: "2026-03-29",
  claim: null,
  ...changes,
});

export const attempt = (changes = {}, seen = 1) => ({
  round: round(changes),
  status: "playing",
  seen,
});

export const won = (changes = {}) =>
  round({ status: "won", guesses: ["AABB", "FEFC"], ...changes });

export const revealed = (changes = {}) =>
  round({ status: "revealed", revealed: true, practice: ["revealed"], ...changes });

/** A round as a game page shows it. */
export function view(guesses, changes = {}, secret = "FEFC") {
  const played = round({ guesses, ...changes });
  const variant = catalog.variants[played.variant];
  const { rows, status } = replay(played, { secret, variant, size: catalog.rules[played.rules] });
  const day = dayOfDaily(catalog, played);
  return {
    round: played,
    variant,
    rows,
    status,
    day,
    secret: status === "playing" ? null : secret,
  };
}

/** What makes a round the daily of `date`, played on that day. */
export const daily = (date) => ({
  id: date,
  seed: `daily-${date}`,
  date,
  started: `${date}T12:00:00Z`,
});

/** A seeded way to pick from lists. */
export function randomness(seed) {
  let count = 0;
  return (choices) =>
    choices[
      createHash("md5").update(`${seed} ${++count}`).digest().readUInt16BE() % choices.length
    ];
}
