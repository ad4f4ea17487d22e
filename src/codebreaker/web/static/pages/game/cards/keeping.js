// The one offer to keep a player's progress, where the browser has not promised to.
/** @import {Shell} from "../../shell.js" */
/** @import {Parts} from "../opening.js" */
import { tr } from "../../../lib/words.js";
import { isStorageSafe } from "../../installed.js";

const WORTH_KEEPING = 3;

/** @param {Shell} shell @param {Parts} parts */
export function setUpKeeping({ store, notices, hrefOf }, { game }) {
  /** @type {{label: string, act: () => void}} On iOS, Progress has the steps to the Home Screen. */
  let way = { label: tr("Keep it safe"), act: () => location.assign(hrefOf("progress#move")) };
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    way = { label: tr("Install to keep it"), act: () => /** @type {any} */ (event).prompt() };
  });
  game.moved.listen(async () => {
    const isDue = () =>
      store.results.tally.results.size >= WORTH_KEEPING && !store.keeping.read()?.isOffered;
    if (game.isPlaying || !isDue() || (await isStorageSafe(store)) || !isDue()) return;
    store.keeping.write({ ...store.keeping.read(), isOffered: true });
    notices.notify("keeping", tr("This browser may clear your progress."), way);
  });
  game.shown.listen(() => game.isPlaying && notices.withdraw("keeping"));
}
