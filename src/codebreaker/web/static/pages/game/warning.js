// The warning that a draft cannot be the code. A Submit that would outrun it waits for it.
/** @import {Board} from "../../ui/board/board.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {Shell} from "../shell.js" */
/** @import {HintSteps} from "./hint-steps.js" */
/** @import {Table} from "./table.js" */
import { Unavailable } from "../../engine/engine.js";
import { EMPTY } from "../../lib/draft.js";

/** Milliseconds. A row that is typed over the last one is not judged at every peg. */
const PAUSE = 500;
/** Milliseconds. A warning that has been up for less has not been seen. */
const GLANCE = 400;

export class Warning {
  #timer = 0;
  /** @type {{draft: string, since: number} | null} */
  #shown = null;

  /** @param {Shell} shell @param {{table: Table, board: Board, steps: HintSteps, rows: History}} parts */
  constructor(shell, parts) {
    this.shell = shell;
    this.parts = parts;
    parts.board.edited.listen(() => this.reconsider());
  }

  get #isOn() {
    return this.parts.table.isPlaying && this.parts.steps.told.checking;
  }

  /** @param {string} draft */
  #request(draft) {
    const { round, rows } = this.parts.table.view;
    return { variant: round.variant, rules: round.rules, rows, draft };
  }

  /** Withdraws the verdict on the last draft, and asks for one on this. */
  reconsider() {
    const { table, board, rows } = this.parts;
    clearTimeout(this.#timer);
    this.#shown = null;
    if (this.shell.status.tone === "check") {
      this.shell.status.say("");
      rows.mark([]);
    }
    const { draft } = board;
    if (!this.#isOn || !draft.replaceAll(EMPTY, "") || draft === table.view.rows.at(-1)?.guess) {
      return;
    }
    const isDone = board.isAtEnd && !draft.includes(EMPTY);
    this.#timer = setTimeout(() => this.#check(draft), isDone ? 0 : PAUSE);
  }

  /** @param {string} draft */
  async #check(draft) {
    const [{ engine, status, complain }, { table, board, steps, rows }] = [this.shell, this.parts];
    const { view } = table;
    const isIdle = () => steps.phase === "idle" && !table.sent.length && status.tone !== "bad";
    const wanted = () => this.#isOn && view === table.view && draft === board.draft && isIdle();
    try {
      const hint = await engine.callPatiently("hint/draft", this.#request(draft), wanted, () => {});
      if (!hint) return;
      status.say(hint.text, "check");
      rows.mark(hint.rows);
      this.#shown = { draft, since: performance.now() };
    } catch (error) {
      complain(error, "bad");
    }
  }

  /** Whether the player has had time to see the verdict on this code. @param {string} code */
  wasSeen(code) {
    return this.#shown?.draft === code && performance.now() - this.#shown.since > GLANCE;
  }

  /** Why a guess cannot be the code, if the warning is on. A busy coach holds up no guess. @param {string} code */
  async objectTo(code) {
    if (!this.#isOn || code.includes(EMPTY)) return null;
    try {
      const hint = await this.shell.engine.call("hint/draft", this.#request(code));
      return hint.rows.length ? hint : null;
    } catch (error) {
      if (error instanceof Unavailable) return null;
      throw error;
    }
  }
}
