// Everything that a browser keeps, put together.
/** @import {Catalog} from "../lib/types.js" */
/** @import {LogicChoice, Retry, Save} from "./formats.js" */
/** @import {MatchRecord} from "./match.js" */
/** @import {Warnings} from "./area.js" */

import { StorageArea } from "./area.js";
import { Attempts } from "./attempts.js";
import { makeFormats } from "./formats.js";
import { Friends } from "./friends/friends.js";
import { Player } from "./friends/player.js";
import { LogicPuzzles } from "./logic.js";
import { writeRecord } from "./records.js";
import { Results } from "./results/results.js";
import { Skills } from "./results/skills.js";
import { Slot, Slots } from "./slot.js";

/**
 * @param {Pick<Window, "localStorage" | "sessionStorage" | "navigator">} browser
 * @param {Catalog} catalog
 * @param {Warnings} warnings
 */
export function openStore(browser, catalog, warnings) {
  const local = new StorageArea(() => browser.localStorage, warnings);
  const session = new StorageArea(() => browser.sessionStorage, warnings);
  const formats = makeFormats(catalog);
  const results = new Results(local, formats, catalog);
  /** @type {Record<string, Slot<Save>>} By page, for the games that have one. */
  const saves = {
    color: new Slot(local, "save", formats.save, "save"),
    digits: new Slot(local, "digits-save", formats.digitsSave, "save"),
  };
  /** @type {Record<string, Slot<{rules: string}>>} Likewise. */
  const preferences = {
    color: new Slot(local, "preferences", formats.preferences, "setting"),
    digits: new Slot(local, "digits-preferences", formats.digitsPreferences, "setting"),
    dodger: new Slot(local, "dodger-preferences", formats.preferences, "setting"),
  };
  /** @type {Slot<Retry>} */
  const retry = new Slot(session, "retry", formats.retry);
  /** @type {Slot<LogicChoice>} */
  const logicChoice = new Slot(local, "logic-choice", formats.logicChoice, "setting");
  /** @type {Slot<MatchRecord>} */
  const match = new Slot(local, "match", formats.match, "match");
  /** @type {Slot<{backedUp?: string, isOffered?: boolean}>} */
  const keeping = new Slot(local, "keeping", formats.keeping);
  /** @type {Slot<object>} A harder game has been suggested. */
  const harder = new Slot(local, "harder", formats.mark);
  /** @type {Slots<object>} The lessons that were finished. */
  const lessons = new Slots(local, "lesson:", formats.mark, "other");
  const logic = new LogicPuzzles(local, formats);
  const player = new Player(local, formats, results, catalog);
  const friends = new Friends(local, formats, player, catalog);
  const skills = new Skills(local, formats, results);
  const attempts = new Attempts({ catalog, local, session, formats, results, saves, protect });

  /** @type {Promise<boolean> | undefined} */
  let promised;

  /** Asks the browser not to evict any of it. Firefox asks the player, so this is once a tab. */
  function protect() {
    if (session.get("protected") || !session.put("protected", writeRecord({}, formats.mark)))
      return;
    promised = browser.navigator.storage?.persist?.();
  }

  /** The browser's answer, to this tab or earlier. */
  const isProtected = async () =>
    Boolean(await (promised ?? browser.navigator.storage?.persisted?.()));

  /** Whether all of it is gone. */
  function erase() {
    const isErased = [local.erase(), session.erase()].every(Boolean);
    local.announce(null);
    return isErased;
  }

  return {
    local,
    session,
    formats,
    results,
    saves,
    preferences,
    retry,
    skills,
    player,
    friends,
    keeping,
    harder,
    lessons,
    isProtected,
    logic,
    logicChoice,
    match,
    attempts,
    protect,
    erase,
  };
}

/** @typedef {ReturnType<typeof openStore>} Store */
