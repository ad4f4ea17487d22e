// The game's part of localStorage or sessionStorage. Nothing else touches either.
import { Signal } from "../lib/signal.js";
import { tr } from "../lib/words.js";

const PREFIX = "codebreaker:";
export const unsaved = () => tr("Nothing was saved: storage is blocked or full.");

/**
 * Where the store reports trouble. A topic is shown once, until it is withdrawn.
 * @typedef {{withdraw(topic: string): void,
 *   notify(topic: string, text: string, action?: {label: string, act: () => void}): void}} Warnings
 */

export class StorageArea {
  /** @type {Signal<string | null>} A name that another tab changed. Null stands for any. */
  #changed = new Signal();
  #reach;

  /** @param {() => Storage} reach Merely naming a blocked storage throws. @param {Warnings} warnings */
  constructor(reach, warnings) {
    this.#reach = reach;
    this.warnings = warnings;
  }

  /** @template T @param {(storage: Storage) => T} use */
  #try(use) {
    try {
      return { value: use(this.#reach()) };
    } catch {
      this.warnings.notify("unsaved", unsaved());
      return null;
    }
  }

  /** @param {string} name */
  get(name) {
    return this.#try((storage) => storage.getItem(PREFIX + name))?.value ?? null;
  }

  /** Whether it was stored. @param {string} name @param {string} text */
  put(name, text) {
    return this.#try((storage) => storage.setItem(PREFIX + name, text)) !== null;
  }

  /** Whether it is gone. @param {string} name */
  remove(name) {
    return this.#try((storage) => storage.removeItem(PREFIX + name)) !== null;
  }

  /** Whether they were all made. If not, none is. @param {[name: string, text: string | null][]} changes Null removes. */
  change(changes) {
    const make = (/** @type {[string, string | null]} */ [name, text]) =>
      text === null ? this.remove(name) : this.put(name, text);
    /** @type {typeof changes} */
    const before = changes.map(([name]) => [name, this.get(name)]);
    const failed = changes.findIndex((change) => !make(change));
    if (failed >= 0) before.slice(0, failed).reverse().forEach(make);
    else this.announce(null);
    return failed < 0;
  }

  /** Stores or removes what can be worked out again, so a refusal is no news. @param {string} name @param {string | null} text */
  putIfRoom(name, text) {
    try {
      if (text === null) this.#reach().removeItem(PREFIX + name);
      else this.#reach().setItem(PREFIX + name, text);
    } catch {
      // Whoever wants it will work it out.
    }
  }

  /** The stored names that begin with `start`. */
  names(start = "") {
    const wanted = PREFIX + start;
    // `Object.keys` asks the storage about each key in turn, which takes several times as long.
    const keys = this.#try(Object.getOwnPropertyNames)?.value ?? [];
    return keys.filter((key) => key.startsWith(wanted)).map((key) => key.slice(PREFIX.length));
  }

  /** Whether the quota would refuse more records. @param {number[]} sizes Of each name and its text. */
  lacksRoomFor(sizes) {
    const characters = sizes.reduce((sum, size) => sum + PREFIX.length + size, 0);
    try {
      this.#reach().setItem(`${PREFIX}trial`, "x".repeat(characters));
      this.remove("trial");
      return false;
    } catch (error) {
      return /** @type {Error} */ (error).name === "QuotaExceededError";
    }
  }

  /** Removes all that the game has stored here, and says whether it could. */
  erase() {
    for (const name of this.names()) this.remove(name);
    return this.#try(Object.keys) !== null && this.names().length === 0;
  }

  /** @param {string} start @param {(name: string | null) => void} listener */
  watch(start, listener) {
    this.#changed.listen((name) => (name === null || name.startsWith(start)) && listener(name));
  }

  /** Tells the watchers of a change made elsewhere. @param {string | null} key Null for any. */
  announce(key) {
    if (key === null) this.#changed.emit(null);
    else if (key.startsWith(PREFIX)) this.#changed.emit(key.slice(PREFIX.length));
  }
}
