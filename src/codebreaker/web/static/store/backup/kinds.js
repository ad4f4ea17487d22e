// The kinds of record that a backup carries, and how two copies under one name compare.
/** @import {Formats} from "../formats.js" */
/** @import {Format} from "../records.js" */
import { isSamePuzzle, puzzleKey } from "../../lib/puzzles.js";
import { trn } from "../../lib/words.js";
import { isGivenUp, isUntouched } from "../attempts.js";
import { joinFriend, joinScores } from "../friends/joins.js";
import { logicKey } from "../logic.js";
import { joinAnnotations } from "./annotations.js";

/**
 * One copy `covers` another if it has all of its moves. Of copies that do not, the one with the
 * lowest `rank` takes the name, and the others become spares. `nameOf` is for a kind with many names.
 * `join` gives a copy the notes and such of all that it covers, among which it is itself.
 * `counted` words a number of them, and kinds that share it are counted together.
 * @typedef {{counted: (count: number) => string, format: Format, rank: (value: any) => number,
 *   covers: (one: any, other: any) => boolean, nameOf?: (value: any) => string,
 *   join?: (kept: any, covered: any[]) => any}} Kind
 */

/** More milliseconds than any date has, to put one class of copies after another. */
const AGES = 2 ** 48;

/** @param {unknown[]} longer @param {unknown[]} start */
export const beginsWith = (longer, start) =>
  JSON.stringify(longer.slice(0, start.length)) === JSON.stringify(start);

/** @param {any} one @param {any} other */
export const continues = (one, other) =>
  isSamePuzzle(one, other) &&
  beginsWith(one.guesses, other.guesses) &&
  other.practice.every((/** @type {string} */ reason) => one.practice.includes(reason));

/** Whether the coach has told it all the facts that the other has. @param {any} one @param {any} other */
const hasFactsOf = (one, other) => beginsWith(one?.given ?? [], other?.given ?? []);

/** @param {any} kept @param {any[]} covered */
function joinLogic(kept, covered) {
  const day = covered.flatMap((copy) => copy.day ?? []).sort()[0] ?? kept.day;
  const [difficulty] = covered.flatMap((copy) => copy.difficulty ?? []).sort((a, b) => b - a);
  if (kept.ended) return { ...kept, day, difficulty };
  const most = (/** @type {string} */ count) => Math.max(...covered.map((copy) => copy[count]));
  // A wrong answer stays in the entry row.
  const submitted = (/** @type {any} */ { slips, draft = "" }) =>
    slips && !draft?.includes("_") ? [draft] : [];
  const joined = joinAnnotations(kept, covered, covered, submitted);
  return { ...joined, day, difficulty, hints: most("hints"), slips: most("slips") };
}

/** For a board with rows, where a draft is of use only after the same ones. @param {(value: any) => string[]} guessesOf */
const joinBoards = (guessesOf) => (/** @type {any} */ kept, /** @type {any[]} */ covered) => {
  const level = covered.filter((copy) => guessesOf(copy).length === guessesOf(kept).length);
  return joinAnnotations(kept, covered, level, guessesOf);
};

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
    covers: (/** @type {any} */ one, /** @type {any} */ other) =>
      continues(one, other) && hasFactsOf(one.hints, other.hints),
    join: joinBoards(({ guesses }) => guesses),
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
      covers: (one, other) =>
        other.ended
          ? ["status", "hints", "slips"].every((field) => one[field] === other[field])
          : Boolean(one.ended) || hasFactsOf(one, other),
      join: joinLogic,
      // The earliest solve, then the earliest reveal, then the latest that is unfinished.
      rank: ({ status, ended, seen = 0 }) =>
        ended ? Date.parse(ended) + (status === "solved" ? 0 : AGES) : 3 * AGES - seen,
    },
    round: {
      counted: (count) => trn("{count} unfinished game", "{count} unfinished games", count),
      format: formats.attempt,
      nameOf: ({ round }) => `round:${puzzleKey(round)}`,
      covers: (one, other) =>
        (isUntouched(other) && !other.sent?.length) ||
        (continues(one.round, other.round) &&
          beginsWith(one.sent ?? [], other.sent ?? []) &&
          hasFactsOf(one.hints, other.hints)),
      join: joinBoards(({ round }) => round.guesses),
      // A restart stays in play, or a backup would undo it.
      rank: ({ round, seen }) => (isGivenUp(round) ? 0 : AGES) - seen,
    },
    save: { ...save, format: formats.save },
    "digits-save": { ...save, format: formats.digitsSave },
    match: {
      ...latest,
      counted: (count) => trn("{count} match", "{count} matches", count),
      format: formats.match,
      covers: (one, other) => beginsWith(movesOf(one), movesOf(other)),
      // Each of its rounds has its own code, and so its own notes.
      join: (kept, covered) =>
        joinBoards(({ match }) => match.rounds.at(-1)?.guesses ?? [])(
          kept,
          covered.filter(({ match }) => match.rounds.length === kept.match.rounds.length),
        ),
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
    lesson: {
      ...setting(formats.mark),
      counted: (count) => trn("{count} lesson", "{count} lessons", count),
    },
    dropped: setting(formats.mark),
    harder: setting(formats.mark),
    me: setting(formats.me),
    friend: {
      ...setting(formats.friend),
      counted: (count) => trn("{count} friend", "{count} friends", count),
      join: (kept, all) => ({ ...kept, ...all.reduce(joinFriend) }),
    },
    scores: {
      ...setting(formats.scores),
      join: (kept, all) => ({ ...kept, ...all.reduce(joinScores) }),
      counted: (count) => trn("{count} friend’s game", "{count} friend’s games", count),
    },
    comforts: setting(formats.deviceSettings),
    language: setting(formats.language),
    preferences: setting(formats.preferences),
    "digits-preferences": setting(formats.digitsPreferences),
    "dodger-preferences": setting(formats.preferences),
    "logic-choice": setting(formats.logicChoice),
  };
}
