// The coach during a game. Its calls carry the clues alone.
/** @import {View} from "../../lib/types.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {Shell} from "../shell.js" */
/** @import {HintSteps, Run} from "./hint-steps.js" */
/** @import {Jobs} from "./jobs.js" */
/** @import {NotesGrid} from "../../ui/board/notes.js" */
/** @import {Table} from "./table.js" */
/** @import {Warning} from "./warning.js" */

import { byId } from "../../ui/dom.js";
import { Facts } from "../facts.js";
import { priceOfHelp } from "../prices.js";
import { stakesNow } from "../replacing.js";
import { FACT, GUESS } from "./hint-steps.js";

const STEPS = /** @type {const} */ ([
  { call: "hint/survey", cue: "Step 1 of 3 · next, a proven fact" },
  { call: "hint/fact", cue: "Step 2 of 3" },
  { call: "hint/guess", cue: "Step 3 of 3 · submit it, or change it first" },
]);
const FREE = "That hint was free · next, a first guess";

/**
 * @param {Shell} shell
 * @param {{table: Table, jobs: Jobs, board: Board, notes: NotesGrid, steps: HintSteps,
 *   rows: History, warning: Warning}} parts
 * @returns {(view: View) => void}
 */
export function setUpHints(shell, { table, jobs, board, notes, steps, rows, warning }) {
  const { engine, status, page } = shell;
  const checking = byId("checking", HTMLInputElement);
  const request = () => ({
    variant: page.variant,
    rules: table.view.round.rules,
    rows: table.view.rows,
    given: steps.told.given,
    notes: notes.value,
  });
  const another = () => jobs.add(() => press(FACT));
  const facts = new Facts(shell, { variant: () => board.variant, notes, rows, request, another });

  /** Whether the round is practice by now. A first attempt is asked first. @param {string} action */
  async function acceptHelp(action) {
    if (!table.isPlaying) return false;
    if (table.view.round.practice.includes("hinted")) return true;
    const stakes = stakesNow(shell, table.view);
    if (stakes?.isFirst) {
      const price = priceOfHelp(stakes);
      if (!(await shell.ask("A hint makes this game practice", price, action))) return false;
    }
    return table.move({ type: "hinted" });
  }

  /** @param {number} step @param {() => boolean} wanted */
  async function consult(step, wanted) {
    try {
      return await engine.callPatiently(STEPS[step].call, request(), wanted, (reason) => {
        steps.stall();
        status.say(reason, "wait");
      });
    } catch (error) {
      shell.complain(error, "bad");
      return null;
    }
  }

  /** @param {number} [step] A step to go back to. */
  async function press(step) {
    const isAllowed = (table.isPlaying && steps.isNextFree) || (await acceptHelp("Take a hint"));
    const run = isAllowed && steps.press(step);
    if (run) serve(run);
  }

  /** @param {Run} run */
  async function serve(run) {
    while (steps.isCurrent(run)) {
      const [{ step }, draft] = [steps.told, board.draft];
      // A suggested guess must not land on pegs that the player has placed since.
      const wanted = () => steps.isCurrent(run) && (step !== GUESS || draft === board.draft);
      const hint = await consult(step, wanted);
      if (!steps.isCurrent(run)) return;
      steps.answer(hint);
      if (hint) facts.tell(hint, table.view.rows.length || step ? STEPS[step].cue : FREE);
      if (hint?.guess) board.fill(hint.guess);
      facts.list(steps.told.facts);
      table.keep();
    }
  }

  /** @param {boolean} isWanted */
  async function switchChecking(isWanted) {
    const isOn = isWanted && (await acceptHelp("Turn on the warning"));
    steps.told.checking = checking.checked = isOn;
    table.keep();
    warning.reconsider();
  }

  for (const control of [byId("hint"), facts.previous, facts.more, facts.copy, checking]) {
    board.returnFocusFrom(control);
  }
  jobs.onPress("hint", press);
  checking.addEventListener("change", () => {
    const isWanted = checking.checked;
    jobs.add(() => switchChecking(isWanted));
  });
  table.followed.listen(() => facts.list(steps.told.facts));

  return (view) => {
    steps.moveOn(view.rows.length);
    steps.told.checking &&= view.round.practice.includes("hinted");
    checking.checked = steps.told.checking;
    facts.list(view.status === "playing" ? steps.told.facts : []);
    warning.reconsider();
  };
}
