// The round on the board, and its moves. Each is made, stored and shown in one step.
/** @import {Puzzle} from "../../lib/puzzles.js" */
/** @import {Clock, RowEntry, Snapshot, Variant} from "../../lib/types.js" */
/** @import {Status} from "../../rules/game.js" */
/** @import {Attempt, Result} from "../../store/formats.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {NotesGrid} from "../../ui/board/notes.js" */
/** @import {Shell} from "../shell.js" */
import { clock } from "../../lib/calendar.js";
import { dayOfDaily, puzzleKey, puzzleOf } from "../../lib/puzzles.js";
import { Signal } from "../../lib/signal.js";
import { pointsOf, replay } from "../../rules/game.js";
import { secretOf } from "../../rules/secret.js";
import { attemptOf, isUntouched, newRound } from "../../store/attempts.js";
import { SharedRecord } from "../shared-record.js";

/**
 * A round, played out. `secret` is null until it has ended, and `day` is that of a daily.
 * @typedef {{round: Snapshot, variant: Variant, rows: RowEntry[], status: Status,
 *   points: number | null, secret: string | null, day: string | null}} View
 */

export class Game {
  /** @type {Signal<View>} There is another round to draw, or more of this one. */
  shown = new Signal();
  /** @type {Signal<View>} That was another tab's doing. */
  followed = new Signal();
  /** @type {Signal<View>} That was a guess or a reveal made here. */
  moved = new Signal();
  /** @type {SharedRecord<Attempt>} */
  record;
  /** @type {View | null} */
  #view = null;
  #secret = "";
  /** @type {Record<string, string>} The secrets that Python has given, by puzzle. */
  #asked = {};
  #shell;
  #board;
  #notes;

  /** @param {Shell} shell @param {Board} board @param {NotesGrid} notes */
  constructor(shell, board, notes) {
    this.#shell = shell;
    this.#board = board;
    this.#notes = notes;
    this.record = new SharedRecord(shell.store.local, board, notes);
    this.record.changed.listen((isFollowed) => this.#show(isFollowed));
  }

  get isOpen() {
    return this.#view !== null;
  }

  get isPlaying() {
    return this.#view?.status === "playing";
  }

  /** Only while it `isOpen`. */
  get view() {
    return /** @type {View} */ (this.#view);
  }

  /** @param {Puzzle} puzzle */
  async findSecret(puzzle) {
    const { catalog, engine } = this.#shell;
    if (crypto.subtle) return secretOf(puzzle, catalog.rules[puzzle.rules]);
    const key = puzzleKey(puzzle);
    this.#asked[key] ??= (await engine.call("seed", puzzleOf(puzzle))).secret;
    return this.#asked[key];
  }

  /** Null if the round breaks the rules. @param {Snapshot} round @returns {View | null} */
  replay(round, secret = this.#secret) {
    const { catalog } = this.#shell;
    const variant = catalog.variants[round.variant];
    const played = replay(round, { secret, variant, size: catalog.rules[round.rules] });
    if (!played) return null;
    const points = pointsOf(variant, played.status, played.rows.length);
    const shown = played.status === "playing" ? null : played.secret;
    return { ...played, round, variant, points, secret: shown, day: dayOfDaily(catalog, round) };
  }

  /** Looking stores nothing. @param {Puzzle} puzzle @param {string} secret @param {Result} [past] One to show, and not the round in play. */
  open(puzzle, secret, past) {
    const { catalog, store } = this.#shell;
    const blank = newRound(puzzle);
    const read = () => {
      const found = past ? store.attempts.ofResult(past) : store.attempts.find(puzzle, blank);
      if (this.replay(found.round)) return found;
      if (!past) store.attempts.slot(puzzle).refuse();
      return attemptOf(blank);
    };
    this.#secret = secret;
    this.#board.setUp(this.#board.variant, catalog.rules[puzzle.rules]);
    this.#notes.setUp(this.#board);
    this.record.open({
      read,
      write: (attempt, before) => past || store.attempts.keep(attempt, before),
      isInPlay: ({ status }) => status === "playing",
    });
  }

  close() {
    this.#view = null;
    this.record.open(null);
  }

  /** With any that another tab has just added. Null unless it takes a guess. */
  latestRows() {
    this.record.follow();
    return this.isPlaying ? this.view.rows : null;
  }

  /** @param {string} code @param {Clock} [now] When it was submitted. */
  guess(code, now) {
    const [draft, base] = [
      this.#board.appends ? "" : code,
      /** @type {Attempt} */ (this.record.value),
    ];
    // Two tabs that each begin a round give it two ids. A restart has other reasons for practice.
    const isSameRound = (/** @type {Snapshot} */ { id, practice, guesses }) =>
      id === base.round.id ||
      (!base.round.guesses.length &&
        practice.every((it) => it === "hinted" || (it === "repeated" && guesses.length > 0)));
    /** @param {Attempt} stored */
    const isMissing = ({ round, seen }) =>
      seen > 0 && isSameRound(round) && !round.guesses.includes(code);
    const isMade = this.#move(
      ({ guesses }) => ({ guesses: [...guesses, code] }),
      { draft },
      now,
      isMissing,
    );
    if (isMade) this.moved.emit(this.view);
  }

  reveal() {
    const isMade = this.#move(({ practice }) => ({
      revealed: true,
      practice: [...practice, "revealed"],
    }));
    if (isMade) this.moved.emit(this.view);
  }

  /** The round becomes practice. @param {Partial<Attempt>} fields To be stored with that. */
  takeHelp(fields) {
    return this.#move(
      ({ practice }) => ({ practice: [...new Set([...practice, "hinted"])] }),
      fields,
    );
  }

  /**
   * Whether it was legal in the round as it is stored now. A round begins at its first move.
   * @param {(round: Snapshot) => Partial<Snapshot>} change
   * @param {Partial<Attempt>} fields
   * @param {(stored: Attempt) => boolean} [isMissing]
   */
  #move(change, fields = {}, now = clock(), isMissing = undefined) {
    return this.record.update((stored) => {
      const round = { ...stored.round, ...(isUntouched(stored) && now), ...change(stored.round) };
      const status = stored.status === "playing" && this.replay(round)?.status;
      const ended_on = status === "playing" ? undefined : now.date;
      return status ? { ...stored, ...fields, round, status, ended_on } : null;
    }, isMissing);
  }

  /** @param {boolean} isFollowed */
  #show(isFollowed) {
    const [before, { round }] = [this.#view, /** @type {Attempt} */ (this.record.value)];
    if (JSON.stringify(round) === JSON.stringify(before?.round)) return;
    this.#view = this.replay(round);
    this.shown.emit(this.view);
    if (!isFollowed || !before) return;
    if (!isUntouched(before) || !isUntouched(this.view)) this.followed.emit(this.view);
  }
}
