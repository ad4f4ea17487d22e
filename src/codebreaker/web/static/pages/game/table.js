// The round on the table, and its copy in storage. A table never writes over a newer copy.
/** @import {Clock, Play, RowEntry, View} from "../../lib/types.js" */
/** @import {Attempt, Sent, Workings} from "../../store/formats.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {Shell} from "../shell.js" */
/** @import {HintSteps} from "./hint-steps.js" */
/** @import {NotesGrid} from "../../ui/board/notes.js" */
import { Signal } from "../../lib/signal.js";
import { isUnfinished } from "../../store/attempts.js";
import { byId } from "../../ui/dom.js";

/** @typedef {{rules: string, seed?: string, rows: RowEntry[]}} Likely What is shown before a view. */

export class Table {
  /** @type {Signal<View>} There is a new view to draw. */
  shown = new Signal();
  /** @type {Signal<Likely>} */
  foreshown = new Signal();
  /** @type {Signal<RowEntry>} A guess made here has its clue. */
  scored = new Signal();
  /** @type {Signal<View>} A move made here has ended the round. */
  ended = new Signal();
  /** Another tab's draft, notes or hints have been taken over. */
  followed = new Signal();
  /** Storage has moved on, in another tab or by an import. */
  overtaken = new Signal();
  /** @type {Sent[]} In order. They are stored with the round, so closing the tab loses none. */
  sent = [];
  /** @type {View | null} */
  #view = null;
  /** @type {string | null} The stamp of what storage held for this view. Null for a past result. */
  #basis = null;
  #isTypedAhead = false;

  /** @param {Shell} shell @param {Board} board @param {NotesGrid} notes @param {HintSteps} steps */
  constructor(shell, board, notes, steps) {
    this.shell = shell;
    this.board = board;
    this.notes = notes;
    this.steps = steps;
    board.edited.listen(() => this.keep());
    notes.edited.listen(() => this.keep());
  }

  get isLaid() {
    return this.#view !== null;
  }

  get isPlaying() {
    return this.#view?.status === "playing";
  }

  /** Only once the table `isLaid`. */
  get view() {
    return /** @type {View} */ (this.#view);
  }

  /** Whether storage holds something else for this puzzle by now. */
  get isBehind() {
    return this.#basis !== null && this.#basis !== this.shell.store.attempts.stamp(this.view.round);
  }

  /** @returns {Required<Workings>} */
  get workings() {
    return { draft: this.board.draft, notes: this.notes.value, hints: this.steps.told };
  }

  /**
   * Shows a game as it was left, while the first view is on its way.
   * @param {{rules: string, seed?: string}} likely
   * @param {Attempt | null} attempt
   */
  foreshow(likely, attempt) {
    const stored = this.shell.store.ahead.read();
    const ahead = stored?.address === location.href ? stored : null;
    this.#isTypedAhead = ahead !== null;
    this.sent = ahead?.sent ?? [];
    this.#prepare(likely.rules, ahead?.draft ?? attempt?.draft);
    this.foreshown.emit({ ...likely, rows: attempt?.rows ?? [] });
  }

  /** Readies the board, so that it takes pegs. @param {string} rules */
  #prepare(rules, draft = "") {
    const size = this.shell.catalog.rules[rules];
    if (this.board.size !== size) this.board.setUp(this.board.variant, size);
    this.board.fill(draft);
  }

  /**
   * Puts a round on the table, and stores nothing.
   * @param {View} view
   * @param {Workings | null} workings
   * @param {{isPast?: boolean, sent?: Sent[]}} options A past result is only shown, beside the
   *   round in play. Guesses that were `sent` are sent again.
   */
  lay(view, workings, { isPast = false, sent = [] } = {}) {
    const { catalog, store } = this.shell;
    const size = catalog.rules[view.round.rules];
    const isAsTyped = !this.isLaid && this.board.size === size;
    if (!isAsTyped) this.sent = [];
    this.sent.unshift(...sent);
    if (!(isAsTyped && this.#isTypedAhead)) {
      const latest = this.board.appends ? "" : view.rows.at(-1)?.guess;
      this.#prepare(view.round.rules, workings?.draft ?? latest);
    }
    this.notes.setUp(size, workings?.notes);
    this.steps.restore(workings?.hints);
    if (this.#isTypedAhead) store.ahead.remove();
    this.#view = view;
    this.#basis = isPast ? null : store.attempts.stamp(view.round);
    this.shown.emit(view);
    if (this.isPlaying) this.board.focus();
    else byId("headline").focus({ preventScroll: true });
    this.#comment();
  }

  /** Says the latest move. To someone who has had no clue before, it also says what this one means. */
  #comment() {
    const { status, store } = this.shell;
    const { latest, first_clue, round } = this.view;
    const isNewcomer = () =>
      !store.results.tally.results.size &&
      store.attempts.all().every((other) => other.round.id === round.id || !isUnfinished(other));
    if (first_clue && isNewcomer()) status.say(`${latest} ${first_clue}`, "lesson");
    else status.say(latest);
  }

  /** Stores the round with its draft, notes and hints, unless another tab got there first. */
  keep() {
    if (!this.isLaid) {
      // With no round yet, what was typed is kept for a reload of this tab.
      const typed = { address: location.href, draft: this.board.draft, sent: this.sent };
      this.#isTypedAhead = true;
      return void this.shell.store.ahead.write(typed);
    }
    if (this.#basis === null) return;
    if (this.isBehind) return this.overtaken.emit();
    const { attempts } = this.shell.store;
    const { round, status, rows } = this.view;
    attempts.keep({ round, status, rows, sent: this.sent, ...this.workings, seen: Date.now() });
    this.#basis = attempts.stamp(round);
  }

  /** Takes over what another tab has typed, noted or been told. */
  catchUp() {
    if (this.#basis === null) return;
    if (this.isBehind) return this.overtaken.emit();
    const { attempt } = this.shell.store.attempts.find(this.view.round);
    if (!attempt) return;
    if (attempt.draft !== this.board.draft) this.board.fill(attempt.draft);
    if (JSON.stringify(attempt.notes) !== JSON.stringify(this.notes.value)) {
      this.notes.setUp(this.board.size, attempt.notes);
    }
    this.steps.restore(attempt.hints);
    this.followed.emit();
  }

  /**
   * Whether the move was made. It is not if the round has gone on elsewhere.
   * @param {Play["move"]} move
   * @param {Clock} [now]
   */
  async move(move, now) {
    const next = this.isBehind ? null : await this.shell.engine.play(this.view.round, move, now);
    if (!next || this.isBehind) {
      this.overtaken.emit();
      return false;
    }
    this.#view = next;
    if (move.type === "guess") this.sent.shift();
    if (!this.isPlaying) this.sent = [];
    this.keep();
    this.shown.emit(next);
    if (move.type === "guess") this.scored.emit(next.rows[next.rows.length - 1]);
    if (!this.isPlaying) {
      this.ended.emit(next);
      byId("headline").focus({ preventScroll: true });
      byId("ending").scrollIntoView({ block: "nearest" });
    }
    if (move.type !== "hinted") this.#comment();
    return true;
  }
}
