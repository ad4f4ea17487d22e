// The page's way to Python's calls, whatever carries them. Every call is repeated until it is answered.
/** @import {Calls} from "../lib/types.js" */

import { Signal } from "../lib/signal.js";
import { together, tr } from "../lib/words.js";

/** The call was understood, and the answer is no. The message is for the player. */
export class Refusal extends Error {}

/** The call got no answer, and is worth making again after `seconds`. */
export class Unavailable extends Error {
  constructor(message = tr("Cannot reach the server."), seconds = 2) {
    super(message);
    this.seconds = seconds;
  }
}

/** @param {number} seconds */
export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** @typedef {(name: string, request: object) => Promise<any>} Transport */
/**
 * `waiting` is told each new reason for a wait, in place of `stalled`. Nobody waits for a call that
 * `isQuiet`: it gives way to all others, pauses ever longer, and is not `busy`.
 * @typedef {{waiting?: (reason: string) => void, isQuiet?: boolean}} CallOptions
 */

export class Engine {
  /** @type {Signal<boolean>} Whether any call is waiting for its reply. */
  busy = new Signal();
  /** @type {Signal<string>} Why a call is being repeated, and then "" once that is over. */
  stalled = new Signal();
  #pending = 0;
  #send;

  /** @param {Transport} send */
  constructor(send) {
    this.#send = send;
  }

  /** @template {keyof Calls} K @param {K} name @param {Calls[K][0]} request */
  call(name, request) {
    return /** @type {Promise<Calls[K][1]>} */ (this.callWhile(() => true, name, request));
  }

  /**
   * Gives null as soon as the answer is no longer `wanted`.
   * @template {keyof Calls} K
   * @param {() => boolean} wanted
   * @param {K} name
   * @param {Calls[K][0]} request
   * @param {CallOptions} options
   * @returns {Promise<Calls[K][1] | null>}
   */
  async callWhile(wanted, name, request, { waiting, isQuiet = false } = {}) {
    let [timer, reason] = [0, ""];
    const unwanted = new Promise((resolve) => {
      timer = setInterval(() => wanted() || resolve(null), 100);
    });
    try {
      for (let tries = 1; wanted(); tries += 1) {
        try {
          const reply = await Promise.race([this.#attempt(name, request, isQuiet), unwanted]);
          return wanted() ? reply : null;
        } catch (error) {
          if (!wanted()) break;
          if (!(error instanceof Unavailable)) throw error;
          const news = together(error.message, tr("Trying again…"));
          if (news !== reason && waiting) waiting(news);
          else if (news !== reason) this.stalled.emit(news);
          reason = news;
          await Promise.race([pause(error.seconds * (isQuiet ? Math.min(tries, 5) : 1)), unwanted]);
        }
      }
      return null;
    } finally {
      clearInterval(timer);
      if (reason && !waiting) this.stalled.emit("");
    }
  }

  /** @param {string} name @param {object} request @param {boolean} isQuiet */
  async #attempt(name, request, isQuiet) {
    while (isQuiet && this.#pending) await pause(0.05);
    if (!isQuiet && ++this.#pending === 1) this.busy.emit(true);
    try {
      return await this.#send(name, request);
    } finally {
      if (!isQuiet && --this.#pending === 0) this.busy.emit(false);
    }
  }
}
