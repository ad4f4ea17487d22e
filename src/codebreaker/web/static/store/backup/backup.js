// All that a player would miss, as one list of records, and merging another such list into it.
// Merging twice, or in either direction, gives the same state, and never loses a move.
/** @import {StorageArea} from "../area.js" */
/** @import {Formats} from "../formats.js" */
/** @import {Reading} from "../records.js" */
/** @import {Kind} from "./kinds.js" */
import { hash } from "../../lib/hash.js";
import { isSamePuzzle } from "../../lib/puzzles.js";
import { isGivenUp, isUntouched, newRound } from "../attempts.js";
import { knownFields, readRecord, unreadable, writeRecord } from "../records.js";
import { beginsWith, continues, makeKinds } from "./kinds.js";

/** `key` is where it is stored: under its `name`, or as a spare. @typedef {{name: string, value: any, key?: string}} Entry */

const SPARE = "spare:";

export class Backup {
  #area;
  #kinds;
  #spareFormat;

  /** @param {StorageArea} area @param {Formats} formats */
  constructor(area, formats) {
    this.#area = area;
    this.#kinds = makeKinds(formats);
    this.#spareFormat = formats.spare;
    this.format = formats.export;
  }

  /** @param {string} name */
  kindOf(name) {
    const start = name.split(":")[0];
    const kind = Object.hasOwn(this.#kinds, start) ? this.#kinds[start] : null;
    const hasMany =
      kind?.nameOf || ["made", "lesson", "dropped", "me", "friend", "scores"].includes(start);
    return hasMany || name === start ? kind : null;
  }

  /** In the latest version, with the known fields alone. Null for an unknown kind. @param {string} name @param {unknown} stored */
  read(name, stored) {
    const kind = this.kindOf(name);
    if (!kind) return null;
    const { value, fault } = readRecord(stored, kind.format);
    return fault
      ? { fault }
      : { name: kind.nameOf?.(value) ?? name, value: knownFields(value, kind.format) };
  }

  /**
   * Null if it is none of the backup's, and `fault` if it is unreadable.
   * @param {string} key
   * @returns {(Partial<Entry> & Partial<Reading>) | null}
   */
  #readKey(key) {
    if (!key.startsWith(SPARE) && !this.kindOf(key)) return null;
    try {
      const stored = JSON.parse(this.#area.get(key) ?? "");
      if (!key.startsWith(SPARE)) return this.read(key, stored);
      const { name, record } = readRecord(stored, this.#spareFormat).value;
      return this.read(name, record);
    } catch {
      return unreadable("damaged");
    }
  }

  /** An ended round is there as its result, and one that was only looked at is not. @returns {Entry[]} */
  entries(start = "") {
    return this.#area.names(start).flatMap((key) => {
      const { name, value } = this.#readKey(key) ?? {};
      if (!name) return [];
      const isEmpty =
        value.round &&
        isUntouched(value) &&
        !value.sent?.length &&
        !value.notes &&
        !/[A-J]/.test(value.draft ?? "");
      return value.round && (isEmpty || value.status !== "playing") ? [] : { name, value, key };
    });
  }

  /** The other copies, where two devices went different ways. */
  spares() {
    return this.entries(SPARE);
  }

  /** @param {Entry} entry @returns {[key: string, text: string]} */
  #asSpare({ name, value }) {
    const text = writeRecord({ name, record: value }, this.#spareFormat);
    return [SPARE + hash(text).toString(36), text];
  }

