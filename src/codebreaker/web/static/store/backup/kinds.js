// The kinds of record that a backup carries, and how two copies under one name compare.
/** @import {Formats} from "../formats.js" */
/** @import {Format} from "../records.js" */
import { isSamePuzzle, puzzleKey } from "../../lib/puzzles.js";
import { trn } from "../../lib/words.js";
import { isUntouched } from "../attempts.js";
import { logicKey } from "../logic.js";

/**
 * One copy `covers` another if it has all of its moves. Of copies that do not, the one with the
 * lowest `rank` takes the name, and the others become spares. `nameOf` is for a kind with many names.
 * `counted` words a number of them, and kinds that share it are counted together.
 * @typedef {{counted: (count: number) => string, format: Format, rank: (value: any) => number,
 *   covers: (one: any, other: any) => boolean, nameOf?: (value: any) => string}} Kind
 */

/** @param {unknown[]} longer @param {unknown[]} start */
export const beginsWith = (longer, start) =>
  JSON.stringify(longer.slice(0, start.length)) === JSON.stringify(start);

/** @param {any} one @param {any} other */
export const continues = (one, other) =>
  isSamePuzzle(one, other) &&
  beginsWith(one.guesses, other.guesses) &&
  other.practice.every((/** @type {string} */ reason) => one.practice.includes(reason));

/** Its terms, and then all that was done in it. @param {any} record */
function movesOf({ match: { variant, rules, names, coach, length, first, rounds } }) {
  const moves = rounds.flatMap((/** @type {any} */ { code, guesses, gave_up }) =>
    code ? [`set ${code}`, ...guesses, ...(gave_up ? ["give up"] : [])] : [],
  );
  return [variant, rules, names, coach, length, first, ...moves];
}

/** @param {Formats} formats @returns {Record<string, Kind>} By a name's part before any colon. */
export function makeKinds(formats) {
  const latest = { covers: () => true, rank: (/** @type {any} */ { seen }) => -(seen ?? 0) };
  const settings = (/** @type {number} */ count) =>
    trn("{count} setting", "{count} settings", count);
  const setting = (/** @type {Format} */ format) => ({ ...latest, counted: settings, format });
  const save = {
    ...latest,
    counted: (/** @type {number} */ count) =>
      trn("{count} saved game", "{count} saved games", count),
    covers: continues,
  };
  return {
    result: {
      counted: (count) => trn("{count} new result", "{count} new results", count),
      format: formats.result,
      // A round that was finished in two ways, on two devices, has a result for each: `id~…`.
      nameOf: ({ id }) => `result:${id.split("~")[0]}`,
      covers: (one, other) => continues(one, other) && continues(other, one),
      rank: ({ started, ended }) => Date.parse(ended ?? started),
    },
    logic: {
      counted: (count) => trn("{count} puzzle", "{count} puzzles", count),
      format: formats.logic,
      nameOf: (puzzle) => `logic:${logicKey(puzzle)}`,
      covers: () => true,
      // The earliest ending, or else the one that is furthest on.
      rank: ({ ended, hints, slips, seen = 0 }) =>
        ended ? Date.parse(ended) : 2 ** 52 - (hints + slips) * 2 ** 42 - seen,
    },
    round: {
      ...latest,
      counted: (count) => trn("{count} unfinished game", "{count} unfinished games", count),
      format: formats.attempt,
      nameOf: ({ round }) => `round:${puzzleKey(round)}`,
      covers: (one, other) =>
        (isUntouched(other) && !other.sent?.length) ||
        (continues(one.round, other.round) && beginsWith(one.sent ?? [], other.sent ?? [])),
    },
    save: { ...save, format: formats.save },
    "digits-save": { ...save, format: formats.digitsSave },
    match: {
      ...latest,
      counted: (count) => trn("{count} match", "{count} matches", count),
      format: formats.match,
      covers: (one, other) => beginsWith(movesOf(one), movesOf(other)),
    },
    solver: {
      ...latest,
      counted: (count) => trn("{count} solver board", "{count} solver boards", count),
      format: formats.sheet,
      covers: (one, other) =>
        Object.entries(other.boards).every(([rules, rows]) =>
          beginsWith(one.boards[rules] ?? [], rows),
        ),
    },
    made: {
      ...setting(formats.mark),
      // Translators: Codes that the player has set for friends to crack.
      counted: (count) => trn("{count} set code", "{count} set codes", count),
    },
    dropped: setting(formats.mark),
    rival: {
      ...setting(formats.rival),
      counted: (count) => trn("{count} friend’s game", "{count} friend’s games", count),
    },
    comforts: setting(formats.deviceSettings),
    language: setting(formats.language),
    preferences: setting(formats.preferences),
    "digits-preferences": setting(formats.digitsPreferences),
    "logic-choice": setting(formats.logicChoice),
  };
}
