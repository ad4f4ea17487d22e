// The one module that touches browser storage. It never overwrites what it cannot read.
/** @import {Format} from "./formats.js" */

import { notify, withdraw } from "../ui/status.js";
import { faultIn, NEWER, VERSION } from "./formats.js";

const PREFIX = "codebreaker:";
export const UNSAVED = "Nothing was saved: storage is blocked or full.";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * Merely naming a blocked storage throws, so every use goes through here.
 * @template T
 * @param {Area} area
 * @param {(storage: Storage) => T} use
 */
function attempt(area, use) {
  try {
    return { value: use(window[area]) };
  } catch {
    notify("unsaved", UNSAVED);
    return null;
  }
}

/** @param {Area} area @param {string} name */
const textOf = (area, name) =>
  attempt(area, (storage) => storage.getItem(PREFIX + name))?.value ?? null;

/**
 * @param {Area} area
 * @param {string} name
 * @param {Format} format
 * @returns {{value: any, fault: string | null}} Both null if nothing is stored.
 */
export const load = (area, name, format) => parse(textOf(area, name), format);

/** Loads all whose names begin with `start`. @param {string} start @param {Format} format */
export function loadAll(start, format) {
  const wanted = PREFIX + start;
  const all = attempt("localStorage", (storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(wanted))
      .map((key) => parse(storage.getItem(key), format)),
  );
  return all?.value ?? [];
}

/** @param {string | null} text @param {Format} format @returns {{value: any, fault: string | null}} */
function parse(text, format) {
  if (text === null) return { value: null, fault: null };
  try {
    const value = JSON.parse(text);
    const fault = faultIn(value, format);
    return { value: fault ? null : value, fault };
  } catch {
    return { value: null, fault: "damaged" };
  }
}

/** Whether it was stored. @param {Area} area @param {string} name @param {object} value */
export function store(area, name, value) {
  const text = JSON.stringify({ version: VERSION, ...value });
  return attempt(area, (storage) => storage.setItem(PREFIX + name, text)) !== null;
}

/** Whether it is gone. @param {Area} area @param {string} name */
export const remove = (area, name) =>
  attempt(area, (storage) => storage.removeItem(PREFIX + name)) !== null;

/** The stored names that begin with `start`. @param {Area} area */
export const names = (area, start = "") =>
  (attempt(area, Object.keys)?.value ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/** Removes all that the game has stored, and says whether it could. */
export function eraseAll() {
  const areas = /** @type {const} */ (["localStorage", "sessionStorage"]);
  for (const area of areas) for (const name of names(area)) remove(area, name);
  return areas.every((area) => attempt(area, Object.keys) && names(area).length === 0);
}

/**
 * Listens for another tab's changes to names that begin with `start`. Null means all of them.
 * @param {string} start
 * @param {(name: string | null) => void} listener
 */
export function onChange(start, listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX + start)) listener(key?.slice(PREFIX.length) ?? null);
  });
}

/** One stored value. While it is unreadable, it is reported and left in place. @template T */
export class Slot {
  /** @type {string | null} Text that has the right shape, but that the server refused. */
  #refused = null;
  /** @type {(T & object) | null} What could not be written over an unreadable value. */
  #heldBack = null;

  /** @param {Area} area @param {string} name @param {Format} format @param {string} label */
  constructor(area, name, format, label) {
    this.area = area;
    this.name = name;
    this.format = format;
    this.label = label;
  }

  /** @returns {{value: T | null, fault: string | null}} */
  inspect() {
    const refused = this.#refused !== null && this.#refused === textOf(this.area, this.name);
    const found = refused
      ? { value: null, fault: "damaged" }
      : load(this.area, this.name, this.format);
    if (found.fault) {
      const state = found.fault === NEWER ? NEWER : "damaged";
      const text = `${this.label} is ${state}. It is left in place, and nothing is saved over it.`;
      notify(this.name, text, { label: "Discard it", act: () => this.#discard() });
    }
    return found;
  }

  read() {
    return this.inspect().value;
  }

  /** Whether it was stored. @param {T & object} value */
  write(value) {
    this.#heldBack = this.inspect().fault ? value : null;
    return !this.#heldBack && store(this.area, this.name, value);
  }

  /** Stores it whatever is there, once the player has agreed to that. @param {T & object} value */
  overwrite(value) {
    const stored = store(this.area, this.name, value);
    if (stored) withdraw(this.name);
    return stored;
  }

  remove() {
    withdraw(this.name);
    return remove(this.area, this.name);
  }

  #discard() {
    this.remove();
    if (this.#heldBack) this.write(this.#heldBack);
  }

  /** Treats what is stored now as damaged. */
  refuse() {
    this.#refused = textOf(this.area, this.name);
    this.inspect();
  }
}
