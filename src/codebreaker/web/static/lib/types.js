/**
 * The shapes of what the server sends and the browser stores. No page loads this file.
 *
 * @typedef {{key: string, title: string, noun: string, names: string[], max_guesses: number,
 *   only_rules: string | null, has_points: boolean}} Variant
 * @typedef {{positions: number, colors: number, repeats: boolean, letters: string}} Rules
 * @typedef {{variant: string, rules: string, seed: string}} Puzzle
 * @typedef {Puzzle & {claim: number | null, notice: string | null}} Link
 * @typedef {{name: string, variant: string, rules: string, link: Link | null}} Page
 * @typedef {[exact: number, misplaced: number]} Clue
 * @typedef {{guess: string, clue: Clue}} Row
 * @typedef {{no: string[], yes: string[], out: string[]}} Notes
 * @typedef {"playing" | "won" | "lost" | "revealed"} Status
 * @typedef {{started: string, date: string}} Clock
 * @typedef {Puzzle & Clock & {version: number, id: string, guesses: string[], revealed: boolean,
 *   practice: string[], claim?: number | null, draft?: string, notes?: Notes,
 *   status?: Status}} Round
 * @typedef {Round & {status: Status, points?: number | null, ended?: string}} Result
 * @typedef {{link: string, about: string, score: string | null, text: string | null}} Share
 * @typedef {{round: Round, link: string, daily: boolean, settings: string, status: Status,
 *   rows: Row[], left: number, best_exact: number, why_practice: string | null, latest: string,
 *   rivalry: string | null, headline: string | null, points: number | null,
 *   secret: string | null, share: Share}} View
 * @typedef {{type: string, code?: string, claim?: number, row?: number, now?: Clock}} Move
 * @typedef {{variant: string, rules: string, rows: Row[]}} Clues
 * @typedef {Clues & {given: string[], notes: Notes}} NotedClues
 * @typedef {{text: string, rows: number[], given: string[], guess: string | null}} Hint
 * @typedef {{guess: string, remaining: number, proven: boolean, text: string}} Advice
 * @typedef {[row: number, clues: Clue[]]} Suspect
 * @typedef {{remaining: number, codes: string[], summary: string, solved: boolean,
 *   facts: {text: string, rows: number[]}[],
 *   suspects: Suspect[], conflict: number[]}} Position
 * @typedef {Row & {before: number, after: number, best: string, cost: number, proven: boolean,
 *   grade: string, luck: string, comment: string, codes: string[]}} ReviewedMove
 * @typedef {{headline: string, moves: ReviewedMove[], coach_rows: [string, Clue][],
 *   codes_left: string[]}} Review
 *
 * @typedef {{
 *   start: [{variant: string, rules: string, seed?: string, now: Clock}, View],
 *   daily: [Clock, View],
 *   play: [{round: Round, move: Move}, View],
 *   "hint/survey": [NotedClues, Hint],
 *   "hint/fact": [NotedClues, Hint],
 *   "hint/guess": [Clues, Hint],
 *   "hint/draft": [Clues & {draft: string}, Hint],
 *   position: [Clues, Position],
 *   suggest: [Clues, Advice],
 *   review: [Round, Review],
 * }} Calls
 */
export {};
