// The shape of each kind of record, and its upgrades. Whether a round is legal is for rules/ to say.
/** @import {Catalog, Clock, Marks, RowEntry, Snapshot, Written} from "../lib/types.js" */
/** @import {Status} from "../rules/game.js" */
/** @import {Given} from "./facts.js" */
/** @import {Fields, Format} from "./records.js" */
import { dayOf } from "../lib/calendar.js";
import { DEVICE_SETTINGS } from "./device-settings.js";
import { withoutHintWords, withoutWords } from "./facts.js";
import { nested, wrongField } from "./records.js";

/** @typedef {Required<Marks>} Notes */
/**
 * What the coach has said: `step` hints after `rows` rows, and the facts that it gave.
 * @typedef {Given & {rows: number, step: number, checking: boolean}} HintProgress
 */
/** @typedef {{code: string, now: Clock}} Sent A guess that an earlier release had yet to score. */
/** @typedef {{draft?: string, notes?: Notes, hints?: HintProgress}} Annotations What goes with a round. */
/**
 * It was last `seen` when it was last stored, which is 0 if it never was.
 * @typedef {Annotations & {round: Snapshot, status: Status, sent?: Sent[], seen: number,
 *   ended_on?: string}} Attempt
 */
/** @typedef {Snapshot & Annotations & {status?: Status}} Save */
/**
 * `ended_on` is the player's own date at its end. One that lacks it is taken to have ended on its `date`.
 * @typedef {Snapshot & {status: Status, points?: number | null, ended?: string, ended_on?: string}} Result
 */
/** @typedef {{id: string, ended: Snapshot, row: number}} Retry The round `id` tries a row again. */
/**
 * A logic puzzle. `slips` are wrong answers, and `query` is its link's if that has a seed.
 * Its draft, notes and facts go once it has `ended`.
 * @typedef {Written & Partial<Given> & {level: number, day: string | null, hints: number,
 *   slips: number, status: "playing" | "solved" | "revealed", started: string, ended?: string,
 *   draft?: string, notes?: Notes, query?: string, difficulty?: number}} Logic
 */
/** @typedef {{variant: Written["variant"], rules: string, level: number | null}} LogicChoice */
/** @typedef {{draft: string, exact: string, misplaced: string}} Typed A solver's row, so far. */
/** @typedef {{next: Typed, edit: (Typed & {index: number}) | null}} Entry */
/**
 * @typedef {{variant: Written["variant"], rules: string, boards: Record<string, RowEntry[]>,
 *   entries?: Record<string, Entry>, hues?: string[] | null,
 *   variants?: Record<string, Written["variant"]>}} Sheet
 */

const ENDINGS = ["won", "lost", "revealed"];
// Progress checks every stored result as it opens, so this avoids making a Date for each.
const TIME =
  /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,9})?(Z|\+00:00)$/;

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every(isText);
/** @param {unknown} value */
const isTime = (value) => isText(value) && TIME.test(value);
/** @param {unknown} value */
const isDay = (value) =>
  isText(value) &&
  isTime(`${value}T00:00:00Z`) &&
  (value.slice(8) < "29" || dayOf(Date.parse(value)) === value);
/** @param {any} value @param {(entry: [string, any]) => boolean} test */
const isTable = (value, test) => value instanceof Object && Object.entries(value).every(test);
/** @param {any} value */
const isTally = (value) => Number.isInteger(value) && value >= 0;
/** @param {any} asked */
const isAsked = (asked) => [asked?.after, asked?.rows].every(isTally) && isTexts(asked.noted);
/** @param {any} typed */
const isTyped = (typed) => isTexts([typed?.draft, typed?.exact, typed?.misplaced]);
/** @param {any} sent */
const isSent = (sent) => isText(sent?.code) && isTime(sent.now?.started) && isDay(sent.now.date);
/** @param {unknown} sent */
const areSent = (sent) => Array.isArray(sent) && sent.every(isSent);
/** @param {any} game */
const isJudged = (game) =>
  isText(game?.id) &&
  Number.isInteger(game.percent) &&
  game.mistakes.every((/** @type {any} */ slip) => Number.isInteger(slip.row) && isText(slip.kind));

/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";
/** @param {unknown} value */
const isPair = (value) => Array.isArray(value) && value.length === 2;
/** @param {any} round */
const isMatchRound = (round) =>
  (round?.code === null || isText(round?.code)) &&
  isTexts(round.guesses) &&
  [round.is_passed, round.gave_up].every(isFlag);

/** @param {unknown} scores */
const areScores = (scores) =>
  Array.isArray(scores) && scores.length <= 31 && scores.every((it) => isTally(it) && it < 32);

