// What one start leaves on the device for the next: the runtime unpacked, and Python's memory just
// after it has started. That holds nothing of the player's. Without it, a start is only slower.

/** @typedef {{wasm: Response, python: Response, memory?: Response}} Parts */

const NAMES = /** @type {const} */ (["wasm", "python", "memory"]);

export class StartCache {
  /** @param {string} site @param {string} version It changes whenever the runtime or the game does. */
  constructor(site, version) {
    this.cacheName = `codebreaker-start ${site}`;
    this.start = `${site}${version}/`;
  }

  /** @template T @param {() => Promise<T>} use */
  async #try(use) {
    try {
      return await use();
    } catch {
      return null; // Storage is blocked or full, or the site is not on https.
    }
  }

  /** @returns {Promise<Parts | null>} */
  read() {
    return this.#try(async () => {
      const cache = await caches.open(this.cacheName);
      const found = await Promise.all(NAMES.map((name) => cache.match(this.start + name)));
      const [wasm, python, memory] = found;
      return wasm && python ? { wasm, python, memory } : null;
    });
  }

  /** @param {Partial<Parts>} parts */
  add(parts) {
    return this.#try(async () => {
      const cache = await caches.open(this.cacheName);
      await Promise.all(
        Object.entries(parts).map(([name, it]) => cache.put(this.start + name, it)),
      );
    });
  }

  /** Of any version. */
  forget() {
    return this.#try(() => caches.delete(this.cacheName));
  }
}