  /**
   * Whether a spare has changed places with what had its name. A round comes back as practice if its
   * puzzle has ended or been restarted.
   * @param {Entry} spare
   */
  use({ name, value, key = "" }) {
    const record = { ...value, seen: Date.now() };
    const held = this.entries(name).filter((entry) => entry.key === name);
    if (value.round) {
      const { round } = value;
      const endings = this.entries("result:").filter((it) => isSamePuzzle(it.value, round));
      const isSpent = endings.length || held.some((it) => isGivenUp(it.value.round));
      record.round = {
        ...round,
        // A result under its id would hide it.
        id: this.#area.get(`result:${round.id}`) ? newRound(round).id : round.id,
        practice: isSpent && !isGivenUp(round) ? ["repeated", ...round.practice] : round.practice,
      };
    }
    const changes = [
      ...held.map((entry) => this.#asSpare(entry)),
      [name, JSON.stringify(record)],
      [key, null],
    ];
    return this.#area.change(/** @type {[string, string | null][]} */ (changes));
  }

  /**
   * What a merge would do: its `changes` to storage, the entries that are `added`, and how many are
   * `blocked`, as something unreadable has their place.
   * @param {Entry[]} incoming
   */
  plan(incoming) {
    const mine = this.entries();
    const isBlocked = (/** @type {Entry} */ { name }) =>
      this.#area.get(name) !== null && Boolean(this.#readKey(name)?.fault);
    const theirs = incoming.filter((entry) => !isBlocked(entry));
    /** @type {Map<string, Entry[]>} */
    const groups = new Map();
    for (const entry of [...mine, ...theirs])
      groups.set(entry.name, [...(groups.get(entry.name) ?? []), entry]);
    const ended = [...groups].flatMap(([name, all]) => (name.startsWith("result:") ? all : []));
    /** @type {Map<string, string | null>} */
    const wanted = new Map(mine.map(({ key = "" }) => [key, null]));
    const added = [];
    for (const [name, all] of groups) {
      const { covers } = /** @type {Kind} */ (this.kindOf(name));
      const endings = name.startsWith("round:") ? ended : [];
      for (const [key, text, entry] of this.#place(this.#survivors(name, all), endings)) {
        wanted.set(key, text);
        const isKnown = all.some(
          (other) =>
            other.key &&
            (other === entry || (name.startsWith("result:") && covers(other.value, entry.value))),
        );
        if (!isKnown) added.push(entry);
        if (entry.key === key) wanted.delete(key);
      }
    }
    return { changes: [...wanted], added, blocked: incoming.length - theirs.length };
  }

  /** Those that no other covers, in an order that every browser agrees on. @param {string} name @param {Entry[]} all */
  #survivors(name, all) {
    const { covers, rank } = /** @type {Kind} */ (this.kindOf(name));
    const text = (/** @type {Entry} */ { value }) =>
      JSON.stringify({ ...value, id: value.id?.split("~")[0] });
    const order = (/** @type {Entry} */ a, /** @type {Entry} */ b) =>
      rank(a.value) - rank(b.value) || Number(text(a) > text(b)) - Number(text(a) < text(b));
    const sorted = all.toSorted(order);
    return sorted
      .filter(({ value }, index) =>
        sorted.every(
          (other, at) =>
            at === index ||
            !covers(other.value, value) ||
            (at > index && covers(value, other.value)),
        ),
      )
      .map((entry) => this.#join(entry, all))
      .sort(order);
  }

  /** With what the copies that it covers add to it. That is one of them, if one has it all. @param {Entry} entry @param {Entry[]} all */
  #join({ name, value }, all) {
    const { covers, format, join = (kept) => kept } = /** @type {Kind} */ (this.kindOf(name));
    const covered = all.map((it) => it.value).filter((other) => covers(value, other));
    const joined = knownFields(join(value, covered), format);
    const hasAll = (/** @type {Entry} */ it) =>
      JSON.stringify(knownFields(join(it.value, [it.value]), format)) === JSON.stringify(joined);
    return all.find(hasAll) ?? { name, value: joined };
  }

  /**
   * The key and text of each. A round that has been played to one of the `endings` needs none, and a
   * first attempt that another has overtaken is a spare.
   * @param {Entry[]} survivors
   * @param {Entry[]} endings
   * @returns {Generator<[string, string, Entry]>}
   */
  *#place(survivors, endings) {
    let isTaken = false;
    for (const entry of survivors) {
      const { name, value } = entry;
      const own = endings.filter((ending) => ending.name === `result:${value.round.id}`);
      if (
        own.some((it) => beginsWith(it.value.guesses, value.round.guesses)) ||
        endings.some((it) => continues(it.value, value.round))
      )
        continue;
      const isOvertaken =
        own.length > 0 ||
        endings.some((it) => isSamePuzzle(it.value, value.round) && !isGivenUp(value.round));
      if (name.startsWith("result:")) {
        const base = name.slice("result:".length);
        const id = isTaken
          ? `${base.slice(0, 56)}~${hash(`${value.seed} ${value.guesses} ${value.practice}`).toString(36)}`
          : base;
        yield [`result:${id}`, JSON.stringify({ ...value, id }), entry];
      } else if (isTaken || isOvertaken) yield [...this.#asSpare(entry), entry];
      else yield [name, JSON.stringify(value), entry];
      isTaken ||= !isOvertaken;
    }
  }
}
