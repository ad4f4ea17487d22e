// The parts that every page with a script is built on.
/** @import {Tone} from "../ui/status.js" */

import { Engine, Refusal } from "../engine/engine.js";
import { Python } from "../engine/python.js";
import { sendToServer } from "../engine/server.js";
import { reachOf } from "../lib/hosts.js";
import { tr } from "../lib/words.js";
import { ask } from "../ui/confirm.js";
import { byId } from "../ui/dom.js";
import { Notices } from "../ui/notices.js";
import { ignoreDoubledPresses } from "../ui/presses.js";
import { Status } from "../ui/status.js";
import { WaitingSign } from "../ui/waiting.js";
import { followStore, readGiven } from "./given.js";

/** Long enough that the runtime's download takes nothing from the page's own first moments. */
const PREPARE_AFTER_MS = 2000;

/** @typedef {ReturnType<typeof buildShell>} Shell */

export function buildShell() {
  const { catalog, root, public_url, runtime, page, hrefOf } = readGiven();
  const site = new URL(root, location.href).href;
  const status = new Status();
  const notices = new Notices(byId("notices"));
  const sign = new WaitingSign();
  const store = followStore(catalog, notices);
  const python = runtime && new Python(runtime, site);
  const engine = new Engine(python ? python.send : sendToServer);

  engine.busy.listen((isBusy) => sign.show(isBusy));
  engine.stalled.listen((reason) =>
    reason ? status.say(reason, "wait") : status.tone === "wait" && status.say(""),
  );
  python?.progress.listen((progress) => sign.describe(progress));
  ignoreDoubledPresses();

  /** Says why something did not happen. @param {unknown} error @param {Tone} tone */
  function complain(error, tone = "bad") {
    if (!(error instanceof Refusal)) reportError(error);
    status.say(
      error instanceof Refusal ? error.message : tr("Something went wrong. Reload to carry on."),
      tone,
    );
    return null;
  }

  /** For a page that can begin without Python. */
  const prepare = () => setTimeout(() => python?.prepare(), PREPARE_AFTER_MS);

  const reach = reachOf(public_url || site);
  for (const caveat of document.querySelectorAll(`[data-reach=${reach}]`))
    caveat.removeAttribute("hidden");
  /** For others to open. In an export it has the slash, as Safari 16 drops a fragment at a redirect. @param {string} address */
  const linkTo = (address) => new URL(hrefOf(address).slice(root.length), public_url || site).href;
  return {
    catalog,
    page,
    reach,
    linkTo,
    hrefOf,
    status,
    notices,
    store,
    engine,
    ask,
    complain,
    prepare,
  };
}
