// From Submit to a move, in a game or a match. An illegal guess is refused, and a doubtful one is asked for twice.
/** @import {RowEntry} from "../lib/types.js" */
/** @import {Board} from "../ui/board/board.js" */
/** @import {Status} from "../ui/status.js" */

import { nameOf } from "../lib/puzzles.js";
import { listing, together, tr, trn } from "../lib/words.js";
import { faultOf } from "../rules/game.js";
import { describeClue } from "../ui/board/peg.js";

/** Without a pause as long as this, a second Submit of the same draft is a slip. */
const PAUSE_MS = 500;

/** @param {string} noun @param {number} count */
function describeNeed(noun, count) {
  if (noun === "digit")
    return trn("A guess needs {count} digit.", "A guess needs {count} digits.", count);
  if (noun === "shape")
    return trn("A guess needs {count} shape.", "A guess needs {count} shapes.", count);
  return trn("A guess needs {count} color.", "A guess needs {count} colors.", count);
}

/** Why the draft is no code, if it is not. @param {Board} board @param {string} draft */
export function describeFault({ variant, size }, draft) {
  const fault = faultOf(draft, size);
  if (!fault) return null;
  if (fault.repeated) {
    const peg = nameOf(variant, fault.repeated);
    // Translators: {peg} is a color, a shape or a digit.
    if (fault.times === 2) return tr("{peg} is used twice, and repeats are off.", { peg });
    return trn(
      "{peg} is used {count} time, and repeats are off.",
      "{peg} is used {count} times, and repeats are off.",
      fault.times,
      { peg },
    );
  }
  const empty = fault.empty ?? [];
  const gaps = trn(
    "Position {positions} is empty.",
    "Positions {positions} are empty.",
    empty.length,
    { positions: listing(empty) },
  );
  return together(gaps, describeNeed(variant.noun, size.positions));
}

/**
 * @param {Status} status
 * @param {Board} board
 * @param {{latestRows(): RowEntry[] | null, guess(code: string): unknown}} game Its rows are null
 *   while it takes no guess.
 * @param {(code: string) => string | null} objectTo Any other doubt about a guess.
 */
export function setUpGuessing(status, board, game, objectTo = () => null) {
  let [doubted, submittedAt] = ["", Number.NEGATIVE_INFINITY];

  /** @param {string} code @param {RowEntry[]} rows */
  function doubt(code, rows) {
    const index = rows.findIndex(({ guess }) => guess === code);
    if (index < 0) return objectTo(code);
    const clue = describeClue(rows[index].clue, board.variant);
    // Translators: {clue} is such as "1 exact, 2 misplaced".
    return tr("Row {row} already has this guess ({clue}). Submit again to repeat it.", {
      row: index + 1,
      clue,
    });
  }

  board.edited.listen(() => {
    [doubted, submittedAt] = ["", Number.NEGATIVE_INFINITY];
  });
  board.submitted.listen(() => {
    const [code, isSlip] = [board.draft, performance.now() - submittedAt < PAUSE_MS];
    submittedAt = performance.now();
    const rows = isSlip ? null : game.latestRows();
    if (!rows) return;
    const refusal = describeFault(board, code) ?? (code === doubted ? null : doubt(code, rows));
    doubted = refusal ? code : "";
    board.fill(code);
    if (refusal) status.say(refusal, "bad");
    else game.guess(code);
  });
}
