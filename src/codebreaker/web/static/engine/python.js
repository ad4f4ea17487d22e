// Calls with no server: Python runs in a worker, on the player's own device.
/** @import {Transport} from "./engine.js" */

import { Signal } from "../lib/signal.js";
import { percent, tr } from "../lib/words.js";
import { Refusal, Unavailable } from "./engine.js";

/**
 * The paths of the runtime's files, the `size` of the two large ones, and Pyodide's own `build` data.
 * `searches` are the calls in that lane of calls/registry.py. English needs no `messages`.
 * @typedef {{worker: string, loader: string, glue: string, wasm: string, python: string,
 *   size: number, build: object, searches: string[], default_rules: string[],
 *   messages?: string}} Runtime
 */

/** Pyodide can hang without a word, so a worker that is silent for this long is given up. */
const SILENCE_MS = 30_000;
/** @type {Record<string, () => [message: string, seconds: number]>} */
const FAILURES = {
  download: () => [tr("The coach could not be downloaded. Check your connection."), 3],
  start: () => [
    tr("The coach could not start, and may need a newer browser. Your games are safe."),
    60,
  ],
  call: () => [tr("The coach stopped working. Your games are safe."), 10],
};

/** Null if a worker's message is its last. @param {{downloaded?: number, isWaiting?: boolean, isLoaded?: boolean, doing?: string}} message */
function describeProgress({ downloaded, isWaiting, isLoaded, doing }) {
  if (isWaiting) return tr("Getting ready…");
  if (downloaded) return `${tr("Getting ready…")} ${percent(downloaded)}`;
  if (isLoaded) return tr("Starting…");
  return doing ?? null;
}

/** One worker. It starts at its first call, takes one at a time, and is replaced if it fails. */
class PythonWorker {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {Python} python */
  constructor(python) {
    this.python = python;
  }

  /** @param {{name: string, request: string}} [call] With none, it only gets ready. */
  send(call) {
    const answer = this.#last.then(async () => {
      if (!this.#worker) {
        const { runtime, site } = this.python;
        this.python.progress.emit(tr("Getting ready…"));
        this.#worker = new Worker(site + runtime.worker, { type: "module" });
        await this.#exchange(this.#worker, { runtime, site }, "download");
      }
      return call && this.#exchange(this.#worker, call, "call");
    });
    this.#last = answer.catch(() => {});
    return answer;
  }

  /** @param {Worker} worker @param {object} message @param {string} failure What silence means. */
  async #exchange(worker, message, failure) {
    const { progress } = this.python;
    let deadline = 0;
    const outcome = await new Promise((resolve) => {
      const wait = () => {
        clearTimeout(deadline);
        deadline = setTimeout(() => resolve({ failure }), SILENCE_MS);
      };
      worker.onerror = () => resolve({ failure });
      worker.onmessage = ({ data }) => {
        wait();
        if (data.isLoaded) failure = "start";
        const news = describeProgress(data);
        if (news) progress.emit(news);
        else resolve(data);
      };
      wait();
      worker.postMessage(message);
    });
    clearTimeout(deadline);
    if (!outcome.failure) return JSON.parse(outcome.answer);
    worker.terminate();
    this.#worker = null;
    throw new Unavailable(...FAILURES[outcome.failure]());
  }
}

export class Python {
  /** @type {Signal<string>} How a long wait is going, in words for the player. */
  progress = new Signal();
  #quick = new PythonWorker(this);
  #search = new PythonWorker(this);

  /** @param {Runtime} runtime @param {string} site The address that its paths start from. */
  constructor(runtime, site) {
    this.runtime = runtime;
    this.site = site;
  }

  /** Starts it before its first call, which will report any failure. */
  prepare() {
    if (!this.site.startsWith("file:")) this.#quick.send().catch(() => {});
  }

  /** @type {Transport} */
  send = async (name, request) => {
    // A browser starts no worker for a page that was opened from a disk.
    if (this.site.startsWith("file:"))
      throw new Refusal(tr("Put this folder on a web host to play."));
    // Beyond the default games a search takes seconds, so it gets a worker of its own.
    const { searches, default_rules } = this.runtime;
    const isLong =
      searches.includes(name) &&
      !default_rules.includes(/** @type {{rules: string}} */ (request).rules);
    const worker = isLong ? this.#search : this.#quick;
    const { reply, error } = await worker.send({ name, request: JSON.stringify(request) });
    if (error) throw new Refusal(error);
    return reply;
  };
}
