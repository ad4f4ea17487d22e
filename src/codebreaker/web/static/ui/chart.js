// A bar chart that is also a readable list.
/** @import {GameSums} from "../store/results/sums.js" */
import { digits, tr, trn, trp } from "../lib/words.js";
import { make } from "./dom.js";

/**
 * @param {string} name
 * @param {{label: string, fraction: number, figure: string, spoken: string}[]} bars `fraction` is 0 to 1.
 */
export function chart(name, bars) {
  const items = bars.map(({ label, fraction, figure, spoken }) => {
    const hidden = { "aria-hidden": "true" };
    const bar = make("i");
    bar.style.setProperty("--fraction", `${fraction}`);
    const reading = make("span", { class: "spoken" }, spoken);
    return make("li", {}, make("span", hidden, label), bar, make("b", hidden, figure), reading);
  });
  const list = make("ol", { class: "chart", "aria-label": name }, ...items);
  const letters = Math.max(4, ...bars.map(({ label }) => label.length));
  list.style.setProperty("--label", `${0.58 * letters}rem`);
  return list;
}

/** So many rows are shown even if every win was quicker. */
const FEWEST_ROWS = 6;

/** Wins by the guesses that they took, then losses. @param {string} name @param {GameSums} game */
export function guessChart(name, { chart: wins, losses }) {
  const length = Math.max(FEWEST_ROWS, wins.length - 1);
  const totals = Array.from({ length }, (_, index) => wins[index + 1] ?? 0);
  const bars = [...totals, losses].map((total, index) => ({
    label: index < length ? `${index + 1}` : trp("rounds in a chart", "Lost"),
    fraction: total / Math.max(...totals, losses, 1),
    figure: total ? digits(total) : "",
    spoken:
      index < length
        ? // Translators: A bar of a chart. {guesses} is how many guesses these rounds took.
          trn("Won in {guesses}: {count} round", "Won in {guesses}: {count} rounds", total, {
            guesses: index + 1,
          })
        : trn("Lost: {count} round", "Lost: {count} rounds", total),
  }));
  // Translators: The name of a chart. {name} is that of a game.
  return chart(tr("{name}: guesses needed", { name }), bars);
}
