// The home page. It shows what the browser holds, and makes no call.

import { tr } from "../../lib/words.js";
import { moveOldRounds } from "../../store/legacy.js";
import { byId, showText } from "../../ui/dom.js";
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
    const isNew = !document.documentElement.classList.toggle(
      "returning",
      store.results.tally.results.size > 0,
    );
    const isEmpty = isNew && !store.attempts.all().length;
    if (store.lessons.keys().length) {
      showText("first-lesson", tr("Keep learning"));
      byId("first-lesson", HTMLAnchorElement).href = hrefOf("learn");
    }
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
