// How a part tells others that something happened, without knowing them.

/** Listeners run in the order in which they were added. @template [T=void] */
export class Signal {
  /** @type {((value: T) => unknown)[]} */
  #listeners = [];

  /** @param {((value: T) => unknown)[]} listeners */
  listen(...listeners) {
    this.#listeners.push(...listeners);
  }

  /** @param {T} value */
  emit(value) {
    for (const listener of this.#listeners) listener(value);
  }
}
