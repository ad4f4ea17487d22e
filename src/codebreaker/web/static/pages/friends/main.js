// The friends page. It draws what links have told this browser.
import { moveOldRounds } from "../../store/legacy.js";
import { onEachMinute } from "../../ui/minutes.js";
import { setUpOwnName } from "../own-name.js";
import { buildShell } from "../shell.js";
import { drawChallenges, drawSetCodes } from "./codes.js";
import { setUpMonths } from "./months.js";
import { takePastedLinks } from "./pasted.js";
import { setUpPeople } from "./people.js";

function main() {
  const shell = buildShell();
  const { store } = shell;
  moveOldRounds(store);
  const [drawMonths, drawPeople] = [setUpMonths(shell), setUpPeople(shell)];
  let isDue = false;

  function draw() {
    isDue = false;
    drawMonths();
    drawChallenges(shell);
    drawSetCodes(shell);
    drawPeople();
  }

  /** A pasted chat makes many changes, which are drawn together. */
  function drawSoon() {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  }

  setUpOwnName(store);
  store.friends.changed.listen(drawSoon);
  store.results.changed.listen(drawSoon);
  store.local.watch("made:", drawSoon);
  onEachMinute(drawMonths);
  draw();
  takePastedLinks(shell);
}

main();
