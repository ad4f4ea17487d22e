// The file that carries results from one browser to another.
/** @import {Engine} from "../engine/engine.js" */
/** @import {Formats, Logic, Result} from "./formats.js" */
/** @import {Format} from "./records.js" */
/** @import {Store} from "./store.js" */
import { Refusal } from "../engine/engine.js";
import { count } from "../lib/words.js";
import { roundOf } from "./formats.js";
import { logicSize } from "./logic.js";
import { NEWER, readRecord, versionOf } from "./records.js";

const MAX_MEGABYTES = 20;
/** So many ordinary records fit in a call. If they do not, they are halved. */
const BATCH = 32;

/** @typedef {{results: Result[], puzzles: Logic[]}} Exported */

/** @param {Exported} all @param {Formats} formats */
export const writeExport = (all, formats) =>
  `${JSON.stringify({ version: versionOf(formats.export), ...all }, null, 1)}\n`;

/** @param {Blob} file @param {Formats} formats @returns {Promise<Exported>} */
async function readExport(file, formats) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Refusal(`it is over ${MAX_MEGABYTES} MB.`);
  const text = await file.text();
  let whole;
  try {
    whole = JSON.parse(text);
  } catch {
    throw new Refusal(
      text.trim() ? "it is not JSON in UTF-8, or it was cut short." : "it is empty.",
    );
  }
  const { value, fault } = readRecord(whole, formats.export);
  const isOurs = fault === NEWER || Array.isArray(whole?.results);
  if (fault) throw new Refusal(`it is ${isOurs ? fault : "not a Codebreaker export"}.`);
  /** @param {unknown[]} list @param {string} noun @param {Format} format */
  const readEach = (list, noun, format) =>
    list.map((stored, index) => {
      const each = readRecord(stored, format);
      if (each.fault) throw new Refusal(`${noun} ${index + 1} is ${each.fault}.`);
      return each.value;
    });
  return {
    results: readEach(value.results, "result", formats.result),
    puzzles: readEach(value.puzzles ?? [], "puzzle", formats.logic),
  };
}

/**
 * Has Python check records a batch at a time, and gives them in normal form.
 * @template {object} T
 * @param {T[]} records
 * @param {(batch: T[]) => Promise<object[]>} check
 * @param {(record: T) => string} blame What to say of one that is refused.
 * @returns {Promise<T[]>}
 */
async function normalized(records, check, blame, size = BATCH) {
  const done = [];
  for (let start = 0; start < records.length; start += size) {
    const batch = records.slice(start, start + size);
    try {
      const normal = await check(batch);
      done.push(...batch.map((record, index) => ({ ...record, ...normal[index] })));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (batch.length === 1) throw new Refusal(`${blame(batch[0])} ${error.message}`);
      done.push(...(await normalized(batch, check, blame, Math.ceil(batch.length / 2))));
    }
  }
  return done;
}

/** @param {Engine} engine @param {Result[]} batch */
async function replay(engine, batch) {
  const results = batch.map((it) => ({ ...roundOf(it), status: it.status, points: it.points }));
  return (await engine.call("check", { results })).rounds;
}

/** @param {Engine} engine @param {Logic[]} batch */
async function checkPuzzles(engine, batch) {
  const puzzles = batch.map(({ variant, rules, written }) => ({ variant, rules, written }));
  return (await engine.call("puzzle/check", { puzzles })).puzzles;
}

/**
 * Adds a file's new results and puzzles, all or none. A `Refusal` gives the cause, to follow a colon.
 * @param {Blob} file
 * @param {{store: Store, engine: Engine}} parts
 * @returns {Promise<{added: number, blocked: number, known: number, puzzles: number} | null>} Null
 *   if storage refused.
 */
export async function importResults(file, { store: { formats, results, logic }, engine }) {
  const all = await readExport(file, formats);
  const fresh = all.results.filter(({ id }) => !results.tally.results.has(id));
  const ended = logic.fresh(all.puzzles.filter((each) => each.ended));
  if (fresh.length + ended.length && results.lacksRoomFor(fresh, ended.map(logicSize))) {
    const size = count(fresh.length + ended.length, "new result");
    throw new Refusal(`it is too big. This browser’s storage has no room for ${size}.`);
  }
  const replayed = await normalized(
    fresh,
    (batch) => replay(engine, batch),
    (result) => `result ${all.results.indexOf(result) + 1} cannot be replayed.`,
  );
  const checked = await normalized(
    ended,
    (batch) => checkPuzzles(engine, batch),
    (puzzle) => `puzzle ${all.puzzles.indexOf(puzzle) + 1} cannot be solved.`,
  );
  const outcome = results.record(replayed);
  const puzzles = logic.fresh(checked);
  if (!outcome || !puzzles.every((each) => logic.keep(each))) return null;
  const known = all.results.length - outcome.added - outcome.blocked;
  return { ...outcome, known, puzzles: puzzles.length };
}
