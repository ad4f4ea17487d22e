// One stored record. While it is unreadable, it is reported and left in place.
/** @import {Format, Reading} from "./records.js" */
/** @import {StorageArea} from "./area.js" */
import { together, tr } from "../lib/words.js";
import { explainFault, parseRecord, unreadable, writeRecord } from "./records.js";

/** What a player is told, by what the slot holds. */
const UNREADABLE = {
  game: () => tr("A stored game cannot be read."),
  save: () => tr("The saved game cannot be read."),
  friend: () => tr("A friend’s game cannot be read."),
  match: () => tr("The stored match cannot be read."),
  puzzle: () => tr("A stored puzzle cannot be read."),
  rows: () => tr("The solver’s list of rows cannot be read."),
  setting: () => tr("A stored setting cannot be read."),
  other: () => tr("Something that this browser has stored cannot be read."),
};

/** @template {object} T */
export class Slot {
  /** @type {string | null} Text that has the right shape, but that breaks the rules. */
  #refused = null;
  /** @type {{value: T, over: string | null} | null} What could not be stored, and what was there. */
  #held = null;

  /** @param {StorageArea} area @param {string} name @param {Format} format @param {keyof typeof UNREADABLE} holds */
  constructor(area, name, format, holds = "other") {
    this.area = area;
    this.name = name;
    this.format = format;
    this.holds = holds;
  }

  /** What is stored. @returns {Reading<T>} */
  inspect() {
    const text = this.area.get(this.name);
    const isRefused = text !== null && text === this.#refused;
    const found = isRefused ? unreadable("damaged") : parseRecord(text, this.format);
    if (found.fault) {
      const warning = together(
        UNREADABLE[this.holds](),
        explainFault({ cause: found.fault.cause }),
        // Translators: "It" is the data, of which the sentence before says that it is damaged or newer.
        tr("It is left in place, and nothing is saved over it."),
      );
      // Translators: A button that deletes that data.
      const action = { label: tr("Discard it"), act: () => this.#discard() };
      this.area.warnings.notify(this.name, warning, action);
    }
    return found;
  }

  /** The latest value, which lasts as long as the page even if it could not be stored. */
  read() {
    if (this.#held?.over !== this.area.get(this.name)) this.#held = null;
    return this.#held?.value ?? this.inspect().value;
  }

  /** Whether it was stored. @param {T} value */
  write(value) {
    const isStored = !this.inspect().fault && this.overwrite(value);
    this.#held = isStored ? null : { value, over: this.area.get(this.name) };
    return isStored;
  }

  /** Stores it whatever is there, once the player has agreed to that. @param {T} value */
  overwrite(value) {
    const isStored = this.area.put(this.name, writeRecord(value, this.format));
    if (isStored) this.area.warnings.withdraw(this.name);
    return isStored;
  }

  /** Whether it is gone. */
  remove() {
    this.#held = null;
    this.area.warnings.withdraw(this.name);
    return this.area.remove(this.name);
  }

  /** Treats what is stored now as damaged. */
  refuse() {
    this.#refused = this.area.get(this.name);
    this.inspect();
  }

  #discard() {
    const held = this.#held;
    this.remove();
    if (held) this.write(held.value);
  }
}

/** The records of one kind, each under `start` and a key. @template {object} T */
export class Slots {
  /** @type {Map<string, Slot<T>>} They remember what could not be stored. */
  #slots = new Map();

  /** @param {StorageArea} area @param {string} start @param {Format} format @param {keyof typeof UNREADABLE} holds */
  constructor(area, start, format, holds) {
    this.area = area;
    this.start = start;
    this.format = format;
    this.holds = holds;
  }

  /** @param {string} key */
  at(key) {
    const slot =
      this.#slots.get(key) ?? new Slot(this.area, this.start + key, this.format, this.holds);
    this.#slots.set(key, slot);
    return slot;
  }

  /** Some may have no record. */
  keys() {
    const stored = this.area.names(this.start).map((name) => name.slice(this.start.length));
    return [...new Set([...stored, ...this.#slots.keys()])];
  }

  /** @returns {[key: string, value: T][]} */
  all() {
    return this.keys().flatMap((key) => {
      const value = this.at(key).read();
      return value ? [[key, value]] : [];
    });
  }
}
