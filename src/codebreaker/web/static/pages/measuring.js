// Working out an ended round's figures, in the background.
/** @import {Cost, Snapshot} from "../lib/types.js" */
/** @import {Shell} from "./shell.js" */

/**
 * It takes several short calls, so whatever the player does meanwhile waits for one at most.
 * Gives null once the figures are no longer `wanted`, or if they cannot be had.
 * @param {Shell} shell
 * @param {Snapshot} round
 * @param {() => boolean} wanted
 */
export async function measureSkill({ engine, store }, round, wanted) {
  /** @type {Cost[]} */
  let costs = [];
  for (;;) {
    const reply = await engine.callQuietly("review/skill", { ...round, costs }, wanted);
    if (reply?.skill) store.skills.keep(round.id, reply.skill);
    if (!reply || reply.skill) return reply?.skill ?? null;
    costs = reply.costs;
  }
}
