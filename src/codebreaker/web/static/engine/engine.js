// The page's way to Python's calls, whatever carries them.
/** @import {Calls, Clock, Play, Snapshot} from "../lib/types.js" */
import { clock } from "../lib/calendar.js";
import { Signal } from "../lib/signal.js";

/** The call was understood, and the answer is no. The message is for the player. */
export class Refusal extends Error {}

/** The call got no answer, and is worth making again. */
export class Unavailable extends Error {
  constructor(message = "Cannot reach the server.", seconds = 2) {
    super(message);
    this.seconds = seconds;
  }
}

/** So many times is a call made that nobody is waiting for, with ever longer pauses. */
const QUIET_TRIES = 8;

/** @param {number} seconds */
export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** @typedef {(name: string, request: object) => Promise<any>} Transport */

export class Engine {
  /** @type {Signal<boolean>} Whether any call is waiting for its reply. */
  busy = new Signal();
  #waiting = 0;
  #send;

  /** @param {Transport} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @template {keyof Calls} K
   * @param {K} name
   * @param {Calls[K][0]} request
   * @returns {Promise<Calls[K][1]>}
   */
  async call(name, request) {
    if (++this.#waiting === 1) this.busy.emit(true);
    try {
      return await this.#send(name, request);
    } finally {
      if (--this.#waiting === 0) this.busy.emit(false);
    }
  }

  /** @param {Snapshot} round @param {Play["move"]} move @param {Clock} now When it was made. */
  play(round, move, now = clock()) {
    return this.call("play", { round, move, now });
  }

  /**
   * Calls until there is an answer. Gives null once the answer is no longer wanted.
   * @template {keyof Calls} K
   * @param {K} name
   * @param {Calls[K][0]} request
   * @param {() => boolean} wanted
   * @param {(reason: string) => void} waiting Told each new reason for the wait.
   */
  async callPatiently(name, request, wanted, waiting) {
    let told = "";
    while (wanted()) {
      try {
        const reply = await this.call(name, request);
        return wanted() ? reply : null;
      } catch (error) {
        if (!wanted()) break;
        if (!(error instanceof Unavailable)) throw error;
        if (error.message !== told) waiting(`${error.message} One moment…`);
        told = error.message;
        await pause(error.seconds);
      }
    }
    return null;
  }

  /**
   * A call that the player is not waiting for. It gives way to all others, and is not `busy`.
   * Gives null once the answer is no longer wanted, or if none can be had.
   * @template {keyof Calls} K
   * @param {K} name
   * @param {Calls[K][0]} request
   * @param {() => boolean} wanted
   * @returns {Promise<Calls[K][1] | null>}
   */
  async callQuietly(name, request, wanted) {
    for (let tries = 1; tries <= QUIET_TRIES; tries += 1) {
      while (this.#waiting) await pause(0.05);
      if (!wanted()) break;
      try {
        return await this.#send(name, request);
      } catch (error) {
        if (!(error instanceof Unavailable)) throw error;
        await pause(tries * error.seconds);
      }
    }
    return null;
  }
}
