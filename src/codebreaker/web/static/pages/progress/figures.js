// The sums at the top of Progress, and each game's bests and chart.
/** @import {Variant} from "../../lib/types.js" */
/** @import {GameSums} from "../../store/results/sums.js" */
/** @import {Shell} from "../shell.js" */
import { today } from "../../lib/calendar.js";
import { digits, percent, tr, trn } from "../../lib/words.js";
import { Dailies } from "../../store/results/dailies.js";
import { guessChart } from "../../ui/chart.js";
import { byId, make } from "../../ui/dom.js";

/** @param {string} name @param {GameSums} game */
const chartOf = (name, game) =>
  game.wins ? [make("h3", {}, tr("Guesses needed")), guessChart(name, game)] : [];

/** @param {GameSums} game */
const winsOf = ({ wins, losses }) => ({ wins, percent: percent(wins, wins + losses) });

/** @param {number} days */
const countDays = (days) => trn("{count} day", "{count} days", days);

/** @param {Shell} shell @param {Variant} variant */
function drawGame({ catalog, store }, variant) {
  const game = store.results.tally.sums.games[variant.key];
  const settings = catalog.settings[variant.key];
  const ended = game.wins + game.losses;
  const played = trn("{count} round played", "{count} rounds played", game.rounds);
  const summary = ended
    ? trn(
        "{wins} of {count} first attempt won ({percent})",
        "{wins} of {count} first attempts won ({percent})",
        ended,
        winsOf(game),
      )
    : tr("no first attempt finished yet");
  /** @type {Node[]} */
  const parts = [
    make("p", { class: "small" }, `${played} · ${summary}`),
    ...chartOf(variant.title, game),
  ];
  const bests = Object.entries(game.bests).sort();
  if (bests.length) {
    const items = bests.map(([rules, best]) => {
      const figure = variant.has_points
        ? trn("{count} point", "{count} points", best)
        : trn("{count} guess", "{count} guesses", best);
      return make("li", {}, make("span", {}, settings[rules]), " ", make("b", {}, figure));
    });
    parts.push(make("h3", {}, tr("Personal best")), make("ul", { class: "bests" }, ...items));
  }
  byId(`${variant.key}-record`).replaceChildren(...parts);
  byId(`${variant.key}-card`).hidden = !game.rounds;
}

/** @param {GameSums} daily */
function drawDaily(daily) {
  const ended = daily.wins + daily.losses;
  byId("dailies").hidden = !ended;
  byId("daily-record").textContent = trn(
    "You won {wins} of {count} daily on time and with no hint ({percent}).",
    "You won {wins} of {count} dailies on time and with no hint ({percent}).",
    ended,
    winsOf(daily),
  );
}

/** @param {Shell} shell */
export function drawFigures(shell) {
  const { sums } = shell.store.results.tally;
  const { days, longest } = new Dailies(shell.store, shell.catalog).streak(today());
  const [wins, losses] = [sums.total("wins"), sums.total("losses")];
  byId("completed").textContent = sums.completed;
  byId("played").textContent = digits(sums.total("rounds"));
  byId("win-rate").textContent = percent(wins, wins + losses);
  byId("streak").textContent = countDays(days);
  byId("longest").textContent = countDays(longest);
  byId("no-rounds").hidden = sums.total("rounds") > 0;
  drawDaily(sums.daily);
  for (const variant of Object.values(shell.catalog.variants)) drawGame(shell, variant);
}
