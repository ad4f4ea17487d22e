// Starting a round, and giving one up.
/** @import {Snapshot, View} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Game} from "./opening.js" */
import { Refusal } from "../../engine/engine.js";
import { clock } from "../../lib/calendar.js";
import { isSamePuzzle } from "../../lib/puzzles.js";
import { byId, onPress, showText } from "../../ui/dom.js";
import { RulesForm } from "../../ui/rules-form.js";
import { priceOfRevealing } from "../prices.js";
import { replaceRound, retryMove, stakesNow } from "../replacing.js";
import { showReview } from "../reviewing.js";

/** @param {Shell} shell @param {Game} game @returns {(view: View) => void} */
export function setUpStarting(shell, game) {
  const { catalog, engine, page, store } = shell;
  const { table, jobs, opening } = game;
  const hasChoice = page.name in store.preferences;
  const choice = hasChoice ? new RulesForm(byId("choose", HTMLFormElement), catalog) : null;
  choice?.show({ variant: page.variant, rules: page.rules });
  /** @param {View | null} view */
  const begin = (view) => view && opening.begin(view);

  async function newCode() {
    const rules = choice?.kind.rules ?? page.rules;
    begin(await engine.call("start", { variant: page.variant, rules, now: clock() }));
  }

  /** @param {"restart" | "replay"} type */
  async function startAgain(type) {
    const { round } = table.view;
    const make = () => engine.play(round, { type, now: clock() });
    const words = { question: "Restart this code?", action: "Restart as practice" };
    begin(await replaceRound(shell, round, { ...words, make }));
  }

  async function reveal() {
    if (!table.isPlaying) return;
    const { round } = table.view;
    const stakes = stakesNow(shell, table.view);
    if (stakes) {
      const price = priceOfRevealing(stakes);
      if (!(await shell.ask("Reveal the answer?", price, "Reveal the code"))) return;
    }
    if (table.view.round === round) await table.move({ type: "reveal" });
  }

  /** @param {Snapshot} round */
  async function review(round) {
    const row = await showReview(shell, round);
    if (row) jobs.add(async () => begin(await retryMove(shell, round, row)));
  }

  jobs.onPress("new", newCode);
  jobs.onPress("next", newCode);
  jobs.onPress("restart", () => startAgain("restart"));
  jobs.onPress("replay", () => !table.isPlaying && startAgain("replay"));
  jobs.onPress("reveal", reveal);
  onPress("open-review", () => review(table.view.round));
  return choice ? setUpPuzzleForm(shell, game, choice) : () => {};
}

/** @param {Shell} shell @param {Game} game @param {RulesForm} choice */
function setUpPuzzleForm(shell, { table, jobs, opening }, choice) {
  const { engine, page, store } = shell;
  const preferences = store.preferences[page.name];
  const seedField = byId("seed-field", HTMLInputElement);

  /** @param {string | null} cause What is wrong with the typed seed. */
  function complain(cause) {
    showText("seed-error", cause);
    seedField.setAttribute("aria-invalid", `${cause !== null}`);
  }

  /** @param {string} seed @param {string} rules */
  async function startTyped(seed, rules) {
    const request = { variant: page.variant, rules, seed, typed: true, now: clock() };
    const fresh = await engine.call("start", request).catch((error) => {
      if (error instanceof Refusal) {
        complain(error.message);
        seedField.focus();
      }
      throw error;
    });
    const { round, rows } = table.view;
    if (table.isPlaying && !rows.length && isSamePuzzle(fresh.round, round)) {
      return shell.status.say("That code is on the board.", "toast");
    }
    if (fresh.day) return location.assign(shell.hrefOf(fresh.address));
    if (!store.attempts.wasStartedHere(fresh.round)) return opening.go(fresh.address);
    const view = await replaceRound(shell, fresh.round, {
      question: "Start this code again?",
      action: "Start as practice",
      make: () => engine.play(fresh.round, { type: "repeated" }),
    });
    if (view) opening.begin(view);
  }

  choice.changed.listen(() => preferences.write({ rules: choice.kind.rules }));
  byId("choose").addEventListener("submit", (event) => {
    event.preventDefault();
    const [seed, rules] = [seedField.value, choice.kind.rules];
    jobs.add(() => startTyped(seed, rules));
  });
  seedField.addEventListener("input", () => complain(null));

  const presets = [...byId("presets").querySelectorAll("button")];
  for (const preset of presets) {
    const rules = preset.value;
    const start = async () => {
      preferences.write({ rules });
      opening.begin(await engine.call("start", { variant: page.variant, rules, now: clock() }));
    };
    preset.addEventListener("click", () => jobs.add(start));
  }

  let shown = "";
  return (/** @type {View} */ { round }) => {
    if (shown === round.id) return;
    shown = round.id;
    choice.show(round);
    for (const preset of presets) {
      preset.setAttribute("aria-current", `${preset.value === round.rules}`);
    }
    seedField.value = round.seed;
    complain(null);
  };
}
