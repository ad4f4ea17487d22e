// What a player can do about a logic puzzle: answer it, take a hint, or give up.
/** @import {Calls} from "../../lib/types.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {NotesGrid} from "../../ui/board/notes.js" */
/** @import {Shell} from "../shell.js" */
/** @import {LogicPuzzle} from "./logic-puzzle.js" */
import { together, tr } from "../../lib/words.js";
import { whileBusy } from "../../ui/busy.js";
import { byId, onPress } from "../../ui/dom.js";
import { Facts } from "../facts.js";
import { describeFault } from "../guessing.js";
import { writtenOf } from "./logic-puzzle.js";

/** @param {Shell} shell @param {{puzzle: LogicPuzzle, board: Board, notes: NotesGrid, rows: History}} parts */
export function setUpAnswering(shell, { puzzle, board, notes, rows }) {
  const [{ engine, status }, { record }] = [shell, puzzle];
  let lastWrong = "";
  const given = () => ({ given: [], ...(puzzle.isPlaying && puzzle.standing) });
  const request = () => {
    const { variant, rules, rows } = puzzle.opened;
    return { variant, rules, rows, given: given().given, notes: notes.value };
  };
  const another = () => whileBusy(byId("hint"), hint);
  const keep = (/** @type {object} */ changes) => record.annotate(changes);
  const facts = new Facts(shell, { board, notes, rows, request, given, keep, another });

  /** Nothing if the puzzle has gone or ended meanwhile. @template {keyof Calls} K @param {K} name @param {Calls[K][0]} request */
  function ask(name, request) {
    const { opened } = puzzle;
    const wanted = () => opened === puzzle.opened && puzzle.isPlaying;
    return engine.callWhile(wanted, name, request).catch(shell.complain);
  }

  async function hint() {
    const found = await ask("hint/fact", request());
    if (!found) return;
    if (found.fact) keep({ ...facts.add(found), hints: puzzle.standing.hints + 1 });
    facts.tell(found, found.fact ? tr("Hint {number}", { number: puzzle.standing.hints }) : "");
  }

  async function answer() {
    const [{ draft }, fault] = [board, describeFault(board, board.draft)];
    if (fault) return status.say(fault, "bad");
    board.startOverAtNextPeg();
    const marked = await ask("puzzle/answer", { ...writtenOf(puzzle.opened), draft });
    if (marked?.is_right) puzzle.end("solved");
    if (marked?.is_right !== false) return;
    if (puzzle.opened.link + draft !== lastWrong) keep({ slips: puzzle.standing.slips + 1 });
    lastWrong = puzzle.opened.link + draft;
    // Translators: The answer to a logic puzzle is wrong. The reason follows.
    status.say(together(tr("Not this one."), marked.text), "bad");
    rows.mark(marked.rows);
  }

  async function giveUp() {
    const { opened } = puzzle;
    const loss = tr("You will see how to solve it, and it will not count as solved.");
    const isAgreed = await shell.ask(tr("Show the answer?"), loss, tr("Show it"));
    if (isAgreed && opened === puzzle.opened) puzzle.end("revealed");
  }

  board.returnFocusFrom(byId("hint"));
  board.submitted.listen(() => whileBusy(byId("submit"), answer));
  board.edited.listen(() => status.tone === "" && rows.mark([]));
  onPress("hint", () => facts.goOn());
  onPress("reveal", giveUp);
  record.changed.listen(() => facts.list());
}
