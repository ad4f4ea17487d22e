// What the player's record holds for this game and this puzzle.
/** @import {Result} from "../../../store/formats.js" */
/** @import {Shell} from "../../shell.js" */
/** @import {Parts} from "../opening.js" */
import { tr, trn } from "../../../lib/words.js";
import { byId, onPress } from "../../../ui/dom.js";

/** @param {Result} first */
const describeFirst = ({ status, guesses }) =>
  status === "won"
    ? trn(
        "You have played this one: your first attempt took {count} guess.",
        "You have played this one: your first attempt took {count} guesses.",
        guesses.length,
      )
    : tr("You have played this one: your first attempt lost.");

/** @param {number | undefined} best @param {boolean} isPoints */
function describeBest(best, isPoints) {
  if (best === undefined) return tr("no personal best yet");
  return isPoints
    ? trn("personal best: {count} point", "personal best: {count} points", best)
    : trn("personal best: {count} guess", "personal best: {count} guesses", best);
}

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
    byId("record").textContent = [
      tr("Completed games: {count}", { count: sums.completed }),
      // Translators: {game} is the name of a game.
      trn("{count} round of {game}", "{count} rounds of {game}", rounds, { game: variant.title }),
      describeBest(bests[round.rules], variant.has_points),
    ].join(" · ");
    document.getElementById("own-best")?.replaceChildren(`${bests[round.rules] ?? "–"}`);

    const first = earlierResult();
    byId("first").hidden = !first;
    if (drawnFor !== round.id) notices.withdraw("played");
    drawnFor = round.id;
    if (first && (round.claim || store.friends.at(round).length)) {
      notices.notify("played", describeFirst(first), { label: tr("Show it"), act: showFirst });
    }
  }

  game.shown.listen(draw);
  store.results.changed.listen(draw);
  onPress("first", showFirst);
}
