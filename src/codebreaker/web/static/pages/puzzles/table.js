// The logic puzzle on the table, and its record in storage, which every tab follows.
/** @import {Posed} from "../../lib/types.js" */
/** @import {Logic} from "../../store/formats.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {NotesGrid} from "../../ui/board/notes.js" */
/** @import {Shell} from "../shell.js" */
import { clock } from "../../lib/calendar.js";
import { Signal } from "../../lib/signal.js";
import { byId } from "../../ui/dom.js";

const LESSON =
  "Find the one code that gives these clues. A black pin is a peg in the right spot, and a white " +
  "pin is one that belongs elsewhere. Hint shows you how.";

export class Table {
  /** Another puzzle has been put on it. */
  laid = new Signal();
  /** The puzzle, or how it stands, has changed. */
  shown = new Signal();
  /** @type {Signal<Logic>} It was ended here. */
  ended = new Signal();
  /** @type {Posed | null} */
  #posed = null;

  /** @param {Shell} shell @param {Board} board @param {NotesGrid} notes */
  constructor(shell, board, notes) {
    this.shell = shell;
    this.board = board;
    this.notes = notes;
    board.edited.listen(() => this.#keep({ draft: board.draft }));
    notes.edited.listen(() => this.#keep({ notes: notes.value }));
    shell.store.logic.watch(() => this.#posed && this.#follow());
  }

  get isLaid() {
    return this.#posed !== null;
  }

  /** Only once the table `isLaid`. */
  get posed() {
    return /** @type {Posed} */ (this.#posed);
  }

  /** The puzzle, as calls take it. */
  get written() {
    const { variant, rules, written } = this.posed;
    return { variant, rules, written };
  }

  /** What is stored, or else what would be: a puzzle that is only looked at is not. @returns {Logic} */
  get record() {
    const { level, day } = this.posed;
    const fresh = { ...this.written, level, day, hints: 0, slips: 0 };
    const stored = this.shell.store.logic.slot(fresh).read();
    return stored ?? { ...fresh, status: "playing", started: clock().started };
  }

  get isPlaying() {
    return this.isLaid && this.record.status === "playing";
  }

  /** @param {Posed} posed */
  lay(posed) {
    const { catalog, store, status } = this.shell;
    const [variant, size] = [catalog.variants[posed.variant], catalog.rules[posed.rules]];
    // Pegs that were placed while the first puzzle was on its way stay, if they can.
    const isAsTyped = !this.isLaid && this.board.size === size && this.board.variant === variant;
    const typed = isAsTyped ? this.board.draft : "";
    this.#posed = posed;
    // The day's puzzle may have come by a friend's link first.
    const stored = store.logic.slot(posed).read();
    if (stored && posed.day && !stored.day) store.logic.keep({ ...stored, day: posed.day });
    this.board.setUp(variant, size);
    this.board.fill(this.record.draft ?? typed);
    this.notes.variant = variant;
    this.notes.setUp(size, this.record.notes);
    this.laid.emit();
    this.shown.emit();
    if (this.isPlaying && posed.level === 1) status.say(LESSON, "lesson");
    else status.say(this.isPlaying ? "Exactly one code fits these rows. Find it." : "");
    if (this.isPlaying) this.board.focus();
    else byId("headline").focus({ preventScroll: true });
  }

  #follow() {
    const { draft = "", notes = { no: [], yes: [], out: [] } } = this.record;
    if (draft !== this.board.draft) this.board.fill(draft);
    if (JSON.stringify(notes) !== JSON.stringify(this.notes.value)) {
      this.notes.setUp(this.board.size, notes);
    }
    this.shown.emit();
  }

  /** @param {Partial<Logic>} changes */
  #keep(changes) {
    if (this.isPlaying) this.shell.store.logic.keep({ ...this.record, ...changes });
  }

  /** @param {Partial<Logic>} changes */
  change(changes) {
    this.#keep(changes);
    this.shown.emit();
  }

  /** @param {"solved" | "revealed"} status */
  end(status) {
    if (!this.isPlaying) return;
    this.change({ status, ended: clock().started });
    this.shell.store.protect();
    this.ended.emit(this.record);
  }
}
