// The types of codebreaker.calls. No page loads this file. To write it again:
// .venv/bin/python scripts/typedefs.py > src/codebreaker/web/static/lib/types.js
/**
 * @typedef {{guess: string, clue: Array<number>}} RowEntry
 * @typedef {{variant: "color" | "shapes" | "digits", rules: string, rows: Array<RowEntry>, pegs?:
 *   Array<string> | null}} Clues
 * @typedef {{variant: "color" | "shapes" | "digits" | "dodger", rules: string, seed: string,
 *   started: string, date: string, version: number, id: string, guesses: Array<string>, revealed:
 *   boolean, practice: Array<string>, claim?: number | null}} Ended
 * @typedef {{cost: number, proven: boolean}} Cost
 * @typedef {{variant: "color" | "shapes" | "digits" | "dodger", rules: string, seed: string,
 *   started: string, date: string, version: number, id: string, guesses: Array<string>, revealed:
 *   boolean, practice: Array<string>, claim?: number | null, costs?: Array<Cost>}} Measuring
 * @typedef {{variant: "color" | "shapes" | "digits" | "dodger", rules: string, seed: string,
 *   started: string, date: string, version: number, id: string, guesses: Array<string>, revealed:
 *   boolean, practice: Array<string>, claim?: number | null, row: number, guess: string}} Retried
 * @typedef {{variant: "color" | "shapes" | "digits" | "dodger", rules: string, seed: string}}
 *   PuzzleName
 * @typedef {{variant: "color" | "shapes" | "digits" | "dodger", query: string}} Address
 * @typedef {{variant: "color" | "shapes" | "digits" | "dodger", rules: string, seed: string,
 *   typed?: boolean}} Seeded
 * @typedef {{variant: "color" | "shapes" | "digits" | "dodger", rules: string, seed: string,
 *   started: string, date: string, version: number, id: string, guesses: Array<string>, revealed:
 *   boolean, practice: Array<string>, claim?: number | null, status?: "playing" | "won" | "lost" |
 *   "revealed" | null, points?: number | null}} Reported
 * @typedef {{results: Array<Reported>}} Check
 * @typedef {{url: string}} Encodable
 * @typedef {{no?: Array<string>, yes?: Array<string>, out?: Array<string>}} Marks
 * @typedef {{variant: "color" | "shapes" | "digits", rules: string, rows: Array<RowEntry>, pegs?:
 *   Array<string> | null, given?: Array<string>, notes?: Marks}} NotedClues
 * @typedef {{after: number, rows: number, noted: Array<string>}} Asked
 * @typedef {{variant: "color" | "shapes" | "digits", rules: string, rows: Array<RowEntry>, pegs?:
 *   Array<string> | null, given?: Array<string>, asked?: Array<Asked>}} GivenClues
 * @typedef {{variant: "color" | "shapes" | "digits", rules: string, rows: Array<RowEntry>, pegs?:
 *   Array<string> | null, draft: string}} Draft
 * @typedef {{variant: "color" | "shapes" | "digits", rules: string, rows: Array<RowEntry>, pegs?:
 *   Array<string> | null, dodges?: boolean}} Turn
 * @typedef {{started: string, date: string}} Clock
 * @typedef {{query: string, now: Clock, variant: "color" | "shapes" | "digits", rules: string,
 *   level: number | null, rating?: number}} Wanted
 * @typedef {{variant: "color" | "shapes" | "digits", rules: string, written: string, draft:
 *   string}} Answer
 * @typedef {{variant: "color" | "shapes" | "digits", rules: string, written: string}} Written
 * @typedef {{puzzles: Array<Written>}} Several
 * @typedef {{lesson: string, seed: string}} Sitting
 * @typedef {{lesson: string, seed: string, step: number, guesses: Array<string>, notes?: Marks}}
 *   Answered
 * @typedef {{variant: "color" | "shapes" | "digits", rules: string, code: string}} Hide
 * @typedef {{variant: "color" | "shapes" | "digits", rules: string, names: Array<string>, coach:
 *   "beginner" | "skilled" | "expert" | null, length: number}} Terms
 * @typedef {{code: string | null, is_passed: boolean, guesses: Array<string>, gave_up: boolean}}
 *   RoundEntry
 * @typedef {{variant: "color" | "shapes" | "digits", rules: string, names: Array<string>, coach:
 *   "beginner" | "skilled" | "expert" | null, length: number, first: number, rounds:
 *   Array<RoundEntry>}} MatchEntry
 * @typedef {{match: MatchEntry, action: "look" | "set" | "take" | "give up" | "next" | "rematch",
 *   code?: string}} MatchMove
 * @typedef {{variant: "color" | "shapes" | "digits", rules: string, rows: Array<RowEntry>, pegs?:
 *   Array<string> | null, strength: "beginner" | "skilled" | "expert"}} CoachTurn
 * @typedef {{text: string, rows: Array<number>}} Finding
 * @typedef {[exact: number, misplaced: number]} Clue
 * @typedef {[row: number, clues: Array<Clue>]} Suspect
 * @typedef {{remaining: number, summary: string, codes: Array<string>, facts: Array<Finding>,
 *   suspects: Array<Suspect>, conflict: Array<number>, solved: boolean}} Assessment
 * @typedef {{guess: string, remaining: number, proven: boolean, text: string}} Advice
 * @typedef {{guess: string, clue: Clue, before: number, after: number, best: string, cost: number,
 *   proven: boolean, grade: "best" | "good" | "fair" | "weak" | "wasted", luck: "lucky" | "neutral"
 *   | "unlucky", comment: string, codes: Array<string>, mistake: "opening" | "clue" | "certain" |
 *   "narrow" | null}} Move
 * @typedef {[guess: string, clue: Clue]} Row
 * @typedef {{row: number, rows: Array<number>, text: string, tip: string}} Lesson
 * @typedef {{headline: string, moves: Array<Move>, coach_rows: Array<Row>, codes_left:
 *   Array<string>, par: number, choices: number, luck: number | null, accuracy: number, proven:
 *   boolean, lesson: Lesson | null}} Review
 * @typedef {{row: number, kind: "opening" | "clue" | "certain" | "narrow"}} Slip
 * @typedef {{accuracy: number, par: number, proven: boolean, coach: number, mistakes: Array<Slip>}}
 *   Skill
 * @typedef {{costs: Array<Cost>, skill: Skill | null}} Measured
 * @typedef {{grade: "best" | "good" | "fair" | "weak" | "wasted", headline: string, comment:
 *   string}} Verdict
 * @typedef {{coach: number}} Goal
 * @typedef {{puzzle: PuzzleName | null, claim: number | null, against: number | null, is_lost:
 *   boolean, notice: string | null}} LinkRead
 * @typedef {{seed: string, secret: string}} SeedRead
 * @typedef {{variant: "color" | "shapes" | "digits" | "dodger", rules: string, seed: string,
 *   started: string, date: string, version: number, id: string, guesses: Array<string>, revealed:
 *   boolean, practice: Array<string>, claim: number | null}} Snapshot
 * @typedef {{rounds: Array<Snapshot>}} Checked
 * @typedef {{size: number, path: string}} QrCode
 * @typedef {{text: string, rows: Array<number>, depth: number, supposing: string | null}} Sentence
 * @typedef {{text: string, rows: Array<number>, given: Array<string>, guess: string | null, fact:
 *   string | null, steps: Array<Sentence>, noted: Array<string>, groundwork: Array<Sentence>}} Hint
 * @typedef {{hints: Array<Hint>}} GivenFacts
 * @typedef {{wrong: Marks, mended: Marks, present: string}} CheckedNotes
 * @typedef {{variant: "color" | "shapes" | "digits", rules: string, written: string, rows:
 *   Array<RowEntry>, level: number, difficulty: number, skill: string, link: string, day: string |
 *   null, next: string | null}} OpenedPuzzle
 * @typedef {{is_right: boolean, text: string, rows: Array<number>}} Marked
 * @typedef {{secret: string, steps: Array<Sentence>}} Solution
 * @typedef {{steps: Array<Sentence>}} Reasoning
 * @typedef {{code: string, row: number, pins: Array<"exact" | "misplaced" | "none">}} Scoring
 * @typedef {{clue: Clue, size: number, codes: Array<string>}} Part
 * @typedef {{verdict: "right" | "wrong" | "going", text: string, rows: Array<number>, scoring:
 *   Scoring | null, code: string | null, parts: Array<Part>, row: Row | null, hint:
 *   Array<Sentence>, steps: Array<Sentence>}} Reply
 * @typedef {{kind: "clue" | "pick" | "notes" | "code", rules: string, lead: string, question:
 *   string, rows: Array<Row>, options: Array<string>, replies: Array<Reply>, codes: Array<string>,
 *   code: string | null, guess: string | null, notes: Marks, hint: Array<Sentence>}} ShownExercise
 * @typedef {{lesson: string, seed: string, exercises: Array<ShownExercise>, summary: string}}
 *   OpenedLesson
 * @typedef {{seed: string | null, chance: number}} Hidden
 * @typedef {{setter: number, points: number}} Earned
 * @typedef {{match: MatchEntry, stage: "setting" | "passing" | "breaking" | "scored" | "over",
 *   setter: number, is_coach_breaking: boolean, can_give_up: boolean, is_cracked: boolean, scores:
 *   Array<number>, earned: Array<Earned>, most_points: number, winner: number | null, secret:
 *   string | null, prompt: string, headline: string | null, verdict: string | null}} MatchView
 * @typedef {{learned: string, guess: string}} Thought
 * @typedef {{key: string, look: "color" | "shapes" | "digits", title: string, noun: string, names:
 *   Array<string>, max_guesses: number, only_rules: string | null, has_points: boolean,
 *   can_give_up: boolean, usual_rules: string, has_bulls: boolean, dodges: boolean}} Variant
 * @typedef {{positions: number, colors: number, repeats: boolean, letters: string, digits: string,
 *   hardest_level: number}} Size
 * @typedef {{variant: string, rules: string, seed: string}} Daily
 * @typedef {{variants: Record<string, Variant>, rules: Record<string, Size>, settings:
 *   Record<string, Record<string, string>>, daily: Daily, levels: Array<string>, seed_words:
 *   Array<Array<string>>}} Catalog
 * @typedef {{"position": [Clues, Assessment], "suggest": [Clues, Advice], "review": [Ended,
 *   Review], "review/skill": [Measuring, Measured], "review/retry": [Retried, Verdict], "goal":
 *   [PuzzleName, Goal], "link": [Address, LinkRead], "seed": [Seeded, SeedRead], "check": [Check,
 *   Checked], "qr": [Encodable, QrCode], "hint/survey": [NotedClues, Hint], "hint/fact":
 *   [NotedClues, Hint], "hint/list": [GivenClues, GivenFacts], "hint/notes": [NotedClues,
 *   CheckedNotes], "hint/draft": [Draft, Hint], "hint/guess": [Turn, Hint], "puzzle/open": [Wanted,
 *   OpenedPuzzle], "puzzle/answer": [Answer, Marked], "puzzle/solution": [Written, Solution],
 *   "puzzle/reasoning": [Clues, Reasoning], "puzzle/check": [Several, Several], "lesson/open":
 *   [Sitting, OpenedLesson], "lesson/answer": [Answered, Reply], "duel/hide": [Hide, Hidden],
 *   "duel/start": [Terms, MatchView], "duel/play": [MatchMove, MatchView], "duel/think":
 *   [CoachTurn, Thought]}} Calls
 */
export {};
