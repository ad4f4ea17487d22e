// Friends' results at this puzzle: the counts to beat while it is played, and then the standings.
/** @import {Entrant} from "../../../store/friends/tables.js" */
/** @import {View} from "../game.js" */
/** @import {Shell} from "../../shell.js" */
/** @import {Parts} from "../opening.js" */

import { UNSOLVED } from "../../../lib/scores.js";
import { percent, tr } from "../../../lib/words.js";
import { newRound } from "../../../store/attempts.js";
import { roundOf } from "../../../store/formats.js";
import { challengers, standings } from "../../../store/friends/tables.js";
import { spell } from "../../../ui/board/peg.js";
import { button, byId, showText } from "../../../ui/dom.js";
import { sideBySide } from "../../../ui/side-by-side.js";
import { nameOfFriend, standingItems, summarize } from "../../../ui/standings.js";
import { measureSkill } from "../../measuring.js";
import { ownResult } from "../challenges.js";
import { headline } from "../commentary.js";

/** @param {Shell} shell @param {Parts} parts */
export function setUpStandings(shell, { game, opening }) {
  const { catalog, store, notices, status, hrefOf } = shell;
  const dialog = byId("compare", HTMLDialogElement);
  let secret = "";

  const isMaker = () => game.view.round.practice.includes("made");

  /** A friend's game, or null if it is illegal. If it is unfinished, they gave up there. @param {string[]} [guesses] */
  function replay(guesses) {
    const round = guesses && newRound(game.view.round, { guesses });
    const view = round ? game.replay(round) : null;
    return round && view?.status === "playing" ? game.replay({ ...round, revealed: true }) : view;
  }

  /** With the moves and the claim that an earlier release stored. @returns {Entrant[]} */
  function entrants() {
    const own = ownResult(store, game.view);
    const friends = store.friends.at(game.view.round).map((each) => {
      const view = each.score ? null : replay(each.moves);
      return view ? { ...each, score: view.status === "won" ? view.rows.length : UNSOLVED } : each;
    });
    const claim = game.view.round.claim ?? own?.claim;
    const mine = { score: store.player.scoreOf(own), moves: own?.guesses, isMine: true };
    return [mine, ...friends, ...(claim ? [{ score: claim }] : [])];
  }

  /** @param {View} view @param {HTMLElement} cell */
  async function showAccuracy({ round }, cell) {
    const skill = await measureSkill(shell, round, () => dialog.open && cell.isConnected);
    cell.textContent = skill ? (skill.proven ? "" : "≈") + percent(skill.accuracy) : "–";
  }

  /** @param {Entrant} friend @param {View} theirs */
  function compare({ person }, theirs) {
    // The first attempt is the one to compare, and a code's maker has none.
    const round = ownResult(store, game.view) ?? game.view.round;
    const mine = isMaker() ? null : game.replay(roundOf(round));
    const views = mine ? [mine, theirs] : [theirs];
    const games = views.map((view) => ({
      name: view === mine ? tr("You") : nameOfFriend(person),
      headline: headline(view),
      rows: view.rows,
    }));
    const { element, accuracies } = sideBySide(game.view.variant, games);
    show([element]);
    for (const [index, view] of views.entries()) showAccuracy(view, accuracies[index]);
  }

  /** For a code's maker, the dialog also has the code and everyone's answers. @param {Node[]} body */
  function show(body) {
    const { variant, round } = game.view;
    showText("compare-title", isMaker() ? tr("Your code") : tr("Side by side"));
    showText(
      "compare-code",
      isMaker() ? tr("The code was {code}.", { code: spell(variant, secret) }) : null,
    );
    byId("return").hidden = isMaker();
    byId("compare-body").replaceChildren(...body);
    dialog.style.setProperty("--positions", `${catalog.rules[round.rules].positions}`);
    if (!dialog.open) dialog.showModal();
  }

  /** @param {Entrant} entrant */
  function compareButton(entrant) {
    const theirs = !entrant.isMine && replay(entrant.moves);
    if (!theirs) return [];
    const label = tr("Compare with {name}", { name: nameOfFriend(entrant.person) });
    return [button(tr("Compare"), () => compare(entrant, theirs), { "aria-label": label })];
  }

  /** Whether there are answers to the player's own code. */
  function draw() {
    if (!game.isOpen) return false;
    const [{ variant, round }, all] = [game.view, entrants()];
    const ranking = standings(all);
    const others = ranking.filter(({ isMine }) => !isMine);
    const toBeat = challengers(all);
    showText("rivalry", game.isPlaying && !isMaker() ? summarize(toBeat) : null);
    for (const [id, isShown] of Object.entries({
      standings: !game.isPlaying,
      answers: isMaker(),
    })) {
      byId(id).hidden = !isShown || !others.length;
      byId(id).replaceChildren(...(byId(id).hidden ? [] : standingItems(ranking, compareButton)));
    }
    for (const id of ["return", "set-code"]) {
      byId(id, HTMLAnchorElement).href = hrefOf(
        `duel?set&game=${variant.look}&rules=${round.rules}`,
      );
    }
    showText("set-code", toBeat.length ? tr("Set a code in return") : tr("Set your own code"));
    if (!game.isPlaying || byId("answers").hidden) notices.withdraw("answers");
    return game.isPlaying && !byId("answers").hidden;
  }

  opening.opened.listen((opened) => {
    secret = opened.secret;
    if (draw()) {
      const action = { label: tr("See the answers"), act: () => show([]) };
      notices.notify("answers", tr("Your code has been played."), action);
      if (opened.isArrival) show([]);
    } else if (opened.isArrival && !byId("rivalry").hidden)
      status.add(` ${byId("rivalry").textContent}`);
  });
  addEventListener("popstate", () => dialog.close());
  game.shown.listen(draw);
  store.friends.changed.listen(draw);
}
