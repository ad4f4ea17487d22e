// Going on from a round that was put aside. That makes a new round, which is practice.
/** @import {Snapshot} from "../../lib/types.js" */
/** @import {Attempt, Workings} from "../../store/formats.js" */
/** @import {Slot} from "../../store/slot.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Game} from "./opening.js" */
import { clock } from "../../lib/calendar.js";
import { count } from "../../lib/words.js";
import { replaceRound } from "../replacing.js";

/**
 * Whether it is on the table now.
 * @param {Shell} shell
 * @param {Game} game
 * @param {Snapshot} round
 * @param {Workings} workings
 */
export async function resume(shell, { opening }, round, workings) {
  const resumed = await shell.engine.play(round, { type: "resume", now: clock() });
  const view = await replaceRound(shell, resumed.round, {
    question: "Resume the saved game?",
    action: "Resume as practice",
    make: async () => resumed,
    keeps: round.guesses,
  });
  if (view) opening.begin(view, workings);
  return view !== null;
}

/**
 * Under version 1, two tabs could each have a round at one puzzle. The second stays on offer.
 * @param {Shell} shell
 * @param {Game} game
 * @param {Slot<Attempt>} slot
 */
export function offerOldRound(shell, game, slot) {
  const old = slot.read();
  if (old?.round.variant !== shell.page.variant) return;
  const { seed, guesses } = old.round;
  const act = () =>
    game.jobs.add(async () => (await resume(shell, game, old.round, old)) && slot.remove());
  const text = `This tab had its own game of seed ${seed}, with ${count(guesses.length, "guess")}.`;
  shell.notices.notify(slot.name, text, { label: "Resume it", act });
}
