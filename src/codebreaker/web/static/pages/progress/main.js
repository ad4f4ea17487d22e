// The progress page. It draws what the browser holds, and waits for no call.
import { moveOldRounds } from "../../store/legacy.js";
import { leaveReviewEntry } from "../reviewing.js";
import { buildShell } from "../shell.js";
import { setUpAccuracy } from "./accuracy.js";
import { drawFigures } from "./figures.js";
import { drawPuzzles } from "./puzzles.js";
import { drawRecent, drawUnfinished } from "./rounds.js";
import { setUpTransfer } from "./transfer.js";

function main() {
  const shell = buildShell();
  const { store } = shell;

  function draw() {
    drawFigures(shell);
    drawUnfinished(shell);
    drawPuzzles(shell);
  }

  moveOldRounds(store);
  draw();
  setUpAccuracy(shell);
  // The list begins below the first screen, which need not wait for it.
  requestAnimationFrame(() => setTimeout(() => drawRecent(shell)));
  store.results.changed.listen(draw, () => drawRecent(shell));
  store.attempts.watch(() => drawUnfinished(shell));
  store.logic.watch(() => drawPuzzles(shell));
  setUpTransfer(shell);
  leaveReviewEntry();
}

main();
