// Rounds as earlier releases kept them: one for each tab and day, and with guesses still unscored.
/** @import {Puzzle} from "../lib/puzzles.js" */
/** @import {Attempt, HintProgress, Sent} from "./formats.js" */
/** @import {Store} from "./store.js" */
import { today } from "../lib/calendar.js";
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
  local.putIfRoom("summary", null); // A copy of what the results add up to, which nothing reads.
  /** @type {Slot<{games: {puzzle: string, guesses: string[]}[]}>} */
  const rivals = new Slot(local, "rivals", formats.rivals, "friend");
  const games = rivals.read()?.games;
  if (games?.every(({ puzzle, guesses }) => store.friends.takeOldMoves(puzzle, guesses)))
    rivals.remove();
  for (const name of local.names("daily:")) {
    /** @type {Slot<Attempt>} */
    const slot = new Slot(local, name, formats.attempt, "game");
    const old = slot.read();
    if (old && move(store, old)) slot.remove();
  }
  return session.names("active:").flatMap((name) => {
    /** @type {Slot<Attempt>} */
    const slot = new Slot(session, name, formats.attempt, "game");
    /** @type {Slot<HintProgress & {id: string}>} */
    const progress = new Slot(session, name.replace("active", "hints"), formats.hints);
    const [old, said] = [slot.read(), progress.read()];
    if (!old) return [];
    const hints = said?.id === old.round.id ? said : undefined;
    if (move(store, { ...old, hints, seen: Date.now() })) {
      slot.remove();
      if (said) progress.remove();
      return [];
    }
    return store.attempts.slot(old.round).read()?.round.id === old.round.id ? [] : [slot];
  });
}

/**
 * The guesses that waited for their clues, which the caller is to play now: those `sent` in the
 * puzzle's round, and those typed `ahead` while an address that can mean no other puzzle opened.
 * @param {Store} store
 * @param {Puzzle} puzzle
 * @param {string} address
 */
export function takeWaitingGuesses({ attempts, session, formats }, puzzle, address) {
  /** @type {Slot<{address: string, sent: Sent[]}>} */
  const slot = new Slot(session, "ahead", formats.ahead);
  const [ahead, stored] = [slot.read(), attempts.slot(puzzle).read()];
  const typed = ahead?.address === address && slot.remove() ? ahead.sent : [];
  const isMeant = (/** @type {Sent} */ { now }) =>
    address.includes("seed=") || (/\/daily\/?$/.test(address) && now.date === today());
  if (stored?.sent?.length) attempts.keep({ ...stored, sent: [] });
  return [...(stored?.sent ?? []), ...typed.filter(isMeant)];
}
