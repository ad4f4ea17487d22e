// What the player asks of a game page waits its turn here, and says why if it cannot be done.
/** @import {Shell} from "../shell.js" */
import { Queue } from "../../engine/queue.js";
import { byId, onPress } from "../../ui/dom.js";

export class Jobs {
  #queue = new Queue();
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    this.#queue.busy.listen((isBusy) => byId("table").classList.toggle("waiting", isBusy));
    addEventListener("online", () => this.#queue.retryNow());
  }

  /** A job that is tried once. @param {() => unknown} run */
  add(run) {
    this.#queue.add({ run, failed: (error) => this.#shell.complain(error, "toast") });
  }

  /** Adds a job at each press of a button, if this page has it. @param {string} id @param {() => unknown} run */
  onPress(id, run) {
    onPress(id, () => this.add(run));
  }

  /** A job that waits for a server that is away. @param {() => unknown} run */
  insist(run, promise = "Trying again…") {
    this.#queue.add({
      run,
      stalled: (error) => this.#shell.status.say(`${error.message} ${promise}`, "wait"),
      failed: (error) => this.#shell.complain(error, "bad"),
    });
  }
}
