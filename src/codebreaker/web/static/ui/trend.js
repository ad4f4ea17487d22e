// Drawing accuracy over many games: a dot for each, and a line for their running average.
/** @import {Judged} from "../store/results/skills.js" */
import { percent, tr, trn } from "../lib/words.js";
import { running, standing } from "../store/results/trend.js";
import { byId } from "./dom.js";

/** @param {string} tag @param {Record<string, string>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** It is stretched to its box, so a dot is a stroke with no length. @param {Judged[]} games @param {boolean} hasDots */
function drawChart(games, hasDots) {
  const [dots, line] = [games.map((game) => game.percent), running(games)];
  const floor = Math.min(90, 10 * Math.floor(Math.min(...(hasDots ? dots : line)) / 10));
  /** @param {number[]} values */
  const points = (values) =>
    values.map((value, back) => {
      const x = games.length > 1 ? 100 - (100 * back) / (games.length - 1) : 50;
      return `${x.toFixed(1)} ${((100 * (100 - value)) / (100 - floor)).toFixed(1)}`;
    });
  const svg = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  if (hasDots) svg.append(shape("path", { class: "dots", d: `M${points(dots).join("h0M")}h0` }));
  svg.append(
    shape("path", { class: "line", d: `M${points(line).join("L")}` }),
    shape("path", { class: "now", d: `M${points(line)[0]}h0` }),
  );
  byId("trend").replaceChildren(svg);
  byId("trend").dataset.floor = percent(floor, 100);
}

/** @param {ReturnType<typeof standing>} standing */
function describe({ over, change }) {
  if (change === null) {
    // Translators: It stands under the player's accuracy, which is an average of these games.
    return over > 1 ? trn("Over {count} game", "Over {count} games", over) : tr("After one game");
  }
  if (!change) return trn("Steady over {count} game", "Steady over {count} games", over);
  const values = { games: over };
  return change > 0
    ? // Translators: Percentage points of accuracy. {games} is always 10.
      trn("Up {count} point in {games} games", "Up {count} points in {games} games", change, values)
    : // Translators: Percentage points of accuracy. {games} is always 10.
      trn(
        "Down {count} point in {games} games",
        "Down {count} points in {games} games",
        -change,
        values,
      );
}

/**
 * Fills the figure, the news and the chart that Home and Progress both have.
 * @param {Judged[]} games The latest first.
 * @param {{hasDots: boolean, otherwise: string}} options `otherwise` is the news if there are no games.
 */
export function drawTrend(games, { hasDots, otherwise }) {
  const now = games.length ? standing(games) : null;
  byId("accuracy-now").textContent = now ? (now.proven ? "" : "≈") + percent(now.now, 100) : "";
  byId("accuracy-news").textContent = now ? describe(now) : otherwise;
  byId("trend").dataset.ceiling = percent(1);
  if (now) drawChart(games, hasDots);
  else byId("trend").replaceChildren();
}
