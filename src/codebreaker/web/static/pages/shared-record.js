// What is on a board (a game, a logic puzzle or a match), kept in step with storage and other tabs.
/** @import {Notes} from "../store/formats.js" */
/** @import {StorageArea} from "../store/area.js" */
/** @import {Board} from "../ui/board/board.js" */
/** @import {NotesGrid} from "../ui/board/notes.js" */
import { EMPTY } from "../lib/draft.js";
import { Signal } from "../lib/signal.js";

/**
 * The board's draft and notes belong to a record while it `isInPlay`.
 * @template T
 * @typedef {{read(): T | null, write(value: T, before: T): unknown,
 *   isInPlay(value: T): boolean}} Source
 */

/** @template {{draft?: string, notes?: Notes}} T */
export class SharedRecord {
  /** @type {Signal<boolean>} More than its draft or notes has changed. True if another tab did it. */
  changed = new Signal();
  /** @type {T | null} As last read or written. */
  value = null;
  /** @type {Source<T> | null} */
  #source = null;
  #shown = "";
  /** What storage held after this tab's latest change. */
  #written = "";
  /** @type {{change: (stored: T) => T | null, isMissing: (stored: T) => boolean}[]} Made since another tab was heard. */
  #moves = [];
  #board;
  #notes;

  /** @param {StorageArea} area @param {Board} board @param {NotesGrid} notes */
  constructor(area, board, notes) {
    this.#board = board;
    this.#notes = notes;
    board.edited.listen(() => this.annotate({ draft: board.draft }));
    notes.edited.listen(() => this.annotate({ notes: notes.value }));
    // An import or an erasure in another tab is thousands of events.
    let pending = 0;
    area.watch("", () => {
      clearTimeout(pending);
      pending = setTimeout(() => this.follow());
    });
  }

  /** Shows a record, and stores nothing. @param {Source<T> | null} source Null for none. */
  open(source) {
    [this.#source, this.value, this.#shown, this.#written] = [source, null, "", ""];
    this.#moves = [];
    if (source) this.#show(source.read(), false);
  }

  /** Shows what is stored now. */
  follow() {
    const stored = this.#source?.read() ?? null;
    if (!this.#source || JSON.stringify(stored) === this.#written) return;
    const crossed = this.#moves.splice(0).filter(({ isMissing }) => stored && isMissing(stored));
    this.#written = "";
    this.#show(stored, true);
    for (const { change, isMissing } of crossed) this.update(change, isMissing);
  }

  /**
   * Changes what is stored now, not what was last shown, so no tab can undo another's move. Tabs
   * hear of each other some milliseconds late, so two changes can still cross: a move is made again
   * if it `isMissing` from the next thing that another tab stores.
   * @param {(stored: T) => T | null} change It gives null to leave that as it is.
   * @param {(stored: T) => boolean} [isMissing]
   */
  update(change, isMissing) {
    if (this.#moves.length) this.follow();
    const before = this.#source?.read();
    const after = before && change(before);
    if (!after) this.follow();
    if (!after || !this.#source) return false;
    this.#source.write(after, before);
    this.#written = JSON.stringify(this.#source.read());
    if (isMissing) this.#moves.push({ change, isMissing });
    this.#show(after, false);
    return true;
  }

  /** Stores what is no move, while the record is in play. @param {Partial<T> | {draft?: string, notes?: Notes}} fields */
  annotate(fields) {
    return this.update((stored) =>
      this.#source?.isInPlay(stored) ? { ...stored, ...fields } : null,
    );
  }

  /** @param {T | null} value @param {boolean} isFollowed */
  #show(value, isFollowed) {
    const [board, grid] = [this.#board, this.#notes];
    const { draft = "", notes = { no: [], yes: [], out: [] } } = value ?? {};
    if (value && this.#source?.isInPlay(value)) {
      if (draft.padEnd(board.size.positions, EMPTY) !== board.draft) board.fill(draft);
      if (JSON.stringify(notes) !== JSON.stringify(grid.value)) grid.setUp(board, notes);
    }
    const [before, unshown] = [this.#shown, { draft: 0, notes: 0, seen: 0, version: 0 }];
    [this.value, this.#shown] = [
      value,
      JSON.stringify(value && { ...unshown, ...value, ...unshown }),
    ];
    if (this.#shown !== before) this.changed.emit(isFollowed);
  }
}
