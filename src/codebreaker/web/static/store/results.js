// Finished rounds, one key each, so that two tabs cannot overwrite each other.
/** @import {Result} from "../lib/types.js" */
import { count } from "../lib/catalog.js";
import { notify, withdraw } from "../ui/status.js";
import { NEWER, RESULT } from "./formats.js";
import { load, loadAll, onChange, remove, store } from "./storage.js";
import { Tally } from "./tally.js";

const START = "result:";
const changes = new EventTarget();
/** @type {Tally | null} */
let known = null;

/** Every readable result, summed. Storage is read once, and followed from then on. */
export function tally() {
  if (known) return known;
  known = new Tally();
  const faults = [];
  for (const { value, fault } of loadAll(START, RESULT)) {
    if (value) known.add(value);
    else if (fault) faults.push(fault === NEWER ? NEWER : "damaged");
  }
  withdraw("results");
  if (faults.length) {
    const causes = [...new Set(faults)].join(", or ");
    notify(
      "results",
      `Left in place and not counted: ${count(faults.length, "result")} (${causes}).`,
    );
  }
  return known;
}

/** @param {() => void} listener */
export const onResults = (listener) => changes.addEventListener("change", listener);

const announce = () => changes.dispatchEvent(new Event("change"));

/** Forgets the sums, after results were removed. */
export function recount() {
  known = null;
  announce();
}

/**
 * Stores those whose ids are new, all or none: a round's first ending is the one that stands.
 * @param {Result[]} results
 * @returns {{added: number, blocked: number} | null} Null if storage refused. `blocked` counts
 *   those whose place is held by something unreadable.
 */
export function record(results) {
  /** @type {Result[]} */
  const added = [];
  let blocked = 0;
  for (const result of results) {
    const { value, fault } = load("localStorage", START + result.id, RESULT);
    if (fault) blocked += 1;
    if (value || fault) continue;
    if (!store("localStorage", START + result.id, result)) {
      for (const { id } of added) remove("localStorage", START + id);
      return null;
    }
    added.push(result);
  }
  for (const result of added) known?.add(result);
  announce();
  return { added: added.length, blocked };
}

// An import or an erasure in another tab is thousands of events, so they are announced together.
let pending = 0;
onChange(START, (name) => {
  const value = name && load("localStorage", name, RESULT).value;
  if (value) known?.add(value);
  else known = null;
  clearTimeout(pending);
  pending = setTimeout(announce, 50);
});
