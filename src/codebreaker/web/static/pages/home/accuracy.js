// The tile that shows the player's accuracy, from the figures that the browser already has.
/** @import {Store} from "../../store/store.js" */
import { tr } from "../../lib/words.js";
import { byId } from "../../ui/dom.js";
import { drawTrend } from "../../ui/trend.js";

/** @param {Store} store */
export function drawAccuracy(store) {
  const { games, missing } = store.skills.read();
  drawTrend(games, { hasDots: false, otherwise: tr("See how well you have played") });
  byId("accuracy-tile").hidden = !games.length && !missing.length;
}