/** @type {Fields} */
const EDIT = {
  at: isTally,
  called: (name = "") => isText(name),
  into: (id = "") => isText(id),
  isRemoved: (flag = false) => isFlag(flag),
};
/** @type {Fields} */
const MATCH = {
  names: (names) => isPair(names) && isTexts(names),
  coach: (coach) => coach === null || isText(coach),
  length: isTally,
  first: isTally,
  rounds: (rounds) => Array.isArray(rounds) && rounds.every(isMatchRound),
};
/** @type {Fields} */
const HINT_PROGRESS = {
  rows: Number.isInteger,
  step: (step) => [0, 1, 2].includes(step),
  given: isTexts,
  asked: (asked = []) => Array.isArray(asked) && asked.every(isAsked),
  unread: (unread = 0) => isTally(unread),
  checking: (checking = false) => isFlag(checking),
};
/** A save's or a result's round, as calls take it. @param {Snapshot} stored @returns {Snapshot} */
export function roundOf(stored) {
  const { id, variant, rules, seed, guesses, revealed, practice, started, date } = stored;
  const [version, claim] = [1, stored.claim ?? null]; // A save has a version of its own.
  return { version, id, variant, rules, seed, guesses, revealed, practice, started, date, claim };
}

/** Version 1 of an attempt was flat, as a save still is. @param {Save} flat @returns {Attempt} */
const nestRound = (flat) => ({
  round: roundOf(flat),
  status: flat.status ?? "playing",
  draft: flat.draft,
  notes: flat.notes,
  seen: Date.parse(flat.started),
});

