// The tile that shows the player's accuracy, from the figures that the browser already has.
/** @import {Store} from "../../store/store.js" */
import { tr } from "../../lib/words.js";
import { drawTrend } from "../../ui/trend.js";

/** @param {Store} store */
export function drawAccuracy(store) {
  const { games, missing } = store.skills.read();
  const otherwise = missing.length
    ? tr("See how well you have played")
    : tr("Finish a game to see it");
  drawTrend(games, { hasDots: false, otherwise });
}
