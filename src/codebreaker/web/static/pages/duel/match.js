// The match on the board. A guess is played at once. Python makes the other moves, and keeps the score.
/** @import {MatchEntry, MatchMove, MatchView} from "../../lib/types.js" */
/** @import {MatchRecord} from "../../store/match.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {NotesGrid} from "../../ui/board/notes.js" */
/** @import {Shell} from "../shell.js" */
import { Refusal } from "../../engine/engine.js";
import { Signal } from "../../lib/signal.js";
import { replay } from "../../rules/game.js";
import { isSameMatch, recordOf } from "../../store/match.js";
import { showBoardStatus } from "../../ui/busy.js";
import { SharedRecord } from "../shared-record.js";

/** Text that changes with every move but a guess. @param {MatchEntry} match */
const turnOf = (match) => JSON.stringify(match, (key, value) => (key === "guesses" ? 0 : value));

export class Match {
  /** @type {Signal<MatchView>} Python has worked out how the match stands. */
  shown = new Signal();
  /** @type {Signal<MatchView>} Another player, or another task, has the board now. */
  turned = new Signal();
  /** This turn has another row. */
  guessed = new Signal();
  /** There is no match to show any more. */
  lost = new Signal();
  /** @type {MatchView | null} */
  view = null;
  /** Whether the latest change was a move made here. */
  isMovedHere = false;
  /** @type {SharedRecord<MatchRecord>} */
  #record;
  /** @type {MatchView | null} Python's latest answer to a move, which need not be asked for again. */
  #answer = null;
  /** Those that `guessed` has told of. */
  #guesses = "";

  /** @param {Shell} shell @param {Board} board @param {NotesGrid} notes */
  constructor(shell, board, notes) {
    this.shell = shell;
    this.board = board;
    this.notes = notes;
    this.#record = new SharedRecord(shell.store.local, board, notes);
    this.#record.changed.listen((isFollowed) => this.#refresh(isFollowed));
    // Back may show this page again to the other player.
    addEventListener("pagehide", () => this.#forgetCode());
  }

  /** The latest round's rows and status, while the board shows its turn. @param {MatchEntry | undefined} match */
  #replay(match = this.#record.value?.match) {
    if (!match || !this.view || turnOf(match) !== turnOf(this.view.match)) return null;
    const [{ code, guesses }, { variant, size }] = [
      match.rounds[match.rounds.length - 1],
      this.board,
    ];
    return replay({ guesses, revealed: false }, { secret: code ?? "", variant, size });
  }

  get rows() {
    return this.#replay()?.rows ?? [];
  }

  /** Whether the code can be guessed at. @param {MatchEntry} [match] */
  isBreaking(match) {
    return this.view?.stage === "breaking" && this.#replay(match)?.status === "playing";
  }

  /** Whether a person is doing that. @param {MatchEntry} [match] */
  isGuessing(match) {
    return this.isBreaking(match) && !this.view?.is_coach_breaking;
  }

  /** With any that another tab has just added. Null unless a person is to guess. */
  latestRows() {
    this.#record.follow();
    return this.isGuessing() ? this.rows : null;
  }

  /** A code that is being set is never stored as a draft. */
  open() {
    const slot = this.shell.store.match;
    showBoardStatus("loading");
    this.#record.open({
      read: () => slot.read(),
      write: (record) => slot.write(record),
      isInPlay: ({ match }) => this.isGuessing(match),
    });
  }

  close() {
    this.#forgetCode();
    this.#record.open(null);
    [this.view, this.isMovedHere] = [null, false];
  }

  /** @param {string} code */
  guess(code) {
    /** @param {MatchRecord} stored */
    const isMissing = ({ match }) =>
      this.#replay(match)?.rows.every((row) => row.guess !== code) ?? false;
    this.isMovedHere = true;
    this.#record.update((stored) => {
      const match = structuredClone(stored.match);
      match.rounds[match.rounds.length - 1].guesses.push(code);
      return this.isBreaking(stored.match) ? { ...stored, match, draft: "" } : null;
    }, isMissing);
  }

  /** Its outcome is dropped if another tab moves first. @param {MatchMove["action"]} action */
  async move(action, code = "") {
    const match = this.#record.value?.match;
    if (!match || !this.#replay()) return;
    const wanted = () => isSameMatch(match, this.#record.value?.match);
    const answer = await this.shell.engine.callWhile(wanted, "duel/play", { match, action, code });
    this.#answer = answer;
    this.isMovedHere = true;
    this.#record.update((stored) =>
      answer && isSameMatch(match, stored.match) ? recordOf(answer) : null,
    );
  }

  #forgetCode() {
    if (this.view?.stage !== "setting") return;
    this.board.fill("");
    this.shell.status.say("");
  }

  /** @param {boolean} isFollowed */
  async #refresh(isFollowed) {
    const [{ engine, store, complain }, match] = [this.shell, this.#record.value?.match];
    if (isFollowed) this.isMovedHere = false;
    if (isSameMatch(match, this.view?.match) && match) return;
    this.#forgetCode();
    if (!match) return this.lost.emit();
    if (this.#replay() && JSON.stringify(this.rows) !== this.#guesses) this.guessed.emit();
    this.#guesses = JSON.stringify(this.rows);
    const wanted = () => isSameMatch(match, this.#record.value?.match);
    try {
      const isKnown = isSameMatch(match, this.#answer?.match);
      const view = isKnown
        ? this.#answer
        : await engine.callWhile(
            wanted,
            "duel/play",
            { match, action: "look" },
            { waiting: this.isBreaking() ? () => {} : undefined },
          );
      if (view) this.#show(view, match, isFollowed);
    } catch (error) {
      if (!(error instanceof Refusal)) return complain(error);
      store.match.refuse();
      this.lost.emit();
    }
  }

  /** @param {MatchView} view @param {MatchEntry} source What was stored. @param {boolean} isFollowed */
  #show(view, source, isFollowed) {
    const [before, { variants, rules }] = [this.view, this.shell.catalog];
    const isNewTurn =
      !before || turnOf(before.match) !== turnOf(view.match) || before.stage !== view.stage;
    this.view = view;
    if (isNewTurn) {
      // Built afresh, so that no trace of the last player's pegs is left.
      this.board.setUp(variants[view.match.variant], rules[view.match.rules]);
      this.notes.setUp(this.board);
    }
    // Other pages show the score without a call. A tab that only follows stores nothing, as it may
    // not have heard yet of what is being typed in the other.
    this.#record.update((stored) =>
      !isFollowed && isSameMatch(source, stored.match) ? { ...stored, ...recordOf(view) } : null,
    );
    this.#guesses = JSON.stringify(this.rows);
    this.shown.emit(view);
    if (isNewTurn) this.turned.emit(view);
  }
}
