// The parts that every page with a script is built on.
/** @import {Catalog, Open, Snapshot} from "../lib/types.js" */
/** @import {Runtime} from "../engine/python.js" */
/** @import {Tone} from "../ui/status.js" */
import { Engine, Refusal, Unavailable } from "../engine/engine.js";
import { Python } from "../engine/python.js";
import { sendToServer } from "../engine/server.js";
import { openStore } from "../store/store.js";
import { ask } from "../ui/confirm.js";
import { byId } from "../ui/dom.js";
import { Notices } from "../ui/notices.js";
import { ignoreDoubledPresses } from "../ui/presses.js";
import { Status } from "../ui/status.js";
import { WaitingSign } from "../ui/waiting.js";
import { keepForOffline } from "./offline.js";

/** @typedef {{name: Open["page"], variant: Snapshot["variant"], rules: string}} Page */
/**
 * What Python writes into the page. Only an export has a `runtime`, and only a game a `page`.
 * @typedef {{catalog: Catalog, root: string, public_url: string, runtime: Runtime | null,
 *   page: Page}} Given
 */
/** @typedef {ReturnType<typeof buildShell>} Shell */

export function buildShell() {
  /** @type {Given} */
  const { catalog, root, public_url, runtime, page } = JSON.parse(byId("given").textContent);
  const site = new URL(root, location.href).href;
  const status = new Status();
  const notices = new Notices(byId("notices"));
  const sign = new WaitingSign();
  const store = openStore(window, catalog, notices);
  const python = runtime && new Python(runtime, site);
  const engine = new Engine(python ? python.send : sendToServer);

  engine.busy.listen((isBusy) => sign.show(isBusy));
  python?.progress.listen((progress) => sign.describe(progress));
  // Not sooner, or the runtime would be downloaded twice at once.
  python?.started.listen(() => keepForOffline(site));
  ignoreDoubledPresses();
  addEventListener("storage", ({ key }) => store.local.announce(key));
  // A page that comes out of the back-forward cache has missed what happened meanwhile.
  addEventListener("pageshow", (event) => event.persisted && store.local.announce(null));

  /** Says why something did not happen. @param {unknown} error @param {Tone} tone */
  function complain(error, tone) {
    if (error instanceof Refusal) return status.say(error.message, tone);
    if (error instanceof Unavailable) {
      return status.say(`${error.message} Try again in a moment.`, tone);
    }
    reportError(error);
    status.say("Something went wrong. Reload to carry on.", tone);
  }

  /** Where an address such as `color?new` is. An export has a folder for each page. @param {string} address */
  const hrefOf = (address) => root + (runtime ? address.replace(/^[a-z]+/, "$&/") : address);
  const publicUrl = public_url || site;
  return { catalog, page, publicUrl, hrefOf, status, notices, store, engine, ask, complain };
}
