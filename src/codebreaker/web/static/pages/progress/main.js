// The progress page. It draws what the browser holds, and waits for no call.
import { today } from "../../lib/calendar.js";
import { Backup } from "../../store/backup/backup.js";
import { moveOldRounds } from "../../store/legacy.js";
import { onEachMinute } from "../../ui/minutes.js";
import { leaveReviewEntry } from "../reviewing.js";
import { buildShell } from "../shell.js";
import { setUpAccuracy } from "./accuracy.js";
import { drawFigures } from "./figures.js";
import { setUpImporting } from "./importing.js";
import { setUpMoving } from "./moving.js";
import { drawPuzzles } from "./puzzles.js";
import { drawRecent, drawUnfinished } from "./rounds.js";
import { drawSpares } from "./spares.js";

function main() {
  const shell = buildShell();
  const { store } = shell;
  const backup = new Backup(store.local, store.formats);

  function draw() {
    drawFigures(shell);
    drawUnfinished(shell);
    drawPuzzles(shell);
    drawSpares(shell, backup);
  }

  moveOldRounds(store);
  draw();
  setUpAccuracy(shell);
  // The list begins below the first screen, which need not wait for it.
  requestAnimationFrame(() => setTimeout(() => drawRecent(shell)));
  store.results.changed.listen(draw, () => drawRecent(shell));
  store.attempts.watch(() => drawUnfinished(shell));
  store.logic.watch(() => drawPuzzles(shell));
  let day = today();
  onEachMinute(() => {
    if (day !== today()) store.results.changed.emit();
    day = today();
  });
  setUpMoving(shell, backup);
  setUpImporting(shell, backup);
  leaveReviewEntry();
}

main();
