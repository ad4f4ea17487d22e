// The match on the table, and its record in storage, which every tab follows.
/** @import {MatchEntry, MatchMove, MatchView} from "../../lib/types.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {NotesGrid} from "../../ui/board/notes.js" */
/** @import {Shell} from "../shell.js" */
import { Refusal } from "../../engine/engine.js";
import { Queue } from "../../engine/queue.js";
import { Signal } from "../../lib/signal.js";
import { isSameMatch, recordOf } from "../../store/match.js";
import { byId } from "../../ui/dom.js";

/** Text that changes whenever another player, or another task, has the board. @param {MatchView} view */
const turnOf = ({ match, stage }) =>
  JSON.stringify([{ ...match, rounds: match.rounds.map(({ code }) => code) }, stage]);

export class Table {
  /** @type {Signal<MatchView>} The match has changed, here or in another tab. */
  shown = new Signal();
  /** @type {Signal<MatchView>} That change began another turn. */
  turned = new Signal();
  /** @type {Signal<MatchView>} It was a move made here. */
  moved = new Signal();
  /** A guess has joined or left those that are `sent`. */
  waiting = new Signal();
  /** There is no match to show any more. */
  lost = new Signal();
  /** @type {MatchView | null} */
  view = null;
  /** @type {Omit<MatchMove, "match">[]} The moves that are on their way. */
  #pending = [];
  #isOpen = false;
  #queue = new Queue();
  /** @type {MatchEntry | undefined} What storage held when the view was made from it. */
  #source;

  /** @param {Shell} shell @param {Board} board @param {NotesGrid} notes */
  constructor(shell, board, notes) {
    this.shell = shell;
    this.board = board;
    this.notes = notes;
    for (const { edited } of [board, notes]) edited.listen(() => this.keepWorkings());
    shell.store.local.watch("match", () => this.#isOpen && this.#follow());
    this.#queue.busy.listen((isBusy) => byId("table").classList.toggle("waiting", isBusy));
    // Back may show this page again to the other player.
    addEventListener("pagehide", () => this.#forgetCode());
  }

  /** Whether a person is breaking a code. */
  get isGuessing() {
    return this.view?.stage === "breaking" && !this.view.is_coach_breaking;
  }

  /** Whether a code is on its way to be hidden. */
  get isSetting() {
    return this.#pending.some(({ action }) => action === "set");
  }

  /** The guesses that await their clues. */
  get sent() {
    const guesses = this.isGuessing ? this.#pending.filter(({ action }) => action === "guess") : [];
    return guesses.map(({ code = "" }) => code);
  }

  open() {
    this.#isOpen = true;
    byId("table").dataset.status = "loading";
    this.#follow();
  }

  close() {
    this.#forgetCode();
    this.#isOpen = false;
    this.view = null;
    this.#source = undefined;
  }

  /**
   * Makes a move, unless the turn that it was meant for has passed by then.
   * @param {MatchMove["action"]} action
   * @param {string} code
   * @param {() => void} refused
   */
  move(action, code = "", refused = () => {}) {
    const [turn, move] = [this.view && turnOf(this.view), { action, code }];
    const settle = () => {
      this.#pending = this.#pending.filter((other) => other !== move);
      this.waiting.emit();
    };
    const run = async () => {
      if (this.view && turnOf(this.view) === turn) await this.#play(this.view, move);
      settle();
    };
    this.#pending.push(move);
    this.waiting.emit();
    this.#add(run, (error) => {
      settle();
      refused();
      this.shell.complain(error, "bad");
    });
  }

  /**
   * Its outcome is dropped if another tab has moved first.
   * @param {MatchView} before
   * @param {Omit<MatchMove, "match">} move
   */
  async #play(before, move) {
    const view = await this.shell.engine.call("duel/play", { match: before.match, ...move });
    if (before !== this.view) return;
    if (!this.#isCurrent) return this.#follow();
    const workings = turnOf(view) === turnOf(before) ? this.#workings : {};
    this.shell.store.match.write({ ...recordOf(view), ...workings });
    this.#show(view, view.match);
    this.moved.emit(view);
  }

  /** Stores the breaker's draft and notes. A code that is being set is never stored. */
  keepWorkings() {
    if (!this.view || !this.isGuessing || !this.#isCurrent) return;
    this.shell.store.match.write({ ...recordOf(this.view), ...this.#workings });
  }

  get #workings() {
    return { draft: this.board.draft, notes: this.notes.value };
  }

  get #isCurrent() {
    return isSameMatch(this.#source, this.shell.store.match.read()?.match);
  }

  /** @param {() => unknown} run @param {(error: unknown) => void} failed */
  #add(run, failed) {
    /** @param {Error} error */
    const stalled = (error) => this.shell.status.say(`${error.message} One moment…`, "wait");
    this.#queue.add({ run, failed, stalled });
  }

  #forgetCode() {
    if (this.view?.stage !== "setting") return;
    this.board.fill("");
    this.shell.status.say("");
  }

  /** Shows what is stored. Python replays it, and so judges it. */
  #follow() {
    const { engine, store, complain } = this.shell;
    if (this.view && this.#isCurrent) return this.#takeWorkings();
    this.#forgetCode();
    const run = async () => {
      const match = store.match.read()?.match;
      if (!this.#isOpen || (this.view && this.#isCurrent)) return;
      if (!match) return this.lost.emit();
      const view = await engine.call("duel/play", { match, action: "look" });
      if (!this.#isOpen) return;
      this.#show(view, match);
      this.#follow();
    };
    this.#add(run, (error) => {
      if (!(error instanceof Refusal)) return complain(error, "bad");
      store.match.refuse();
      if (this.#isOpen) this.lost.emit();
    });
  }

  #takeWorkings() {
    if (!this.isGuessing) return;
    const { draft = "", notes = { no: [], yes: [], out: [] } } =
      this.shell.store.match.read() ?? {};
    if (draft !== this.board.draft) this.board.fill(draft);
    if (JSON.stringify(notes) !== JSON.stringify(this.notes.value)) {
      this.notes.setUp(this.board.size, notes);
    }
  }

  /** @param {MatchView} view @param {MatchEntry} source */
  #show(view, source) {
    const isNewTurn = !this.view || turnOf(this.view) !== turnOf(view);
    this.view = view;
    this.#source = source;
    if (isNewTurn) {
      // Built afresh, so that no trace of the last player's pegs is left.
      const { variants, rules } = this.shell.catalog;
      this.board.setUp(variants[view.match.variant], rules[view.match.rules]);
      this.notes.variant = this.board.variant;
      this.notes.setUp(this.board.size);
    }
    this.shown.emit(view);
    if (isNewTurn) this.turned.emit(view);
  }
}
