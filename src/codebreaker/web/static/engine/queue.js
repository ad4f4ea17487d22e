// Jobs that make calls run one at a time and in order, however slow the connection is.
import { Signal } from "../lib/signal.js";
import { Unavailable } from "./engine.js";

/**
 * A job with `stalled` is tried until it gets through, and is told once that it has to wait.
 * Any other error ends that job alone, and goes to its `failed`.
 * @typedef {{run: () => unknown, failed: (error: unknown) => void,
 *   stalled?: (error: Unavailable) => void}} Job
 */

export class Queue {
  /** @type {Signal<boolean>} Whether a job is under way. */
  busy = new Signal();
  /** @type {Job[]} The first is under way. */
  #jobs = [];
  #wake = () => {};

  /** @param {Job} job */
  add(job) {
    if (this.#jobs.push(job) === 1) this.#drain();
    else this.retryNow();
  }

  /** Cuts short the pause of a stalled job. */
  retryNow() {
    this.#wake();
  }

  async #drain() {
    this.busy.emit(true);
    while (this.#jobs.length) {
      await this.#finish(this.#jobs[0]);
      this.#jobs.shift();
    }
    this.busy.emit(false);
  }

  /** @param {Job} job */
  async #finish({ run, failed, stalled }) {
    for (let tries = 1; ; tries += 1) {
      try {
        return await run();
      } catch (error) {
        if (!stalled || !(error instanceof Unavailable)) return failed(error);
        if (tries === 1) stalled(error);
        await this.#pause(error.seconds);
      }
    }
  }

  /** @param {number} seconds */
  async #pause(seconds) {
    let timer;
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      timer = setTimeout(resolve, seconds * 1000);
    });
    clearTimeout(timer);
  }
}
