// What the player asks of a game page waits its turn here, and says why if it cannot be done.
/** @import {Shell} from "../shell.js" */
/** @import {Table} from "./table.js" */
import { Queue } from "../../engine/queue.js";
import { byId, onPress } from "../../ui/dom.js";

export class Jobs {
  #queue = new Queue();
  /** Why the job at the front is waiting, if it is. */
  #holdUp = "";
  #holdUps = 0;
  #shell;
  #table;

  /** @param {Shell} shell @param {Table} table */
  constructor(shell, table) {
    this.#shell = shell;
    this.#table = table;
    this.#queue.busy.listen((isBusy) => byId("table").classList.toggle("waiting", isBusy));
    addEventListener("online", () => this.#queue.retryNow());
  }

  get #scene() {
    return `${this.#table.view.round.id} ${this.#table.view.status}`;
  }

  /**
   * A job that is tried once. It is for the round that the player sees, and for now: it is dropped
   * if that round has gone or ended by its turn, or if the line has been down meanwhile.
   * @param {() => unknown} run
   */
  add(run) {
    const { status, complain } = this.#shell;
    if (this.#holdUp) return status.say(this.#holdUp, "wait");
    if (!this.#table.isLaid) return status.say("The puzzle is still loading.", "wait");
    const [scene, holdUps] = [this.#scene, this.#holdUps];
    const isTimely = () => holdUps === this.#holdUps && scene === this.#scene;
    this.#queue.add({
      run: () => isTimely() && run(),
      failed: (error) => complain(error, "toast"),
    });
  }

  /** Adds a job at each press of a button, if this page has it. @param {string} id @param {() => unknown} run */
  onPress(id, run) {
    onPress(id, () => this.add(run));
  }

  /** A job that waits for a server that is away. @param {() => unknown} run */
  insist(run, promise = "Trying again…") {
    this.#queue.add({
      run: async () => {
        await run();
        this.#holdUp = "";
      },
      stalled: (error) => {
        this.#holdUp = `${error.message} ${promise}`;
        this.#holdUps += 1;
        this.#shell.status.say(this.#holdUp, "wait");
      },
      failed: (error) => {
        this.#holdUp = "";
        this.#shell.complain(error, "bad");
      },
    });
  }
}
