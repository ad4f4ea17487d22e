// One stored record. While it is unreadable, it is reported and left in place.
/** @import {Format, Reading} from "./records.js" */
/** @import {StorageArea} from "./area.js" */
import { NEWER, parseRecord, writeRecord } from "./records.js";

/** @template {object} T */
export class Slot {
  /** @type {string | null} Text that has the right shape, but that breaks the rules. */
  #refused = null;
  /** @type {{value: T, over: string | null} | null} What could not be stored, and what was there. */
  #held = null;

  /** @param {StorageArea} area @param {string} name @param {Format} format @param {string} label */
  constructor(area, name, format, label) {
    this.area = area;
    this.name = name;
    this.format = format;
    this.label = label;
  }

  /** What is stored. @returns {Reading<T>} */
  inspect() {
    const text = this.area.get(this.name);
    const isRefused = text !== null && text === this.#refused;
    const found = isRefused ? { value: null, fault: "damaged" } : parseRecord(text, this.format);
    if (found.fault) {
      const state = found.fault === NEWER ? NEWER : "damaged";
      this.area.warnings.notify(
        this.name,
        `${this.label} is ${state}. It is left in place, and nothing is saved over it.`,
        { label: "Discard it", act: () => this.#discard() },
      );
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
