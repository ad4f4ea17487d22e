// The sums at the top of Progress, and each game's bests and chart.
/** @import {Variant} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
import { today } from "../../lib/calendar.js";
import { count, digits, percent } from "../../lib/words.js";
import { chart } from "../../ui/chart.js";
import { byId, make } from "../../ui/dom.js";

/** @param {Shell} shell @param {Variant} variant */
function drawGame({ catalog, store, hrefOf }, variant) {
  const { tally } = store.results;
  const settings = catalog.settings[variant.key];
  const { rounds, wins, losses, bests, chart: byGuesses } = tally.games[variant.key];
  const attempts = wins + losses;
  const summary = attempts
    ? `${digits(wins)} of ${count(attempts, "first attempt")} won (${percent(wins, attempts)})`
    : "no first attempt finished yet";
  /** @type {Node[]} */
  const parts = [make("p", { class: "small" }, `${count(rounds, "round")} played · ${summary}`)];
  if (bests.size) {
    const items = [...bests].sort().map(([rules, best]) => {
      const figure = make("b", {}, count(best, variant.has_points ? "point" : "guess"));
      return make("li", {}, make("span", {}, settings[rules]), " ", figure);
    });
    parts.push(make("h3", {}, "Personal best"), make("ul", { class: "bests" }, ...items));
  }
  if (attempts) {
    const totals = Array.from({ length: variant.max_guesses }, (_, i) => byGuesses[i + 1] ?? 0);
    const bars = [...totals, losses].map((total, index) => ({
      label: index < totals.length ? `${index + 1}` : "Lost",
      fraction: total / Math.max(...totals, losses),
      figure: total ? digits(total) : "",
      spoken: `${index < totals.length ? `Won in ${index + 1}` : "Lost"}: ${count(total, "round")}`,
    }));
    parts.push(make("h3", {}, "Guesses needed"), chart(`${variant.title}: guesses needed`, bars));
  }
  parts.push(make("p", {}, make("a", { href: hrefOf(variant.key) }, `Play ${variant.title}`)));
  byId(`${variant.key}-record`).replaceChildren(...parts);
}

/** @param {Shell} shell */
export function drawFigures(shell) {
  const { tally } = shell.store.results;
  const sum = (/** @type {"wins" | "losses"} */ key) =>
    Object.values(tally.games).reduce((total, game) => total + game[key], 0);
  byId("completed").textContent = tally.completed;
  byId("played").textContent = digits(tally.results.size);
  byId("win-rate").textContent = percent(sum("wins"), sum("wins") + sum("losses"));
  byId("streak").textContent = count(tally.streak(today()), "day");
  for (const variant of Object.values(shell.catalog.variants)) drawGame(shell, variant);
}
