// The solver page: rows from another board, entered by hand.
import { Board } from "../../ui/board/board.js";
import { buildShell } from "../shell.js";
import { BoardChoice, rowSizeOf, variantOf } from "./board-choice.js";
import { Editor } from "./editor.js";
import { Findings } from "./findings.js";
import { SheetKeeper } from "./sheet.js";
import { Undo } from "./undo.js";
import { Worksheet } from "./worksheet.js";

function main() {
  const shell = buildShell();
  const { catalog, store, status } = shell;
  const sheet = new SheetKeeper(store, catalog);
  const board = new Board(
    variantOf(catalog, sheet.setting),
    rowSizeOf(catalog, sheet.rules),
    status,
  );
  const editor = new Editor(board, status);
  const [choice, findings, undo] = [new BoardChoice(catalog), new Findings(shell), new Undo()];
  new Worksheet(shell, { sheet, choice, board, editor, findings, undo }).start();
}

main();
