// From Submit to a move, in a game or a match. An illegal guess is refused, and a doubtful one is asked for twice.
/** @import {RowEntry} from "../lib/types.js" */
/** @import {Board} from "../ui/board/board.js" */
/** @import {Status} from "../ui/status.js" */
import { nameOf } from "../lib/puzzles.js";
import { count, listing } from "../lib/words.js";
import { faultOf } from "../rules/game.js";
import { describeClue } from "../ui/board/peg.js";

/** Without a pause as long as this, a second Submit of the same draft is a slip. */
const PAUSE_MS = 500;

/** Why the draft is no code, if it is not. @param {Board} board @param {string} draft */
export function describeFault({ variant, size }, draft) {
  const fault = faultOf(draft, size);
  if (!fault) return null;
  if (fault.repeated) {
    const times = fault.times > 2 ? `${fault.times} times` : "twice";
    return `${nameOf(variant, fault.repeated)} is used ${times}, and repeats are off.`;
  }
  const places = listing(fault.empty ?? []);
  const which = fault.empty?.length === 1 ? `Position ${places} is` : `Positions ${places} are`;
  return `${which} empty. A guess needs ${count(size.positions, variant.noun)}.`;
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
    return `Row ${index + 1} already has this guess (${clue}). Submit again to repeat it.`;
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
