// Whether the game runs as an installed app, and so whether its storage will last.
/** @import {Store} from "../store/store.js" */

export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches ||
  /** @type {any} */ (navigator).standalone === true;

/** Safari on an iPhone or iPad, whose Home Screen apps start with empty storage of their own. */
export const canAddToHomeScreen = () =>
  "standalone" in navigator && navigator.maxTouchPoints > 0 && !isInstalled();

/** @param {Store} store */
export const isStorageSafe = async (store) => isInstalled() || (await store.isProtected());
