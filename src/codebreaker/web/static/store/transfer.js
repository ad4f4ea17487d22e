// The file that carries results from one browser to another.
/** @import {Engine} from "../engine/engine.js" */
/** @import {Formats, Result} from "./formats.js" */
/** @import {Store} from "./store.js" */
import { Refusal } from "../engine/engine.js";
import { count } from "../lib/words.js";
import { roundOf } from "./formats.js";
import { NEWER, readRecord, versionOf } from "./records.js";

const MAX_MEGABYTES = 20;
/** So many ordinary results fit in a call. If they do not, they are halved. */
const BATCH = 32;

/** @param {Result[]} results @param {Formats} formats */
export const writeExport = (results, formats) =>
  `${JSON.stringify({ version: versionOf(formats.export), results }, null, 1)}\n`;

/** @param {Blob} file @param {Formats} formats @returns {Promise<Result[]>} */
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
  return value.results.map((/** @type {unknown} */ stored, /** @type {number} */ index) => {
    const result = readRecord(stored, formats.result);
    if (result.fault) throw new Refusal(`result ${index + 1} is ${result.fault}.`);
    return result.value;
  });
}

/**
 * Has Python replay results, and gives them in normal form.
 * @param {Engine} engine
 * @param {Result[]} batch
 * @param {Result[]} file All of them, to number one that is refused.
 * @returns {Promise<Result[]>}
 */
async function replay(engine, batch, file) {
  try {
    const results = batch.map((it) => ({ ...roundOf(it), status: it.status, points: it.points }));
    const { rounds } = await engine.call("check", { results });
    return batch.map((result, index) => ({ ...result, ...rounds[index] }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (batch.length === 1) {
      const number = file.indexOf(batch[0]) + 1;
      throw new Refusal(`result ${number} cannot be replayed. ${error.message}`);
    }
    const half = batch.length >> 1;
    const first = await replay(engine, batch.slice(0, half), file);
    return [...first, ...(await replay(engine, batch.slice(half), file))];
  }
}

/**
 * Adds a file's new results, all or none. A `Refusal` gives the cause, to follow a colon.
 * @param {Blob} file
 * @param {{store: Store, engine: Engine}} parts
 * @returns {Promise<{added: number, blocked: number, known: number} | null>} Null if storage refused.
 */
export async function importResults(file, { store: { formats, results }, engine }) {
  const all = await readExport(file, formats);
  const fresh = all.filter(({ id }) => !results.tally.results.has(id));
  if (fresh.length && results.lacksRoomFor(fresh)) {
    const size = count(fresh.length, "new result");
    throw new Refusal(`it is too big. This browser’s storage has no room for ${size}.`);
  }
  const replayed = [];
  for (let start = 0; start < fresh.length; start += BATCH) {
    replayed.push(...(await replay(engine, fresh.slice(start, start + BATCH), all)));
  }
  const outcome = results.record(replayed);
  return outcome && { ...outcome, known: all.length - outcome.added - outcome.blocked };
}
