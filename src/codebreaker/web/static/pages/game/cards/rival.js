// A friend's moves from a link: held back until this player is done, and then shown beside theirs.
/** @import {View} from "../../../lib/types.js" */
/** @import {Shell} from "../../shell.js" */
/** @import {Game} from "../opening.js" */
import { Refusal } from "../../../engine/engine.js";
import { readMoves } from "../../../lib/moves.js";
import { puzzleKey } from "../../../lib/puzzles.js";
import { hundredths } from "../../../lib/words.js";
import { byId, onPress, showText } from "../../../ui/dom.js";
import { sideBySide } from "../../../ui/side-by-side.js";
import { measureSkill } from "../../measuring.js";

const DAMAGED = "Your friend’s moves in this link are unreadable, but the puzzle is whole.";
const WAITING = "Your friend’s moves will show when you finish.";

/** @param {Shell} shell @param {Game} game @returns {(view: View) => void} */
export function setUpRival(shell, { table, jobs, opening }) {
  const { catalog, engine, store, notices, status, hrefOf } = shell;
  const dialog = byId("compare", HTMLDialogElement);

  /** A restart, after an ending, hides nothing that was not seen. */
  function mayLook() {
    const { round } = table.view;
    const hasEnded = !table.isPlaying || store.results.tally.of(round).length > 0;
    return hasEnded || round.practice.includes("made");
  }

  /** The friend's game. If it is unfinished, they gave up there. @param {string[]} guesses */
  async function replay(guesses) {
    const round = { ...table.view.round, id: "rival", guesses, practice: [], revealed: false };
    const view = await engine.play({ ...round, claim: null }, { type: "look" });
    return view.status === "playing" ? engine.play(view.round, { type: "reveal" }) : view;
  }

  /** @param {View} view @param {HTMLElement} cell */
  async function showAccuracy({ round }, cell) {
    const skill = await measureSkill(shell, round, () => dialog.open && cell.isConnected);
    cell.textContent = skill ? `${skill.proven ? "" : "≈"}${hundredths(skill.accuracy)}%` : "–";
  }

  async function compare() {
    const [own, guesses] = [table.view, store.rivals.of(table.view.round)];
    if (!guesses || !mayLook() || dialog.open) return;
    let theirs;
    try {
      theirs = await replay(guesses);
    } catch (error) {
      if (error instanceof Refusal) return notices.notify("rival-damaged", DAMAGED);
      throw error;
    }
    // The first attempt is the one to compare, and a code's maker has none.
    const isMaker = own.round.practice.includes("made");
    const round = store.results.tally.first(own.round) ?? (own.secret ? own.round : null);
    const claim = theirs.status === "won" ? theirs.rows.length : null;
    const mine =
      round && !isMaker ? await engine.play({ ...round, claim }, { type: "look" }) : null;
    const games = [
      ...(mine ? [{ name: "You", view: mine }] : []),
      { name: "Your friend", view: theirs },
    ];
    const { element, accuracies } = sideBySide(catalog.variants[own.round.variant], games);
    showText("compare-verdict", mine?.rivalry ?? null);
    byId("compare-body").replaceChildren(element);
    dialog.style.setProperty("--positions", `${catalog.rules[own.round.rules].positions}`);
    dialog.showModal();
    for (const [index, { view }] of games.entries()) showAccuracy(view, accuracies[index]);
  }

  function draw() {
    const { variant, rules, claim } = table.view.round;
    for (const id of ["return", "set-code"]) {
      byId(id, HTMLAnchorElement).href = hrefOf(`duel?set&game=${variant}&rules=${rules}`);
    }
    showText("set-code", claim ? "Set a code in return" : "Set your own code");
    const hasMoves = store.rivals.of(table.view.round) !== null;
    byId("open-compare").hidden = !hasMoves;
    const topic = !hasMoves || !table.isPlaying ? "" : mayLook() ? "rival-ready" : "rival-waiting";
    for (const other of ["rival-ready", "rival-waiting"])
      if (other !== topic) notices.withdraw(other);
    if (topic === "rival-waiting") notices.notify(topic, WAITING);
    if (topic === "rival-ready") {
      const action = { label: "See them", act: () => jobs.add(compare) };
      notices.notify(topic, "A friend has sent their moves.", action);
    }
  }

  opening.arrived.listen((fragment) => {
    const { round } = table.view;
    const guesses = readMoves(puzzleKey(round), catalog.rules[round.rules], fragment);
    notices.withdraw("rival-damaged");
    if (guesses?.length === 0) notices.notify("rival-damaged", DAMAGED);
    if (!guesses?.length) return;
    if (`${guesses}` === `${store.results.tally.first(round)?.guesses}`) {
      return status.say("The moves in this link are the same as your own.", "toast");
    }
    store.rivals.keep(round, guesses);
    draw();
    jobs.insist(compare);
  });
  onPress("open-compare", () => jobs.add(compare));
  addEventListener("popstate", () => dialog.close());
  return draw;
}
