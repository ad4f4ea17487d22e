// The logic puzzle on the board, and how it stands.
/** @import {Catalog, OpenedPuzzle, Written} from "../../lib/types.js" */
/** @import {Logic} from "../../store/formats.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {NotesGrid} from "../../ui/board/notes.js" */
/** @import {Shell} from "../shell.js" */
import { clock } from "../../lib/calendar.js";
import { Signal } from "../../lib/signal.js";
import { tr } from "../../lib/words.js";
import { byId } from "../../ui/dom.js";
import { tellHost } from "../host.js";
import { SharedRecord } from "../shared-record.js";

const lesson = () =>
  tr(
    "Find the one code that gives these clues. A black pin is a peg in the right spot, and a white pin is one that belongs elsewhere. Hint shows you how.",
  );

/** @param {Catalog} catalog @param {{level: number}} puzzle */
export const nameLevel = ({ levels }, { level }) =>
  // Translators: {skill} is the level's name.
  tr("Level {level}: {skill}", { level, skill: levels[level - 1] });

/** A puzzle's reasons speak of exact and misplaced, with any pegs. @param {Catalog} catalog @param {Written} puzzle */
export const variantOf = (catalog, { variant }) => ({
  ...catalog.variants[variant],
  has_bulls: false,
});

/** The puzzle, as calls take it. @param {Written} puzzle */
export const writtenOf = ({ variant, rules, written }) => ({ variant, rules, written });

export class LogicPuzzle {
  /** It was ended here. */
  ended = new Signal();
  /** @type {SharedRecord<Logic>} */
  record;
  /** @type {OpenedPuzzle | null} */
  #opened = null;

  /** @param {Shell} shell @param {Board} board @param {NotesGrid} notes */
  constructor(shell, board, notes) {
    this.shell = shell;
    this.board = board;
    this.notes = notes;
    this.record = new SharedRecord(shell.store.local, board, notes);
  }

  get isOpen() {
    return this.record.value !== null;
  }

  /** Only while it `isOpen`. */
  get opened() {
    return /** @type {OpenedPuzzle} */ (this.#opened);
  }

  /** Likewise. */
  get standing() {
    return /** @type {Logic} */ (this.record.value);
  }

  /** The day whose puzzle it is, which a stored record may know though the address did not. */
  get day() {
    return this.standing.day ?? this.opened.day;
  }

  /** For a friend, who is to get it as the same day's. */
  get link() {
    const { day, opened } = this;
    return day && !opened.day ? opened.link.replace("?", `?daily=${day}&`) : opened.link;
  }

  get isPlaying() {
    return this.record.value?.status === "playing";
  }

  /** A puzzle that is only looked at is not stored. @param {OpenedPuzzle} opened */
  open(opened) {
    const [{ catalog, store, status }, { level, day }] = [this.shell, opened];
    const { started } = clock();
    /** @type {Logic} */
    const blank = {
      ...writtenOf(opened),
      level,
      day,
      hints: 0,
      slips: 0,
      status: "playing",
      started,
    };
    const series = opened.next && { query: opened.link.split("?")[1] };
    const slot = store.logic.slot(opened);
    // The day's puzzle may have come by a link that named no day.
    if (day && slot.read()?.day === null) store.logic.keep({ ...blank, ...slot.read(), day });
    this.#opened = opened;
    this.board.setUp(variantOf(catalog, opened), catalog.rules[opened.rules]);
    this.notes.setUp(this.board);
    this.record.open({
      read: () => ({ ...(slot.read() ?? blank), ...series }),
      write: (record) => store.logic.keep(record),
      isInPlay: (record) => record.status === "playing",
    });
    if (this.isPlaying && level === 1) status.say(lesson(), "lesson");
    else status.say(this.isPlaying ? tr("Exactly one code fits these rows. Find it.") : "");
    if (this.isPlaying) this.board.focus();
    else byId("headline").focus({ preventScroll: true });
  }

  /** @param {"solved" | "revealed"} status */
  end(status) {
    const { difficulty } = this.opened;
    if (!this.record.annotate({ status, difficulty, ended: clock().started })) return;
    this.shell.store.protect();
    tellHost("end", { tool: "logic", seed: null, status: status === "solved" ? "won" : status });
    this.ended.emit();
  }
}
