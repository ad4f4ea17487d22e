// From Submit to a clue. What is sent is the row that the player saw, and typing goes on meanwhile.
/** @import {Board} from "../../ui/board.js" */
/** @import {History} from "../../ui/history.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Jobs} from "./jobs.js" */
/** @import {Table} from "./table.js" */
import { Refusal } from "../../engine/engine.js";
import { describeClue, EMPTY } from "../../ui/peg.js";

/** Without a pause as long as this, a second Submit of the same draft is a slip. */
const PAUSE_MS = 500;

export class Guessing {
  /** @type {{code: string, isConfirmed: boolean}[]} Submitted, and waiting for a clue. */
  #sent = [];
  /** The repeated guess that the player has been warned about. */
  #warned = "";
  #submittedAt = Number.NEGATIVE_INFINITY;

  /** @param {Shell} shell @param {{table: Table, jobs: Jobs, board: Board, rows: History}} parts */
  constructor({ status }, { table, jobs, board, rows }) {
    this.status = status;
    this.table = table;
    this.jobs = jobs;
    this.board = board;
    this.rows = rows;
    board.submitted.listen(() => this.#submit());
    board.edited.listen(() => {
      this.#warned = "";
      this.#submittedAt = Number.NEGATIVE_INFINITY;
    });
    table.cleared.listen(() => {
      this.#sent = [];
      this.#warned = "";
    });
  }

  /** Draws the rows that wait for a clue, under those that have one. */
  showSent() {
    const { table, rows, board } = this;
    if (table.isLaid && !table.isPlaying) this.#sent = [];
    const codes = this.#sent.map(({ code }) => code).filter((code) => !code.includes(EMPTY));
    rows.showRest(board.variant, codes);
  }

  #submit() {
    const { board, status } = this;
    const code = board.draft;
    const isSlip = performance.now() - this.#submittedAt < PAUSE_MS;
    this.#submittedAt = performance.now();
    if (isSlip || code === this.#sent.at(-1)?.code) return;
    const isWhole = !code.includes(EMPTY);
    // Python words this refusal, but it would also take back the rows typed behind it.
    if (!isWhole && this.#sent.length) return status.say("Fill every position first.", "bad");
    const guess = { code, isConfirmed: code === this.#warned };
    this.#sent.push(guess);
    this.#warned = "";
    if (isWhole) board.fill(board.appends ? "" : code);
    this.showSent();
    this.jobs.insist(() => this.#send(guess), "Your guess will be sent when it is back.");
  }

  /** @param {{code: string, isConfirmed: boolean}} guess */
  async #send(guess) {
    if (this.#sent[0] !== guess || !this.table.isPlaying) return;
    try {
      if (!guess.isConfirmed) this.#refuseRepeat(guess.code);
      await this.table.move({ type: "guess", code: guess.code });
      this.#sent.shift();
    } catch (error) {
      if (error instanceof Refusal) this.#handBack(guess.code);
      throw error;
    } finally {
      this.showSent();
    }
  }

  /** @param {string} code */
  #refuseRepeat(code) {
    const { rows } = this.table.view;
    const earlier = rows.findIndex(({ guess }) => guess === code);
    if (earlier < 0) return;
    this.#warned = code;
    this.#submittedAt = performance.now();
    const clue = describeClue(rows[earlier].clue);
    throw new Refusal(
      `Row ${earlier + 1} already has this guess (${clue}). Submit again to repeat it.`,
    );
  }

  /** The rows behind a refused guess were typed as if it had been played. @param {string} code */
  #handBack(code) {
    this.#sent = [];
    this.board.fill(code);
    this.table.keep();
  }
}
