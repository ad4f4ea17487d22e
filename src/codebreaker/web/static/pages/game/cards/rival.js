// A friend's moves from a link: held back until this player is done, and then shown beside theirs.
/** @import {View} from "../game.js" */
/** @import {Shell} from "../../shell.js" */
/** @import {Parts} from "../opening.js" */

import { readMoves } from "../../../lib/moves.js";
import { puzzleKey } from "../../../lib/puzzles.js";
import { percent, tr } from "../../../lib/words.js";
import { newRound } from "../../../store/attempts.js";
import { roundOf } from "../../../store/formats.js";
import { byId, onPress, showText } from "../../../ui/dom.js";
import { sideBySide } from "../../../ui/side-by-side.js";
import { measureSkill } from "../../measuring.js";
import { headline, rivalry } from "../commentary.js";

/** @param {Shell} shell @param {Parts} parts */
export function setUpRival(shell, { game, opening }) {
  const { catalog, store, notices, status, hrefOf } = shell;
  const dialog = byId("compare", HTMLDialogElement);

  const tellOfDamage = () =>
    notices.notify(
      "rival-damaged",
      tr("Your friend’s moves in this link are unreadable, but the puzzle is whole."),
    );

  /** A restart, after an ending, hides nothing that was not seen. */
  function mayLook() {
    const { round } = game.view;
    const hasEnded = !game.isPlaying || store.results.tally.of(round).length > 0;
    return hasEnded || round.practice.includes("made");
  }

  /** The friend's game, or null if it is illegal. If it is unfinished, they gave up there. @param {string[]} guesses */
  function replay(guesses) {
    const round = newRound(game.view.round, { guesses });
    const view = game.replay(round);
    return view?.status === "playing" ? game.replay({ ...round, revealed: true }) : view;
  }

  /** @param {View} view @param {HTMLElement} cell */
  async function showAccuracy({ round }, cell) {
    const skill = await measureSkill(shell, round, () => dialog.open && cell.isConnected);
    cell.textContent = skill ? (skill.proven ? "" : "≈") + percent(skill.accuracy) : "–";
  }

  function compare() {
    const [own, guesses] = [game.view, store.rivalAt(game.view.round).read()?.guesses];
    if (!guesses || !mayLook() || dialog.open) return;
    const theirs = replay(guesses);
    if (!theirs) return tellOfDamage();
    // The first attempt is the one to compare, and a code's maker has none.
    const isMaker = own.round.practice.includes("made");
    const round = store.results.tally.first(own.round) ?? (own.secret ? own.round : null);
    const claim = theirs.status === "won" ? theirs.rows.length : null;
    const mine = round && !isMaker ? game.replay({ ...roundOf(round), claim }) : null;
    const views = mine ? [mine, theirs] : [theirs];
    const games = views.map((view) => ({
      name: view === mine ? tr("You") : tr("Your friend"),
      headline: headline(view),
      rows: view.rows,
    }));
    const { element, accuracies } = sideBySide(own.variant, games);
    showText("compare-verdict", mine && rivalry(mine));
    byId("compare-body").replaceChildren(element);
    dialog.style.setProperty("--positions", `${catalog.rules[own.round.rules].positions}`);
    dialog.showModal();
    for (const [index, view] of views.entries()) showAccuracy(view, accuracies[index]);
  }

  function draw() {
    const { variant, rules, claim } = game.view.round;
    for (const id of ["return", "set-code"]) {
      byId(id, HTMLAnchorElement).href = hrefOf(`duel?set&game=${variant}&rules=${rules}`);
    }
    showText("set-code", claim ? tr("Set a code in return") : tr("Set your own code"));
    const hasMoves = store.rivalAt(game.view.round).read() !== null;
    byId("open-compare").hidden = !hasMoves;
    const topic = !hasMoves || !game.isPlaying ? "" : mayLook() ? "rival-ready" : "rival-waiting";
    for (const other of ["rival-ready", "rival-waiting"])
      if (other !== topic) notices.withdraw(other);
    if (topic === "rival-waiting")
      notices.notify(topic, tr("Your friend’s moves will show when you finish."));
    if (topic === "rival-ready") {
      const action = { label: tr("See them"), act: compare };
      notices.notify(topic, tr("A friend has sent their moves."), action);
    }
  }

  opening.opened.listen(({ fragment }) => {
    const { round } = game.view;
    const guesses = readMoves(puzzleKey(round), catalog.rules[round.rules], fragment);
    notices.withdraw("rival-damaged");
    if (guesses?.length === 0) tellOfDamage();
    if (!guesses?.length) return;
    if (`${guesses}` === `${store.results.tally.first(round)?.guesses}`) {
      return status.say(tr("The moves in this link are the same as your own."), "toast");
    }
    store.rivalAt(round).write({ guesses });
    draw();
    compare();
  });
  onPress("open-compare", compare);
  addEventListener("popstate", () => dialog.close());
  game.shown.listen(draw);
}
