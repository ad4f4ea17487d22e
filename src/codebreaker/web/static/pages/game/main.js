// A game page: the three games, and the daily. This builds its parts and hands each what it needs.
import { Board } from "../../ui/board/board.js";
import { History } from "../../ui/board/history.js";
import { NotesGrid } from "../../ui/board/notes.js";
import { byId } from "../../ui/dom.js";
import { Sheets } from "../../ui/sheets.js";
import { leaveReviewEntry } from "../reviewing.js";
import { buildShell } from "../shell.js";
import { setUpDaily } from "./cards/daily.js";
import { setUpRecord } from "./cards/record.js";
import { setUpRival } from "./cards/rival.js";
import { setUpSaves } from "./cards/saves.js";
import { setUpShare } from "./cards/share.js";
import { setUpSkill } from "./cards/skill.js";
import { drawLikely, drawView } from "./display.js";
import { setUpEffects } from "./effects.js";
import { Guessing } from "./guessing.js";
import { HintSteps } from "./hint-steps.js";
import { setUpHints } from "./hints.js";
import { Jobs } from "./jobs.js";
import { Opening } from "./opening.js";
import { setUpRetrying } from "./retrying.js";
import { setUpStarting } from "./starting.js";
import { Table } from "./table.js";
import { Warning } from "./warning.js";

function main() {
  const shell = buildShell();
  const { catalog, page, status } = shell;
  const variant = catalog.variants[page.variant];
  const board = new Board(variant, catalog.rules[page.rules], status);
  const notes = new NotesGrid(variant, status);
  const steps = new HintSteps();
  const table = new Table(shell, board, notes, steps);
  const rows = new History("Reuse guess", (index, speak) => {
    if (table.isPlaying) board.take({ type: "fill", code: table.view.rows[index].guess, speak });
  });
  for (const id of ["history", "notes"]) board.returnFocusFrom(byId(id));
  const jobs = new Jobs(shell, table);
  const opening = new Opening(shell, table, jobs);
  const warning = new Warning(shell, { table, board, steps, rows });
  const guessing = new Guessing(shell, { table, jobs, board, rows, warning });
  const sheets = new Sheets();
  const game = { table, jobs, opening };

  table.foreshown.listen(
    (likely) => drawLikely(likely, variant, catalog.settings[variant.key][likely.rules], rows),
    () => guessing.attend(),
  );
  table.shown.listen(
    (view) => drawView(view, variant, rows),
    () => guessing.attend(),
    setUpHints(shell, { table, jobs, board, notes, steps, rows, warning }),
    setUpStarting(shell, game),
    setUpShare(shell, table, sheets),
    setUpRecord(shell, game),
    setUpRival(shell, game),
    setUpSkill(shell),
    setUpRetrying(shell, game),
  );
  table.ended.listen(() => sheets.close());
  table.shown.listen(() => !table.isPlaying && sheets.hasNotes && sheets.close());
  sheets.giveWayTo(board);
  setUpEffects(table, board);
  if (page.name === "daily") table.shown.listen(setUpDaily(shell, game));
  if (page.name in shell.store.saves) setUpSaves(shell, game);

  leaveReviewEntry();
  opening.start();
  board.focus();
  if (page.name === "daily" && location.hash === "#calendar") {
    jobs.insist(() => sheets.open("daily", byId("open-options")));
  }
}

main();
