// A bar chart that is also a readable list.
/** @import {GameSums} from "../store/results/sums.js" */
import { count, digits } from "../lib/words.js";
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
  return make("ol", { class: "chart", "aria-label": name }, ...items);
}

/** So many rows are shown even if every win was quicker. */
const FEWEST_ROWS = 6;

/** Wins by the guesses that they took, then losses. @param {string} name @param {GameSums} game */
export function guessChart(name, { chart: wins, losses }) {
  const length = Math.max(FEWEST_ROWS, wins.length - 1);
  const totals = Array.from({ length }, (_, index) => wins[index + 1] ?? 0);
  const bars = [...totals, losses].map((total, index) => ({
    label: index < length ? `${index + 1}` : "Lost",
    fraction: total / Math.max(...totals, losses, 1),
    figure: total ? digits(total) : "",
    spoken: `${index < length ? `Won in ${index + 1}` : "Lost"}: ${count(total, "round")}`,
  }));
  return chart(`${name}: guesses needed`, bars);
}
