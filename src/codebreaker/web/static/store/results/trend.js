// What the figures of many games add up to. Every list of games here has the latest first.
/** @import {Judged} from "./skills.js" */

/** One game says little, so "your accuracy" is the average of this many. */
export const RECENT = 10;
/** Mistakes are counted over few enough games that one which has been cured drops out. */
export const HABIT = 20;
/** Fewer earlier games than this are too few to compare with. */
const COMPARABLE = 3;

/** @param {Judged[]} games */
const average = (games) => games.reduce((sum, game) => sum + game.percent, 0) / games.length;

/** The accuracy that the player had after each game. @param {Judged[]} games */
export const running = (games) => games.map((_, at) => average(games.slice(at, at + RECENT)));

/**
 * The accuracy `now`, and its `change` from that of the games before, if there were enough.
 * @param {Judged[]} games At least one.
 */
export function standing(games) {
  const [recent, before] = [games.slice(0, RECENT), games.slice(RECENT, 2 * RECENT)];
  const now = Math.round(average(recent));
  return {
    now,
    over: recent.length,
    proven: recent.every((game) => game.proven),
    change: before.length < COMPARABLE ? null : now - Math.round(average(before)),
  };
}

/**
 * The commonest kind of mistake, with its latest case. Of two as common, it is the one made last.
 * @param {Judged[]} games
 */
export function commonestMistake(games) {
  const slips = games
    .slice(0, HABIT)
    .flatMap(({ id, mistakes }) => mistakes.map((slip) => ({ ...slip, id })));
  const counted = slips.map((slip) => ({
    ...slip,
    times: slips.filter(({ kind }) => kind === slip.kind).length,
  }));
  return counted.sort((one, other) => other.times - one.times).at(0);
}
