// The coach during a game. Its calls carry the clues alone, and play never waits for them.
/** @import {Calls, View} from "../../lib/types.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {Shell} from "../shell.js" */
/** @import {HintSteps, Run} from "./hint-steps.js" */
/** @import {Jobs} from "./jobs.js" */
/** @import {NotesGrid} from "../../ui/board/notes.js" */
/** @import {Table} from "./table.js" */

import { EMPTY } from "../../lib/draft.js";
import { button, byId, make } from "../../ui/dom.js";
import { priceOfHelp } from "../prices.js";
import { stakesNow } from "../replacing.js";
import { FACT, GUESS } from "./hint-steps.js";

const STEPS = /** @type {const} */ ([
  { call: "hint/survey", cue: "Step 1 of 3 · next, a proven fact" },
  { call: "hint/fact", cue: "Step 2 of 3 · next, the best guess" },
  { call: "hint/guess", cue: "Step 3 of 3 · submit it, or change it first" },
]);

/**
 * @param {Shell} shell
 * @param {{table: Table, jobs: Jobs, board: Board, notes: NotesGrid, steps: HintSteps,
 *   rows: History}} parts
 * @returns {(view: View) => void}
 */
export function setUpHints(shell, { table, jobs, board, notes, steps, rows }) {
  const { engine, status, page } = shell;
  const checking = byId("checking", HTMLInputElement);
  const cue = make("span");
  const another = button("Another fact", () => jobs.add(() => press(FACT)));
  byId("coaching").append(make("p", { class: "cue", "data-repeats": "" }, cue, another));
  let pause = 0;
  const clues = () => ({
    variant: page.variant,
    rules: table.view.round.rules,
    rows: table.view.rows,
  });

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

  /**
   * Shows the coach's answer, if it is still `wanted` when it comes.
   * @template {`hint/${string}` & keyof Calls} K
   * @param {K} name
   * @param {Calls[K][0]} request
   * @param {() => boolean} wanted
   */
  async function consult(name, request, wanted) {
    try {
      const hint = await engine.callPatiently(name, request, wanted, (reason) => {
        steps.stall();
        status.say(reason, "wait");
      });
      if (hint) {
        status.say(hint.text, name === "hint/draft" ? "check" : "coach");
        rows.mark(hint.rows);
      }
      return hint;
    } catch (error) {
      shell.complain(error, "bad");
      return null;
    }
  }

  /** @param {number} [step] A step to go back to. */
  async function press(step) {
    const run = (await acceptHelp("Take a hint")) && steps.press(step);
    if (run) serve(run);
  }

  /** @param {Run} run */
  async function serve(run) {
    while (steps.isCurrent(run)) {
      const [{ step, given }, draft] = [steps.told, board.draft];
      // A suggested guess must not land on pegs that the player has placed since.
      const wanted = () => steps.isCurrent(run) && (step !== GUESS || draft === board.draft);
      const request = { ...clues(), given, notes: notes.value };
      const hint = await consult(STEPS[step].call, request, wanted);
      if (!steps.isCurrent(run)) return;
      steps.answer(hint);
      cue.textContent = STEPS[step].cue;
      another.hidden = step !== FACT;
      if (hint?.guess) board.fill(hint.guess);
      table.keep();
    }
  }

  /** Waits for a pause, so that a row typed over the last one is not judged at every peg. */
  function checkDraft() {
    clearTimeout(pause);
    if (!table.isPlaying || !steps.told.checking) return;
    const [{ view }, draft] = [table, board.draft];
    if (draft.includes(EMPTY) || draft === view.rows.at(-1)?.guess) return;
    const wanted = () =>
      view === table.view && draft === board.draft && steps.told.checking && steps.phase === "idle";
    const check = () => consult("hint/draft", { ...clues(), draft }, wanted);
    pause = setTimeout(check, board.isAtEnd ? 300 : 1500);
  }

  function reconsiderDraft() {
    if (status.tone === "check") {
      status.say("");
      rows.mark([]);
    }
    checkDraft();
  }

  /** @param {boolean} isWanted */
  async function switchChecking(isWanted) {
    const isOn = isWanted && (await acceptHelp("Turn on the warning"));
    steps.told.checking = checking.checked = isOn;
    table.keep();
    reconsiderDraft();
  }

  for (const control of [byId("hint"), another, checking]) board.returnFocusFrom(control);
  jobs.onPress("hint", press);
  checking.addEventListener("change", () => {
    const isWanted = checking.checked;
    jobs.add(() => switchChecking(isWanted));
  });
  board.edited.listen(reconsiderDraft);

  return (view) => {
    steps.moveOn(view.rows.length);
    steps.told.checking &&= view.round.practice.includes("hinted");
    checking.checked = steps.told.checking;
    checkDraft();
  };
}
