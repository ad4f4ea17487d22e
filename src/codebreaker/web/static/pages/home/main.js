// The home page. It shows what the browser holds, and makes no call.
import { moveOldRounds } from "../../store/legacy.js";
import { byId } from "../../ui/dom.js";
import { onEachMinute } from "../../ui/minutes.js";
import { followStore, readGiven } from "../given.js";
import { isInstalled } from "../installed.js";
import { drawAccuracy } from "./accuracy.js";
import { drawTiles } from "./tiles.js";
import { drawToday } from "./today.js";

function main() {
  const { catalog, hrefOf } = readGiven();
  // Trouble with storage is reported by the page that it hinders.
  const store = followStore(catalog, { notify() {}, withdraw() {} });

  function draw() {
    drawToday({ catalog, store, hrefOf });
    drawTiles({ catalog, store, hrefOf });
    drawAccuracy(store);
    const isEmpty = !store.results.tally.results.size && !store.attempts.all().length;
    byId("bring").hidden = !(isEmpty && isInstalled());
  }

  moveOldRounds(store);
  draw();
  store.results.changed.listen(draw);
  store.friends.changed.listen(draw);
  store.attempts.watch(draw);
  store.logic.watch(draw);
  store.local.watch("match", draw);
  store.skills.changed.listen(draw);
  onEachMinute(draw);
}

main();
