// Version 1 kept a round for each tab and each day. This moves them to their puzzles.
/** @import {Attempt, Told} from "./formats.js" */
/** @import {Store} from "./store.js" */
import { isUnfinished, isUntouched } from "./attempts.js";
import { Slot } from "./slot.js";

/** @param {Attempt} attempt */
const progressOf = ({ round }) => round.guesses.length + round.practice.length;

/**
 * Which of two rounds at one puzzle stays in play. Null if both hold work.
 * @param {Attempt} old
 * @param {Attempt | null} current
 */
function choose(old, current) {
  if (!current) return old;
  if (old.round.id === current.round.id && !old.round.practice.includes("resumed")) {
    return progressOf(old) >= progressOf(current) ? old : current;
  }
  if (isUnfinished(current)) return isUnfinished(old) ? null : current;
  return isUnfinished(old) || isUntouched(current) ? old : current;
}

/** Whether the old record is no longer needed. @param {Store} store @param {Attempt} old */
function move({ attempts, results }, old) {
  const chosen = choose(old, attempts.slot(old.round).read());
  if (chosen !== old) return chosen !== null;
  // A resumed round had its save's id, which a result may have taken since.
  const { id, practice } = old.round;
  const isTaken = old.status === "playing" && practice.length && results.tally.results.has(id);
  const round = isTaken ? { ...old.round, id: `${id.slice(0, 56)}-resumed` } : old.round;
  return attempts.keep({ ...old, round });
}

/**
 * A record is removed only once its round is safe.
 * @param {Store} store
 * @returns {Slot<Attempt>[]} This tab's rounds whose puzzles have another one under way.
 */
export function moveOldRounds(store) {
  const { local, session, formats } = store;
  for (const name of local.names("daily:")) {
    /** @type {Slot<Attempt>} */
    const slot = new Slot(local, name, formats.attempt, "A stored daily");
    const old = slot.read();
    if (old && move(store, old)) slot.remove();
  }
  return session.names("active:").flatMap((name) => {
    /** @type {Slot<Attempt>} */
    const slot = new Slot(session, name, formats.attempt, "This tab’s stored game");
    /** @type {Slot<Told & {id: string}>} */
    const told = new Slot(
      session,
      name.replace("active", "hints"),
      formats.hints,
      "This tab’s record of hints",
    );
    const [old, said] = [slot.read(), told.read()];
    if (!old) return [];
    const hints = said?.id === old.round.id ? said : undefined;
    if (move(store, { ...old, hints, seen: Date.now() })) {
      slot.remove();
      if (said) told.remove();
      return [];
    }
    return store.attempts.slot(old.round).read()?.round.id === old.round.id ? [] : [slot];
  });
}
