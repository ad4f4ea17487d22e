// From Submit to a clue. What is sent is the row that the player saw, and typing goes on meanwhile.
/** @import {Sent} from "../../store/formats.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Jobs} from "./jobs.js" */
/** @import {Table} from "./table.js" */
/** @import {Warning} from "./warning.js" */
import { Refusal } from "../../engine/engine.js";
import { clock } from "../../lib/calendar.js";
import { EMPTY } from "../../lib/draft.js";
import { describeClue } from "../../ui/board/peg.js";

/** Without a pause as long as this, a second Submit of the same draft is a slip. */
const PAUSE_MS = 500;
/** A clue that comes sooner is drawn without a frame for the row that waits for it. */
const QUICK_MS = 50;

export class Guessing {
  /** @type {WeakSet<Sent>} Those for which a job has been added. */
  #queued = new WeakSet();
  /** The guess that the player has been warned about. */
  #warned = "";
  #drawing = 0;
  #submittedAt = Number.NEGATIVE_INFINITY;

  /**
   * @param {Shell} shell
   * @param {{table: Table, jobs: Jobs, board: Board, rows: History, warning: Warning}} parts
   */
  constructor({ status }, { table, jobs, board, rows, warning }) {
    this.warning = warning;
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
  }

  /** Draws the rows that wait for a clue, and sees that each is on its way. */
  attend() {
    const { table } = this;
    if (table.isLaid && !table.isPlaying) table.sent = [];
    this.#drawSent();
    this.#dispatch();
  }

  #drawSent() {
    clearTimeout(this.#drawing);
    const codes = this.table.sent.map(({ code }) => code).filter((code) => !code.includes(EMPTY));
    this.rows.showRest(this.board.variant, codes);
  }

  #dispatch() {
    this.#warned = "";
    for (const guess of this.table.sent.filter((each) => !this.#queued.has(each))) {
      this.#queued.add(guess);
      this.jobs.insist(() => this.#sendFirst(), "Your guess will be sent when it is back.");
    }
  }

  #submit() {
    const { table, board, status } = this;
    const code = board.draft;
    const isSlip = performance.now() - this.#submittedAt < PAUSE_MS;
    this.#submittedAt = performance.now();
    if (isSlip || code === table.sent.at(-1)?.code) return;
    const isWhole = !code.includes(EMPTY);
    // Python words this refusal, but it would also take back the rows typed behind it.
    if (!isWhole && table.sent.length) return status.say("Fill every position first.", "bad");
    const isConfirmed = code === this.#warned || this.warning.wasSeen(code);
    table.sent.push({ code, now: clock(), isConfirmed });
    if (isWhole) board.fill(board.appends ? "" : code);
    table.keep();
    this.#drawing = setTimeout(() => this.#drawSent(), QUICK_MS);
    this.#dispatch();
  }

  async #sendFirst() {
    const { table } = this;
    if (!table.sent.length || !table.isPlaying) return;
    const [{ code, now, isConfirmed }] = table.sent;
    let doubt = null;
    try {
      doubt = isConfirmed ? null : await this.#doubt(code);
      if (table.sent[0]?.now !== now) return; // The round has moved on meanwhile.
      if (doubt) throw new Refusal(doubt.text);
      await table.move({ type: "guess", code }, now);
    } catch (error) {
      if (error instanceof Refusal) this.#handBack(code, doubt !== null);
      if (doubt) this.rows.mark(doubt.rows);
      throw error;
    }
  }

  /** Why a guess takes a second Submit, if it does. @param {string} code */
  async #doubt(code) {
    const { round, rows } = this.table.view;
    const index = round.guesses.indexOf(code);
    if (index < 0) {
      const hint = await this.warning.objectTo(code);
      return hint && { text: `${hint.text} Submit again to play it.`, rows: hint.rows };
    }
    const has = `Row ${index + 1} already has this guess (${describeClue(rows[index].clue)}).`;
    return { text: `${has} Submit again to repeat it.`, rows: [] };
  }

  /** The rows behind it were typed as if it had been played. @param {string} code @param {boolean} isWarned */
  #handBack(code, isWarned) {
    this.table.sent = [];
    this.board.fill(code);
    this.table.keep();
    this.attend();
    this.#warned = isWarned ? code : "";
    this.#submittedAt = performance.now();
  }
}
