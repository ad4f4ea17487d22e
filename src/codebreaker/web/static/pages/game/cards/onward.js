// Where an ending points: its one main button, and once, after a run of good wins, a harder game.
/** @import {Shell} from "../../shell.js" */
/** @import {Parts} from "../opening.js" */
import { linkOf } from "../../../lib/puzzles.js";
import { tr, trn } from "../../../lib/words.js";
import { byId } from "../../../ui/dom.js";

const LONG_RUN = 8;

/** @param {Shell} shell @param {Parts} parts */
export function setUpOnward({ catalog, store, notices, hrefOf }, { game, opening }) {
  function drawMainButton() {
    if (!game.isOpen || game.isPlaying) return;
    const { round, rows, status, day } = game.view;
    const next = day || store.friends.at(round).length ? "share-now" : "next";
    const main = status !== "won" && rows.length ? "open-review" : next;
    for (const control of byId("ending").querySelectorAll(".buttons > *"))
      control.classList.toggle("primary", control.id === main);
  }

  /** Whether the latest first attempts each took at most two guesses more than it has positions. */
  const isOnARun = () =>
    store.results.tally.followed
      .slice(0, LONG_RUN)
      .map((id) => store.results.read(id))
      .filter((it) => it?.status === "won" && it.guesses.length <= it.guesses[0].length + 2)
      .length === LONG_RUN;

  function suggestHarder() {
    const { round, status } = game.view;
    const isDue = status === "won" && store.results.tally.followed[0] === round.id;
    if (!isDue || store.harder.read() || !isOnARun()) return;
    const { positions, colors } = catalog.rules[round.rules];
    const rules = [`${Math.min(colors + 2, 8)}r`, "10u"]
      .map((pegs) => `${positions + 1}x${pegs}`)
      .find((each) => each in catalog.settings[round.variant]);
    /** @param {string} label @param {string} address */
    const way = (label, address) => ({ label, act: () => location.assign(hrefOf(address)) });
    const larger = rules && linkOf({ ...opening.newPuzzle(), rules });
    store.harder.write({});
    notices.notify(
      "harder",
      trn(
        "{count} good win in a row. Try something harder:",
        "{count} good wins in a row. Try something harder:",
        LONG_RUN,
      ),
      ...(larger ? [way(tr("Larger board"), larger)] : []),
      way(catalog.variants.dodger.title, "dodger"),
    );
  }

  game.shown.listen(drawMainButton, () => game.isPlaying && notices.withdraw("harder"));
  store.friends.changed.listen(drawMainButton);
  game.moved.listen(suggestHarder);
}