/** @param {Catalog} catalog */
export function makeFormats(catalog) {
  const codes = Object.fromEntries(
    Object.entries(catalog.rules).map(([key, { letters, positions }]) => [
      key,
      new RegExp(`^[${letters}]{${positions}}$`),
    ]),
  );
  /** @param {unknown} value */
  const isRules = (value) => isText(value) && Object.hasOwn(catalog.rules, value);
  /** @param {unknown} value @param {string} rules */
  const isCode = (value, rules) => isText(value) && codes[rules].test(value);
  /** @param {any} value @param {number} least @param {Snapshot} round */
  const isCount = (value, least, { variant }) =>
    Number.isInteger(value) && value >= least && value <= catalog.variants[variant].max_guesses;
  /** @param {any} row @param {string} rules */
  const isRow = (row, rules) =>
    isCode(row?.guess, rules) && Array.isArray(row.clue) && row.clue.every(Number.isInteger);
  /** @param {unknown} rows @param {string} rules */
  const areRows = (rows, rules) => Array.isArray(rows) && rows.every((row) => isRow(row, rules));

  /** @param {any} level */
  const isLevel = (level) => Number.isInteger(level) && level - 1 in catalog.levels;

  /** @type {Fields} */
  const game = {
    variant: (variant) => isText(variant) && Object.hasOwn(catalog.variants, variant),
    rules: (rules, { variant }) => isText(rules) && Object.hasOwn(catalog.settings[variant], rules),
  };
  /** @type {Fields} */
  const round = {
    id: (id) => isText(id) && id.length > 0 && id.length <= 64,
    ...game,
    seed: (seed) => isText(seed) && seed.length > 0 && seed.length <= 128,
    guesses: (guesses, whole) =>
      Array.isArray(guesses) &&
      isCount(guesses.length, 0, whole) &&
      guesses.every((guess) => isCode(guess, whole.rules)),
    revealed: (revealed) => typeof revealed === "boolean",
    practice: isTexts,
    started: isTime,
    date: isDay,
    claim: (claim, whole) => claim == null || isCount(claim, 1, whole),
  };

  /** @type {Fields} */
  const annotations = {
    draft: (draft) => draft == null || isText(draft),
    notes: nested({ no: isTexts, yes: isTexts, out: isTexts }, true),
    hints: nested(HINT_PROGRESS, true),
  };

  /** @param {string} key @returns {Format} */
  const saveOf = (key) => ({
    fields: {
      ...round,
      variant: (variant) => variant === key,
      status: (status = "playing") => status === "playing" || ENDINGS.includes(status),
      ...annotations,
    },
    upgrades: [withoutHintWords],
    isDated: true,
  });

  return /** @satisfies {Record<string, Format>} */ ({
    attempt: {
      fields: {
        round: nested({ version: (version) => version === 1, ...round }),
        status: (status) => status === "playing" || ENDINGS.includes(status),
        sent: (sent = []) => areSent(sent),
        seen: Number.isFinite,
        ended_on: (day) => day == null || isDay(day),
        ...annotations,
      },
      upgrades: [nestRound, withoutHintWords],
    },
    save: saveOf("color"),
    digitsSave: saveOf("digits"),
    result: {
      fields: {
        ...round,
        status: (status) => ENDINGS.includes(status),
        points: (points, whole) => points == null || isCount(points, 0, whole),
        ended: (ended) => ended == null || isTime(ended),
        ended_on: (day) => day == null || isDay(day),
      },
    },
    // If what a guess costs changes, add an upgrade to `{}`: the figures are then worked out anew.
    skill: { fields: { games: (games) => Array.isArray(games) && games.every(isJudged) } },
    retry: {
      fields: {
        id: isText,
        ended: (value) => !wrongField(value, round),
        row: (row, { ended }) => Number.isInteger(row) && row - 1 in ended.guesses,
      },
    },
    logic: {
      fields: {
        ...game,
        written: (written) => isText(written) && written.length < 300,
        level: isLevel,
        difficulty: (difficulty = 0) => isTally(difficulty),
        day: (day) => day == null || isDay(day),
        status: (status) => ["playing", "solved", "revealed"].includes(status),
        hints: isTally,
        slips: isTally,
        started: isTime,
        ended: (ended, { status }) => (status === "playing" ? ended == null : isTime(ended)),
        draft: annotations.draft,
        notes: annotations.notes,
        given: (given = []) => isTexts(given),
        asked: HINT_PROGRESS.asked,
        unread: HINT_PROGRESS.unread,
        query: (query = "") => isText(query),
      },
      upgrades: [withoutWords],
      isDated: true,
    },
    logicChoice: {
      fields: { variant: game.variant, rules: isRules, level: (it) => it === null || isLevel(it) },
      isDated: true,
    },
    match: {
      fields: {
        match: nested({ ...game, ...MATCH }),
        scores: (scores) => isPair(scores) && scores.every(isTally),
        isOver: isFlag,
        draft: annotations.draft,
        notes: annotations.notes,
      },
      isDated: true,
    },
    export: {
      fields: {
        results: Array.isArray,
        puzzles: (all = []) => Array.isArray(all),
        records: (all) =>
          Array.isArray(all) && all.every((each) => isPair(each) && isText(each[0])),
      },
      upgrades: [(older) => ({ ...older, records: [] })],
    },
    spare: { fields: { name: isText, record: (record) => record instanceof Object } },
    keeping: {
      fields: {
        backedUp: (day) => day == null || isDay(day),
        isOffered: (flag = false) => isFlag(flag),
      },
    },
    deviceSettings: DEVICE_SETTINGS,
    // language.js reads and writes this itself, before the first paint.
    language: {
      fields: { code: (code) => isText(code) && /^[a-z]{2,3}$/.test(code) },
      isDated: true,
    },
    started: {
      fields: { spent: isTexts },
      // Version 1 kept no round of a puzzle that the tab had left, so any of them may have been played.
      upgrades: [({ puzzles }) => ({ spent: puzzles })],
    },
    hints: { fields: { id: isText, ...HINT_PROGRESS } },
    preferences: {
      fields: { rules: (rules) => game.rules(rules, { variant: "color" }) },
      isDated: true,
    },
    digitsPreferences: {
      fields: { rules: (rules) => game.rules(rules, { variant: "digits" }) },
      isDated: true,
    },
    sheet: {
      isDated: true,
      fields: {
        variants: (all = {}) => isTable(all, ([, variant]) => game.variant(variant, {})),
        variant: game.variant,
        rules: (rules, { variant }) =>
          isRules(rules) && (catalog.variants[variant].only_rules ?? rules) === rules,
        hues: (hues) => hues == null || (isTexts(hues) && hues.length >= 10),
        boards: (boards) =>
          isTable(boards, ([rules, rows]) => isRules(rules) && areRows(rows, rules)),
        entries: (entries = {}) =>
          isTable(
            entries,
            ([, entry]) => isTyped(entry?.next) && (entry.edit === null || isTyped(entry.edit)),
          ),
      },
    },
    ahead: { fields: { address: isText, draft: isText, sent: areSent } },
    rivals: {
      fields: {
        games: (games) =>
          Array.isArray(games) &&
          games.every((game) => isText(game?.puzzle) && isTexts(game.guesses)),
      },
    },
    me: { fields: { name: isText }, isDated: true },
    friend: {
      fields: {
        name: isText,
        named: isTally,
        months: (months) =>
          isTable(months, ([month, days]) => isDay(`${month}-01`) && areScores(days)),
        edit: nested(EDIT, true),
      },
    },
    scores: {
      fields: {
        results: (results) =>
          isTable(results, ([, { score, moves = [] }]) => areScores([score]) && isTexts(moves)),
        isAsked: isFlag,
      },
    },
    mark: { fields: {} },
  });
}

/** @typedef {ReturnType<typeof makeFormats>} Formats */
