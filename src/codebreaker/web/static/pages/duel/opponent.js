// The coach's turn at the player's code. The player sets its pace, with a press for each row.
/** @import {Shell} from "../shell.js" */
/** @import {Match} from "./match.js" */
import { gap, tr } from "../../lib/words.js";
import { describeGuess, withoutPegs, withPegs } from "../../ui/board/peg.js";
import { whileBusy } from "../../ui/busy.js";
import { byId, make, onPress, showText } from "../../ui/dom.js";

/** @param {Shell} shell @param {Match} match */
export function setUpOpponent({ engine, status, complain }, match) {
  /** @type {Promise<string | undefined> | null} The guess that the next press makes. */
  let planned = null;

  /** Says what the latest row has taught it. Its call is given the rows alone. */
  async function think() {
    const { view, rows, board } = match;
    if (!view) return;
    const { variant, rules, coach } = view.match;
    const request = { variant, rules, rows, strength: coach ?? "expert" };
    const wanted = () => match.isBreaking() && JSON.stringify(rows) === JSON.stringify(match.rows);
    const thought = await engine.callWhile(wanted, "duel/think", request).catch(complain);
    if (thought?.learned) {
      const row = describeGuess(board.variant, rows, true) + gap();
      const drawn = [
        make("span", { class: "spoken" }, row),
        ...withPegs(board.variant, thought.learned),
      ];
      status.say(row + withoutPegs(thought.learned), "coach", drawn);
    }
    return thought?.guess;
  }

  function plan() {
    showText("coach-guess", match.rows.length ? tr("Next guess") : tr("Let the coach guess"));
    planned = match.isBreaking() && !match.isGuessing() ? think() : null;
  }

  async function play() {
    const awaited = planned;
    const guess = await awaited;
    if (awaited !== planned) return;
    if (guess) match.guess(guess);
    else plan();
  }

  onPress("coach-guess", () => whileBusy(byId("coach-guess"), play));
  match.turned.listen(plan);
  match.guessed.listen(plan);
}
