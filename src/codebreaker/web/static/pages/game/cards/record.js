// What the player's record holds for this game and this puzzle.
/** @import {Result} from "../../../store/formats.js" */
/** @import {Shell} from "../../shell.js" */
/** @import {Parts} from "../opening.js" */
import { count } from "../../../lib/words.js";
import { byId, onPress } from "../../../ui/dom.js";

/** @param {Result} first */
const describeFirst = ({ status, guesses }) =>
  `your first attempt ${status === "won" ? `took ${count(guesses.length, "guess")}` : "lost"}`;

/** @param {Shell} shell @param {Parts} parts */
export function setUpRecord({ catalog, page, store, notices }, { game, opening }) {
  const variant = catalog.variants[page.variant];
  let drawnFor = "";

  /** The puzzle's first attempt, if the round on the board is a later one. */
  function earlierResult() {
    const first = store.results.tally.first(game.view.round);
    return first?.id === game.view.round.id ? null : first;
  }

  function showFirst() {
    const first = earlierResult();
    if (first) opening.show(first, first.id);
  }

  function draw() {
    if (!game.isOpen) return;
    const { sums } = store.results.tally;
    const { round } = game.view;
    const { rounds, bests } = sums.games[variant.key];
    const best = bests[round.rules];
    const unit = variant.has_points ? "point" : "guess";
    byId("record").textContent = [
      `Completed games: ${sums.completed}`,
      `${count(rounds, "round")} of ${variant.title}`,
      best === undefined ? "no personal best yet" : `personal best: ${count(best, unit)}`,
    ].join(" · ");

    const first = earlierResult();
    byId("first").hidden = !first;
    if (drawnFor !== round.id) notices.withdraw("played");
    drawnFor = round.id;
    if (first && round.claim) {
      const text = `You have played this one: ${describeFirst(first)}.`;
      notices.notify("played", text, { label: "Show it", act: showFirst });
    }
  }

  game.shown.listen(draw);
  store.results.changed.listen(draw);
  onPress("first", showFirst);
}
