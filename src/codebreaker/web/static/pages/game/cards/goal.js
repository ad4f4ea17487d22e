// Against the dodger, the count to match.
/** @import {Shell} from "../../shell.js" */
/** @import {Parts} from "../opening.js" */
import { tr, trn } from "../../../lib/words.js";
import { byId } from "../../../ui/dom.js";

/** Here five guesses always suffice, as Knuth showed. Elsewhere the coach has to play it out. */
const CLASSIC = "4x6r";

/** @param {Shell} shell @param {Parts} parts */
export function setUpGoal({ engine, complain }, { game, opening }) {
  let [goal, latest] = [0, 0];

  function draw() {
    const { round, rows, status } = game.view;
    const aim =
      round.rules === CLASSIC
        ? tr("Beat it in five.")
        : trn(
            "The coach beats it in {count} guess.",
            "The coach beats it in {count} guesses.",
            goal,
          );
    const isMet = status === "won" && rows.length <= goal;
    const news = isMet
      ? trn("You met the goal of {count} guess!", "You met the goal of {count} guesses!", goal)
      : trn(
          "The goal is {count} guess. Try another!",
          "The goal is {count} guesses. Try another!",
          goal,
        );
    byId("goal").textContent = goal ? aim : tr("The coach is taking it on too…");
    byId("goal-news").textContent = goal ? news : "";
  }

  opening.opened.listen(async () => {
    const [{ round }, turn] = [game.view, ++latest];
    goal = round.rules === CLASSIC ? 5 : 0;
    draw();
    if (goal) return;
    const [wanted, options] = [() => turn === latest, { waiting() {}, isQuiet: true }];
    const found = await engine.callWhile(wanted, "goal", round, options).catch(complain);
    if (!found) return;
    goal = found.coach;
    if (game.isOpen) draw();
  });
  game.shown.listen(draw);
}
