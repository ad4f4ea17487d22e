// The trend of accuracy and the commonest mistake. Results that lack figures get them meanwhile.
/** @import {Judged} from "../../store/results/skills.js" */
/** @import {Shell} from "../shell.js" */
import { pause, Refusal } from "../../engine/engine.js";
import { percent, together, tr, trn } from "../../lib/words.js";
import { roundOf } from "../../store/formats.js";
import { commonestMistake, HABIT, RECENT, running } from "../../store/results/trend.js";
import { byId } from "../../ui/dom.js";
import { drawTrend } from "../../ui/trend.js";
import { measureSkill } from "../measuring.js";
import { goToMove } from "./rounds.js";

/** Seconds between games, which keeps a page to about ten calls a second. */
const REST = 0.3;

/** @param {Judged[]} games @param {number} due How many more are on their way. */
function drawAccuracy(games, due) {
  drawTrend(games, { hasDots: true, otherwise: tr("The coach is looking at your games…") });
  byId("skills").hidden = !games.length && !due;
  const line = running(games).map((average) => percent(Math.round(average), 100));
  // Translators: {first} and {last} are percentages.
  const label = trn(
    "Accuracy over {count} first attempt, from {first} to {last}",
    "Accuracy over {count} first attempts, from {first} to {last}",
    games.length,
    { first: line[line.length - 1], last: line[0] },
  );
  byId("trend").setAttribute("aria-label", games.length ? label : tr("No accuracy yet"));
  byId("accuracy-key").textContent = together(
    games.length
      ? tr("Each dot is a first attempt. The line is the average of the last {number}.", {
          number: RECENT,
        })
      : "",
    games.every((game) => game.proven) ? "" : tr("Larger games are estimated."),
    due && games.length
      ? trn("Still to look at: {count} game.", "Still to look at: {count} games.", due)
      : "",
  );
}

/** @param {Judged[]} games */
function drawHabit(games) {
  const habit = commonestMistake(games);
  const span = Math.min(games.length, HABIT);
  byId("habit").hidden = !habit;
  for (const remedy of byId("habit").querySelectorAll("div[data-mistake]")) {
    const isIt = remedy.getAttribute("data-mistake") === habit?.kind;
    remedy.toggleAttribute("hidden", !isIt);
    if (!isIt) continue;
    const which = trn(
      "Your commonest mistake in your last game.",
      "Your commonest mistake in your last {count} games.",
      span,
    );
    // Translators: "It" is that mistake.
    const often = trn("You made it {count} time.", "You made it {count} times.", habit.times);
    remedy.querySelector("[data-count]")?.replaceChildren(together(which, often));
  }
}

/** @param {Shell} shell */
export function setUpAccuracy(shell) {
  const { results, skills } = shell.store;
  /** @type {Set<string>} The results that no game could have given. */
  const refused = new Set();
  const due = (missing = skills.read().missing) => missing.filter((id) => !refused.has(id));
  let isMeasuring = false;

  function draw() {
    const { games, missing } = skills.read();
    drawAccuracy(games, due(missing).length);
    drawHabit(games);
  }

  /** @param {string} id */
  async function measure(id) {
    const [result, wanted] = [results.read(id), () => due().includes(id)];
    try {
      if (result) return await measureSkill(shell, roundOf(result), wanted);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    refused.add(id);
    draw();
  }

  /** The latest first, and one at a time. */
  async function measureMissing() {
    if (isMeasuring) return;
    isMeasuring = true;
    let [id] = due();
    while (id) {
      await measure(id);
      await pause(REST);
      [id] = due();
    }
    isMeasuring = false;
  }

  function findBetter() {
    const habit = commonestMistake(skills.read().games);
    const result = habit && results.read(habit.id);
    if (result) goToMove(shell, result, habit.row).catch((error) => shell.complain(error, "toast"));
  }

  for (const button of byId("habit").querySelectorAll("button")) {
    button.addEventListener("click", findBetter);
  }
  draw();
  skills.changed.listen(draw);
  results.changed.listen(draw, measureMissing);
  // The first screen need not wait for Python to start.
  requestAnimationFrame(() => setTimeout(measureMissing));
}
