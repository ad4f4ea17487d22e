// The parts that every page with a script is built on.
/** @import {Catalog, Open, Snapshot} from "../lib/types.js" */
/** @import {Tone} from "../ui/status.js" */
import { Engine, Refusal, Unavailable } from "../engine/engine.js";
import { sendToServer } from "../engine/server.js";
import { openStore } from "../store/store.js";
import { ask } from "../ui/confirm.js";
import { byId } from "../ui/dom.js";
import { Notices } from "../ui/notices.js";
import { ignoreDoubledPresses } from "../ui/presses.js";
import { Status } from "../ui/status.js";
import { waitingSign } from "../ui/waiting.js";

/** @typedef {{name: Open["page"], variant: Snapshot["variant"], rules: string}} Page */
/** @typedef {ReturnType<typeof buildShell>} Shell */

export function buildShell() {
  /** @type {{catalog: Catalog, public_url: string, page: Page}} Only a game has a `page`. */
  const { catalog, public_url, page } = JSON.parse(byId("given").textContent);
  const status = new Status();
  const notices = new Notices(byId("notices"));
  const store = openStore(window, catalog, notices);
  const engine = new Engine(sendToServer);

  engine.busy.listen(waitingSign());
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

  return { catalog, publicUrl: public_url, page, status, notices, store, engine, ask, complain };
}
