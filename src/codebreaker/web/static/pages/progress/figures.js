// The sums at the top of Progress, and each game's bests and chart.
/** @import {Variant} from "../../lib/types.js" */
/** @import {GameSums} from "../../store/results/sums.js" */
/** @import {Shell} from "../shell.js" */
import { today } from "../../lib/calendar.js";
import { count, digits, percent } from "../../lib/words.js";
import { Dailies } from "../../store/results/dailies.js";
import { guessChart } from "../../ui/chart.js";
import { byId, make } from "../../ui/dom.js";

/** @param {string} name @param {GameSums} game */
const chartOf = (name, game) =>
  game.wins + game.losses ? [make("h3", {}, "Guesses needed"), guessChart(name, game)] : [];

/** @param {GameSums} game @param {string} noun */
const describeWins = ({ wins, losses }, noun) =>
  `${digits(wins)} of ${count(wins + losses, noun)} won (${percent(wins, wins + losses)})`;

/** @param {Shell} shell @param {Variant} variant */
function drawGame({ catalog, store }, variant) {
  const game = store.results.tally.sums.games[variant.key];
  const settings = catalog.settings[variant.key];
  const summary =
    game.wins + game.losses ? describeWins(game, "first attempt") : "no first attempt finished yet";
  /** @type {Node[]} */
  const parts = [
    make("p", { class: "small" }, `${count(game.rounds, "round")} played · ${summary}`),
    ...chartOf(variant.title, game),
  ];
  const bests = Object.entries(game.bests).sort();
  if (bests.length) {
    const items = bests.map(([rules, best]) => {
      const figure = make("b", {}, count(best, variant.has_points ? "point" : "guess"));
      return make("li", {}, make("span", {}, settings[rules]), " ", figure);
    });
    parts.push(make("h3", {}, "Personal best"), make("ul", { class: "bests" }, ...items));
  }
  byId(`${variant.key}-record`).replaceChildren(...parts);
}

/** @param {GameSums} daily */
function drawDaily(daily) {
  const summary = daily.wins + daily.losses ? describeWins(daily, "day") : "None finished yet";
  const line = make(
    "p",
    { class: "small" },
    `${summary}. These are played within a day, with no hint.`,
  );
  byId("daily-record").replaceChildren(line, ...chartOf("Daily", daily));
}

/** @param {Shell} shell */
export function drawFigures(shell) {
  const { sums } = shell.store.results.tally;
  const { days, longest } = new Dailies(shell.store, shell.catalog).streak(today());
  const [wins, losses] = [sums.total("wins"), sums.total("losses")];
  byId("completed").textContent = sums.completed;
  byId("played").textContent = digits(sums.total("rounds"));
  byId("win-rate").textContent = percent(wins, wins + losses);
  byId("streak").textContent = count(days, "day");
  byId("longest").textContent = count(longest, "day");
  drawDaily(sums.daily);
  for (const variant of Object.values(shell.catalog.variants)) drawGame(shell, variant);
}
