// The one reader of stored data. It brings a record up to its format's version, step by step.
import { tr } from "../lib/words.js";

/** @typedef {Record<string, ((value: any, whole: any) => boolean) & {fields?: Fields}>} Fields A test for each field. */
/**
 * `fields` describe the latest version. `upgrades[0]` turns version 1 into version 2, and so on.
 * A record that `isDated` is stored with the time as `seen`, by which a merge tells the later of two.
 * @typedef {{fields: Fields, upgrades?: ((older: any) => object)[], isDated?: boolean}} Format
 */
/** @typedef {{cause: "damaged" | "newer", field?: string}} Fault Why a record cannot be read. */
/**
 * Both are null if nothing is stored.
 * @template [T=any]
 * @typedef {{value: T | null, fault: Fault | null}} Reading
 */

/** @param {Format} format */
export const versionOf = (format) => 1 + (format.upgrades?.length ?? 0);

/** The first field that fails its test. @param {any} value @param {Fields} fields */
export function wrongField(value, fields) {
  for (const name in fields) if (!fields[name](value?.[name], value)) return name;
  return null;
}

/** The test for a field that has `fields` of its own. @param {Fields} fields */
export const nested = (fields, isOptional = false) =>
  Object.assign(
    (/** @type {any} */ value) => (value == null ? isOptional : !wrongField(value, fields)),
    { fields },
  );

/** A readable record's copy without any unknown field, in the format's order. @param {any} value @param {Format} format @returns {any} */
export function knownFields(value, { fields, isDated }) {
  const names = [
    ...new Set([
      "version",
      ...Object.keys(fields),
      ...(isDated && Number.isFinite(value.seen) ? ["seen"] : []),
    ]),
  ];
  const pick = (/** @type {string} */ name, inner = fields[name]?.fields) => [
    name,
    inner && value[name] ? knownFields(value[name], { fields: inner }) : value[name],
  ];
  return Object.fromEntries(
    names.filter((name) => value[name] !== undefined).map((name) => pick(name)),
  );
}

/** @param {Fault["cause"]} cause @param {string} [field] @returns {Reading} */
export const unreadable = (cause, field) => ({ value: null, fault: { cause, field } });

/** @param {Fault} fault */
export function explainFault({ cause, field }) {
  if (cause === "newer") return tr("The data is from a newer version of the game.");
  if (!field) return tr("The data is damaged.");
  // Translators: {field} is a name in a file, such as "guesses", which stays in English.
  return tr("The data is damaged (check its “{field}”).", { field });
}

/** @param {any} stored @param {Format} format @returns {Reading} */
export function readRecord(stored, format) {
  const version = stored?.version;
  if (!Number.isInteger(version) || version < 1) return unreadable("damaged", "version");
  if (version > versionOf(format)) return unreadable("newer");
  let value = stored;
  for (const upgrade of format.upgrades?.slice(version - 1) ?? []) {
    value = { ...upgrade(value), version: value.version + 1 };
  }
  const wrong = wrongField(value, format.fields);
  return wrong ? unreadable("damaged", wrong) : { value, fault: null };
}

/** @param {string | null} text @param {Format} format @returns {Reading} */
export function parseRecord(text, format) {
  if (text === null) return { value: null, fault: null };
  try {
    return readRecord(JSON.parse(text), format);
  } catch {
    return unreadable("damaged");
  }
}

/** @param {object} value @param {Format} format */
export const writeRecord = (value, format) =>
  JSON.stringify({
    ...value,
    ...(format.isDated && { seen: Date.now() }),
    version: versionOf(format),
  });
