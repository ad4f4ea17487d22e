// Having the browser keep an export for offline use, and telling the player once how that went.
/** @import {StorageArea} from "../store/area.js" */
import { tr } from "../lib/words.js";
import { parseRecord, writeRecord } from "../store/records.js";

/** By then a game has its board, and Python has begun its own download, which shows its progress. */
const START_AFTER_MS = 3000;
const SHOWN_FOR_MS = 8000;
/** What the player was last told. */
const TOLD = { fields: { isReady: (/** @type {unknown} */ value) => typeof value === "boolean" } };

/**
 * Installs or updates the service worker, and has it fetch what it lacks.
 * @param {string} root
 * @returns {Promise<boolean>} Whether the game now works offline.
 */
async function keep(root) {
  const registration = await navigator.serviceWorker.register(`${root}service-worker.js`);
  await registration.update().catch(() => {}); // With no connection, the version at hand will do.
  const coming = registration.installing ?? registration.waiting;
  while (coming && !["activated", "redundant"].includes(coming.state)) {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  const { active } = registration;
  if (!active) return false;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    active.postMessage(document.documentElement.lang, [port2]);
  });
}

/** @param {HTMLElement} line @param {string} news */
export function tellOfOffline(line, news) {
  const words = new Text(news);
  line.replaceChildren(words);
  setTimeout(() => words.remove(), SHOWN_FOR_MS);
}

/** @param {HTMLElement} line Where it says so. It has the site's `data-root`. @param {StorageArea} area */
export function keepForOffline(line, area) {
  /** @type {boolean | undefined} For when storage is blocked. */
  let toldHere;

  async function check() {
    // Over plain http and in some frames there is no service worker. Play goes on.
    const isReady = await keep(`${line.dataset.root}`).catch(() => false);
    const told = toldHere ?? parseRecord(area.get("offline"), TOLD).value?.isReady;
    if (told === isReady || document.hidden) return;
    toldHere = isReady;
    area.put("offline", writeRecord({ isReady }, TOLD));
    const news = isReady
      ? tr("The game is ready for offline use.")
      : tr("The game could not be saved for offline use.");
    tellOfOffline(line, news);
  }

  const checkSoon = () => document.hidden || setTimeout(check, START_AFTER_MS);
  addEventListener("load", checkSoon);
  // While the player was elsewhere, a new version may have come or the cache may have gone.
  document.addEventListener("visibilitychange", checkSoon);
  addEventListener("online", check);
}
