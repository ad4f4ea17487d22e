// The logic puzzles' page. This builds its parts and hands each what it needs.
import { tr } from "../../lib/words.js";
import { Board } from "../../ui/board/board.js";
import { throwConfetti } from "../../ui/board/confetti.js";
import { History } from "../../ui/board/history.js";
import { NotesGrid } from "../../ui/board/notes.js";
import { Sounds } from "../../ui/board/sounds.js";
import { byId, isFocusLost } from "../../ui/dom.js";
import { Sheets } from "../../ui/sheets.js";
import { buildShell } from "../shell.js";
import { setUpAnswering } from "./answering.js";
import { Choice } from "./choice.js";
import { drawPuzzle, setUpEnding } from "./display.js";
import { LogicPuzzle } from "./logic-puzzle.js";
import { setUpOpening } from "./opening.js";
import { setUpPrinting } from "./printing.js";
import { setUpSharing } from "./sharing.js";

function main() {
  const shell = buildShell();
  const { catalog, status } = shell;
  const board = new Board(catalog.variants.color, catalog.rules["4x6r"], status);
  const notes = new NotesGrid(board, status);
  const [puzzle, choice] = [new LogicPuzzle(shell, board, notes), new Choice(shell)];
  const rows = new History(
    (row) => tr("Copy row {row}", { row }),
    (index, speak) => board.reuse(puzzle.opened.rows[index].guess, speak),
  );
  const [sheets, sounds] = [new Sheets(), new Sounds()];

  puzzle.record.changed.listen(
    () => drawPuzzle(shell, puzzle, rows),
    setUpEnding(shell, puzzle),
    () => !puzzle.isPlaying && sheets.hasNotes && sheets.close(),
    () => !puzzle.isPlaying && isFocusLost() && byId("headline").focus({ preventScroll: true }),
  );
  setUpAnswering(shell, { puzzle, board, notes, rows });
  puzzle.ended.listen(() => {
    const isSolved = puzzle.standing.status === "solved";
    sheets.close();
    byId("headline").focus({ preventScroll: true });
    sounds.ending(isSolved ? "won" : "revealed");
    if (isSolved) throwConfetti(byId("secret"));
  });
  board.placed.listen(() => sounds.peg());
  sheets.giveWayTo(board);
  setUpSharing(shell, puzzle);
  setUpPrinting(shell, choice, sheets);
  setUpOpening(shell, puzzle, choice, sheets);
}

main();
