// Starting a round, and giving one up.
/** @import {Puzzle} from "../../lib/puzzles.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Parts} from "./opening.js" */

import { Refusal } from "../../engine/engine.js";
import { findLink, hasAddress } from "../../lib/pasted.js";
import { isSamePuzzle } from "../../lib/puzzles.js";
import { tr } from "../../lib/words.js";
import { normalSeed } from "../../rules/secret.js";
import { newRound } from "../../store/attempts.js";
import { whileBusy } from "../../ui/busy.js";
import { byId, onPress, showText } from "../../ui/dom.js";
import { RulesForm } from "../../ui/rules-form.js";
import { lossByRevealing } from "../consequences.js";
import { replaceRound, retryMove, stakesNow } from "../replacing.js";
import { showReview } from "../reviewing.js";

/** @param {Shell} shell @param {Parts} parts */
export function setUpStarting(shell, { game, opening }) {
  /** @param {string} reason */
  async function startAgain(reason) {
    const round = newRound(game.view.round, { practice: [reason], claim: game.view.round.claim });
    const words = { question: tr("Restart this code?"), action: tr("Restart as practice") };
    if (await replaceRound(shell, { round }, words)) opening.show(round);
  }

  async function reveal() {
    const [{ view }, stakes] = [game, stakesNow(shell, game.view)];
    const loss = stakes && lossByRevealing(stakes);
    if (loss && !(await shell.ask(tr("Reveal the answer?"), loss, tr("Reveal the code")))) return;
    if (view === game.view) game.reveal();
  }

  async function review() {
    const { round } = game.view;
    const row = await showReview(shell, round);
    if (row && (await retryMove(shell, round, row))) opening.show(round);
  }

  for (const id of ["new", "next"]) onPress(id, () => opening.show(opening.newPuzzle()));
  onPress("restart", () => startAgain("restarted"));
  onPress("replay", () => startAgain("repeated"));
  onPress("reveal", reveal);
  onPress("open-review", review);
}

/** The next code has the rules that were last chosen here, or opened by a link. @param {Shell} shell @param {Parts} parts */
export function setUpPuzzleForm(shell, { game, opening }) {
  const { catalog, engine, page, status, store } = shell;
  const [preferences, form] = [store.preferences[page.name], byId("choose", HTMLFormElement)];
  const [choice, seedField] = [new RulesForm(form, catalog), byId("seed-field", HTMLInputElement)];
  const presets = [...byId("presets").querySelectorAll("button")];
  const { look } = catalog.variants[page.variant];
  const drawChoice = () => choice.show({ variant: look, rules: opening.nextRules });

  /** @param {string | null} cause What is wrong with the typed seed. */
  function complain(cause) {
    showText("seed-error", cause);
    seedField.setAttribute("aria-invalid", `${cause !== null}`);
  }

  /** A code that has ended, or is under way on this board, begins again as practice. @param {Puzzle} puzzle */
  async function start(puzzle) {
    const [stored, isHere] = [store.attempts.find(puzzle), isSamePuzzle(puzzle, game.view.round)];
    if (stored.status === "playing" && !isHere) return opening.show(puzzle);
    if (stored.status === "playing" && !stored.round.guesses.length) {
      return status.say(tr("That code is on the board."), "toast");
    }
    const round = newRound(puzzle, { practice: ["repeated"] });
    const words = { question: tr("Start this code again?"), action: tr("Start as practice") };
    if (await replaceRound(shell, { round }, words)) opening.show(puzzle);
  }

  async function startTyped() {
    const pasted = findLink(seedField.value);
    if (pasted) return location.assign(shell.hrefOf(pasted));
    // The seed that is on the board may look like an address, if a link brought it.
    if (hasAddress(seedField.value) && seedField.value !== game.view.round.seed) {
      return complain(tr("That web address names no code. Paste the whole link, or type a seed."));
    }
    if (!seedField.value.trim()) return complain(tr("The seed is empty. Type any word or number."));
    const [typed, { view }] = [{ ...opening.newPuzzle(), seed: seedField.value }, game];
    const wanted = () => view === game.view && typed.seed === seedField.value;
    try {
      const seed =
        normalSeed(typed.seed) ??
        (await engine.callWhile(wanted, "seed", { ...typed, typed: true }))?.seed;
      if (seed) await start({ ...typed, seed });
    } catch (error) {
      if (error instanceof Refusal) complain(error.message);
      seedField.focus();
      shell.complain(error, "toast");
    }
  }

  choice.changed.listen(() => preferences.write({ rules: choice.kind.rules }));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(byId("start-seed"), startTyped);
  });
  seedField.addEventListener("input", () => complain(null));
  for (const preset of presets) {
    preset.addEventListener("click", () => {
      preferences.write({ rules: preset.value });
      opening.show(opening.newPuzzle());
    });
  }
  store.local.watch(preferences.name, drawChoice);
  drawChoice();
  opening.opened.listen(({ link, isArrival }) => {
    const { rules, seed } = game.view.round;
    const isChosen = isArrival && link.puzzle && game.isPlaying;
    if (isChosen && rules !== opening.nextRules) preferences.write({ rules });
    drawChoice();
    for (const preset of presets) preset.setAttribute("aria-current", `${preset.value === rules}`);
    seedField.value = seed;
    complain(null);
  });
}
