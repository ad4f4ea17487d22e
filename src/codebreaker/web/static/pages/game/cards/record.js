// The player's record: an ending goes into it, and the page says what it holds for this puzzle.
/** @import {View} from "../../../lib/types.js" */
/** @import {Result} from "../../../store/formats.js" */
/** @import {Shell} from "../../shell.js" */
/** @import {Game} from "../opening.js" */
import { addressOf } from "../../../lib/puzzles.js";
import { count } from "../../../lib/words.js";
import { UNSAVED } from "../../../store/shelf.js";
import { byId, onPress } from "../../../ui/dom.js";
import { tellHost } from "../host.js";

/** @param {Result} first */
const describeFirst = ({ status, guesses }) =>
  `your first attempt ${status === "won" ? `took ${count(guesses.length, "guess")}` : "lost"}`;

/** @param {Shell} shell @param {Game} game */
export function setUpRecord({ catalog, page, store, notices }, { table, opening }) {
  const variant = catalog.variants[page.variant];
  let drawnFor = "";

  /** The puzzle's first attempt, if the round on the table is a later one. */
  function earlierResult() {
    const first = store.results.tally.first(table.view.round);
    return first?.id === table.view.round.id ? null : first;
  }

  function showFirst() {
    const first = earlierResult();
    if (first) opening.go(addressOf(first, first.id));
  }

  function draw() {
    if (!table.isLaid) return;
    const { sums } = store.results.tally;
    const { round } = table.view;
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

  /** @param {View} view */
  function record({ round, status, points }) {
    if (store.results.record([{ ...round, status, points, ended: new Date().toISOString() }])) {
      store.protect();
    } else {
      notices.withdraw("unsaved");
      notices.notify("unsaved", `${UNSAVED} This round is not in your progress.`);
    }
    if (round.claim) tellHost("complete", round);
  }

  table.ended.listen(record);
  store.results.changed.listen(draw);
  onPress("first", showFirst);
  return draw;
}
