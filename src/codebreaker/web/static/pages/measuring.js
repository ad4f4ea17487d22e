// Working out an ended round's figures, in the background.
/** @import {Cost, Snapshot} from "../lib/types.js" */
/** @import {Shell} from "./shell.js" */

/**
 * It takes several short calls, so whatever the player does meanwhile waits for one at most.
 * Gives null once the figures are no longer `wanted`.
 * @param {Shell} shell
 * @param {Snapshot} round
 * @param {() => boolean} wanted
 * @param {() => void} waiting Told if the coach is away.
 */
export async function measureSkill({ engine, store }, round, wanted, waiting = () => {}) {
  /** @type {Cost[]} */
  let costs = [];
  for (;;) {
    const reply = await engine.callWhile(
      wanted,
      "review/skill",
      { ...round, costs },
      { waiting, isQuiet: true },
    );
    if (reply?.skill) store.skills.keep(round.id, reply.skill);
    if (!reply || reply.skill) return reply?.skill ?? null;
    costs = reply.costs;
  }
}
