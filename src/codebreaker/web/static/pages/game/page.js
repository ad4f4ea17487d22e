// What every game's page has. This builds its parts and hands each what it needs.
/** @import {Shell} from "../shell.js" */
/** @import {Parts} from "./opening.js" */
import { tr } from "../../lib/words.js";
import { moveOldRounds } from "../../store/legacy.js";
import { Board } from "../../ui/board/board.js";
import { History } from "../../ui/board/history.js";
import { NotesGrid } from "../../ui/board/notes.js";
import { byId } from "../../ui/dom.js";
import { Sheets } from "../../ui/sheets.js";
import { setUpGuessing } from "../guessing.js";
import { leaveReviewEntry } from "../reviewing.js";
import { buildShell } from "../shell.js";
import { setUpArrival } from "./arrival.js";
import { setUpKeeping } from "./cards/keeping.js";
import { setUpOnward } from "./cards/onward.js";
import { setUpRecord } from "./cards/record.js";
import { setUpShare } from "./cards/share.js";
import { setUpSkill } from "./cards/skill.js";
import { setUpStandings } from "./cards/standings.js";
import { setUpDisplay } from "./display.js";
import { Game } from "./game.js";
import { setUpHints } from "./hints.js";
import { Opening } from "./opening.js";
import { offerOldRound } from "./resuming.js";
import { setUpRetrying } from "./retrying.js";
import { setUpStarting } from "./starting.js";
import { setUpWarning } from "./warning.js";

/** @param {(shell: Shell, parts: Parts) => void} setUpOwnParts */
export async function buildPage(setUpOwnParts) {
  const shell = buildShell();
  const { catalog, page, status, store } = shell;
  const board = new Board(catalog.variants[page.variant], catalog.rules[page.rules], status);
  const [notes, sheets] = [new NotesGrid(board, status), new Sheets()];
  const game = new Game(shell, board, notes);
  const rows = new History(
    (row) => tr("Reuse guess {row}", { row }),
    (index, speak) => board.reuse(game.view.rows[index].guess, speak),
  );
  const parts = { game, opening: new Opening(shell, game) };
  const isCalendar = page.name === "daily" && location.hash === "#calendar";

  setUpDisplay(shell, parts, board, rows);
  setUpHints(shell, { game, board, notes, rows });
  setUpGuessing(status, board, game, setUpWarning(shell, { game, board, rows }));
  for (const setUp of [
    setUpArrival,
    setUpShare,
    setUpStarting,
    setUpRecord,
    setUpKeeping,
    setUpStandings,
    setUpSkill,
    setUpOnward,
    setUpRetrying,
  ]) {
    setUp(shell, parts);
  }
  setUpOwnParts(shell, parts);
  game.moved.listen(() => game.isPlaying || sheets.close());
  game.shown.listen(() => !game.isPlaying && sheets.hasNotes && sheets.close());
  sheets.giveWayTo(board);

  for (const slot of moveOldRounds(store)) offerOldRound(shell, parts, slot);
  leaveReviewEntry();
  await parts.opening.start();
  if (isCalendar) sheets.open("daily", byId("open-options"));
  shell.prepare();
}
