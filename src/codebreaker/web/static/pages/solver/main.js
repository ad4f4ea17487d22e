// The solver page: rows from another board, entered by hand.
import { Board } from "../../ui/board/board.js";
import { buildShell } from "../shell.js";
import { Editor } from "./editor.js";
import { Findings } from "./findings.js";
import { SheetKeeper } from "./sheet.js";
import { Undo } from "./undo.js";
import { Worksheet } from "./worksheet.js";

function main() {
  const shell = buildShell();
  const { catalog, store, status } = shell;
  const sheet = new SheetKeeper(store);
  const board = new Board(catalog.variants[sheet.variant], catalog.rules[sheet.rules], status);
  const editor = new Editor(board, status);
  const parts = { sheet, board, editor, findings: new Findings(shell), undo: new Undo() };
  new Worksheet(shell, parts).start();
}

main();
