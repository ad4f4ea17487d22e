// The logic puzzles' page. This builds its parts and hands each what it needs.
import { Board } from "../../ui/board/board.js";
import { throwConfetti } from "../../ui/board/confetti.js";
import { History } from "../../ui/board/history.js";
import { NotesGrid } from "../../ui/board/notes.js";
import { Sounds } from "../../ui/board/sounds.js";
import { byId } from "../../ui/dom.js";
import { Sheets } from "../../ui/sheets.js";
import { buildShell } from "../shell.js";
import { setUpAnswering } from "./answering.js";
import { Choice } from "./choice.js";
import { drawPuzzle, setUpEnding } from "./display.js";
import { setUpOpening } from "./opening.js";
import { setUpPrinting } from "./printing.js";
import { Table } from "./table.js";

function main() {
  const shell = buildShell();
  const { catalog, status } = shell;
  const board = new Board(catalog.variants.color, catalog.rules["4x6r"], status);
  const notes = new NotesGrid(board.variant, status);
  const rows = new History("Copy row", (index, speak) => {
    if (table.isPlaying) board.take({ type: "fill", code: table.posed.rows[index].guess, speak });
  });
  for (const id of ["history", "notes"]) board.returnFocusFrom(byId(id));
  const [table, choice] = [new Table(shell, board, notes), new Choice(shell)];
  const [sheets, sounds] = [new Sheets(), new Sounds()];

  table.shown.listen(
    () => drawPuzzle(shell, table, rows),
    setUpAnswering(shell, { table, board, notes, rows }),
    setUpEnding(shell, table, choice),
    () => !table.isPlaying && sheets.hasNotes && sheets.close(),
  );
  table.ended.listen((record) => {
    sheets.close();
    byId("headline").focus({ preventScroll: true });
    sounds.ending(record.status === "solved" ? "won" : "revealed");
    if (record.status === "solved") throwConfetti(byId("secret"));
  });
  board.placed.listen(() => sounds.peg());
  sheets.giveWayTo(board);
  setUpPrinting(shell, choice, sheets);
  setUpOpening(shell, table, choice, sheets);
}

main();
