// A backup as text: writing it, and reading one that Python then checks.
/** @import {Engine} from "../../engine/engine.js" */
/** @import {Store} from "../store.js" */
/** @import {Backup, Entry} from "./backup.js" */
import { Refusal } from "../../engine/engine.js";
import { together, tr, trn } from "../../lib/words.js";
import { roundOf } from "../formats.js";
import { explainFault, readRecord, versionOf } from "../records.js";

const MAX_MEGABYTES = 20;
/** So many ordinary records fit in a call. If they do not, they are halved. */
const BATCH = 32;
const OFFSET = /^(\d{4}-\d\d-\d\d)[T ]([\d:.]+)([+-]\d\d):?(\d\d)?$/;
/** What Windows-1252 shows for a byte that continues a character of UTF-8. */
const TAIL = "[\\x80-\\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]";
/** A seed in which all but ASCII is UTF-8 that was read as Windows-1252, such as `cafÃ©`. */
const MISREAD = `[ !#-~]*(?:(?:[Â-ß]${TAIL}|[à-ï]${TAIL}{2}|[ð-ô]${TAIL}{3})[ !#-~]*)+`;

/** @param {number} bytes */
export function requireWithinLimit(bytes) {
  if (bytes > MAX_MEGABYTES * 2 ** 20)
    throw new Refusal(tr("The backup is over {size} MB.", { size: MAX_MEGABYTES }));
}

/** In ASCII, which no editor's encoding can damage. @param {Backup} backup */
export function writeBackup(backup) {
  /** @type {Record<string, unknown[]>} */
  const lists = { results: [], puzzles: [], records: [] };
  for (const { name, value } of backup.entries().sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (name.startsWith("result:")) lists.results.push(value);
    else if (name.startsWith("logic:")) lists.puzzles.push(value);
    else lists.records.push([name, value]);
  }
  const text = JSON.stringify({ version: versionOf(backup.format), ...lists });
  return `${text.replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
}

/** A time with any offset, in UTC. @param {string} key @param {unknown} value */
function inUtc(key, value) {
  const parts = (key === "started" || key === "ended") && OFFSET.exec(`${value}`);
  const time = parts && new Date(`${parts[1]}T${parts[2]}${parts[3]}:${parts[4] ?? "00"}`).toJSON();
  return time ? time.replace(".000Z", "Z") : value;
}

/** Where an entry is in a backup. `number` counts from 1 in its `list`. @typedef {{list: string, number: number}} Place */

/** @param {Place} place @param {string} cause */
function refusalOf({ list, number }, cause) {
  /** @type {Record<string, string>} */
  const blames = {
    results: tr("Result {number} cannot be used.", { number }),
    puzzles: tr("Puzzle {number} cannot be used.", { number }),
    // Translators: Anything else in a backup, such as a setting or an unfinished game.
    records: tr("Record {number} cannot be used.", { number }),
  };
  return new Refusal(together(blames[list], cause));
}

/** @param {string} text @param {Backup} backup @returns {(Entry & Place)[]} */
function parse(text, backup) {
  const [damaged, seed] =
    new RegExp(`"seed"\\s*:\\s*"([^"]*\\ufffd[^"]*|${MISREAD})"|\\ufffd`).exec(text) ?? [];
  let whole;
  try {
    whole = JSON.parse(text, inUtc);
  } catch {
    throw new Refusal(
      text.trim()
        ? tr("The backup is not JSON in UTF-8, or it was cut short.")
        : tr("The backup is empty."),
    );
  }
  if (damaged) {
    throw new Refusal(
      seed
        ? tr("The seed “{seed}” is damaged. Use a copy that is in UTF-8.", {
            seed: seed.slice(0, 64),
          })
        : tr("Some of the text is damaged. Use a copy that is in UTF-8."),
    );
  }
  const { value, fault } = readRecord(whole, backup.format);
  const isOurs = fault?.cause === "newer" || Array.isArray(whole?.results);
  if (fault)
    throw new Refusal(isOurs ? explainFault(fault) : tr("That is not a Codebreaker backup."));
  /** @type {Record<string, [string, unknown][]>} */
  const lists = {
    results: value.results.map((/** @type {unknown} */ each) => ["result", each]),
    puzzles: (value.puzzles ?? []).map((/** @type {unknown} */ each) => ["logic", each]),
    records: value.records,
  };
  return Object.entries(lists).flatMap(([list, all]) =>
    all.flatMap(([name, stored], index) => {
      const [entry, place] = [backup.read(name, stored), { list, number: index + 1 }];
      if (entry?.fault) throw refusalOf(place, explainFault(entry.fault));
      return entry?.name ? { name: entry.name, value: entry.value, ...place } : [];
    }),
  );
}

/**
 * Has Python check entries a batch at a time, and gives what it answers for each.
 * @template {Place} T
 * @param {T[]} entries
 * @param {(batch: T[]) => Promise<object[]>} check
 * @returns {Promise<object[]>}
 */
async function checkAll(entries, check, size = BATCH) {
  const done = [];
  for (let start = 0; start < entries.length; start += size) {
    const batch = entries.slice(start, start + size);
    try {
      done.push(...(await check(batch)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (batch.length === 1) throw refusalOf(batch[0], error.message);
      done.push(...(await checkAll(batch, check, Math.ceil(batch.length / 2))));
    }
  }
  return done;
}

/**
 * The entries of a backup that are not here already, in normal form. One that no game could have
 * given refuses them all.
 * @param {string} text
 * @param {Backup} backup
 * @param {{store: Store, engine: Engine}} parts
 */
export async function readBackup(text, backup, { store: { local }, engine }) {
  const all = parse(text, backup);
  const here = new Set(backup.entries().map(({ name, value }) => name + JSON.stringify(value)));
  const fresh = all.filter(({ name, value }) => !here.has(name + JSON.stringify(value)));
  const unstored = fresh.filter(({ name }) => local.get(name) === null);
  if (
    unstored.length &&
    local.lacksRoomFor(unstored.map(({ name, value }) => (name + JSON.stringify(value)).length))
  ) {
    throw new Refusal(
      trn(
        "The backup is too big. This browser’s storage has no room for {count} new result.",
        "The backup is too big. This browser’s storage has no room for {count} new results.",
        unstored.length,
      ),
    );
  }
  const games = fresh.filter(({ value }) => (value.round ?? value).seed);
  const rounds = await checkAll(games, async (batch) => {
    const results = batch.map(({ name, value }) => {
      const ending = name.startsWith("result:") && { status: value.status, points: value.points };
      return { ...roundOf(value.round ?? value), ...ending };
    });
    return (await engine.call("check", { results })).rounds;
  });
  for (const [index, { value }] of games.entries())
    Object.assign(value.round ?? value, rounds[index]);
  const puzzles = fresh.filter(({ value }) => value.written);
  const written = await checkAll(puzzles, async (batch) => {
    const named = batch.map(({ value: { variant, rules, written } }) => ({
      variant,
      rules,
      written,
    }));
    return (await engine.call("puzzle/check", { puzzles: named })).puzzles;
  });
  for (const [index, { value }] of puzzles.entries()) Object.assign(value, written[index]);
  const entries = fresh.map(({ name, value }) => /** @type {Entry} */ (backup.read(name, value)));
  return { entries, results: all.filter(({ name }) => name.startsWith("result:")).length };
}
