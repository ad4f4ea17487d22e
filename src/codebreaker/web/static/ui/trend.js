// Drawing a figure over time. For accuracy, each game is a dot, and their running average a line.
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

/**
 * It is stretched to its `box`, so a dot is a stroke with no length. The values have the latest
 * first, and `write` words those at the bottom and the top.
 * @param {HTMLElement} box
 * @param {{line: number[], dots?: number[], floor: number, ceiling: number,
 *   write: (value: number) => string}} chart
 */
export function drawChart(box, { line, dots = [], floor, ceiling, write }) {
  /** @param {number[]} values */
  const points = (values) =>
    values.map((value, back) => {
      const x = line.length > 1 ? 100 - (100 * back) / (line.length - 1) : 50;
      return `${x.toFixed(1)} ${((100 * (ceiling - value)) / (ceiling - floor)).toFixed(1)}`;
    });
  const svg = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  if (dots.length)
    svg.append(shape("path", { class: "dots", d: `M${points(dots).join("h0M")}h0` }));
  svg.append(
    shape("path", { class: "line", d: `M${points(line).join("L")}` }),
    shape("path", { class: "now", d: `M${points(line)[0]}h0` }),
  );
  box.replaceChildren(svg);
  Object.assign(box.dataset, { floor: write(floor), ceiling: write(ceiling) });
}

/** @param {Judged[]} games @param {boolean} hasDots */
function drawAccuracies(games, hasDots) {
  const [dots, line] = [hasDots ? games.map((game) => game.percent) : [], running(games)];
  const floor = Math.min(90, 10 * Math.floor(Math.min(...dots, ...line) / 10));
  drawChart(byId("trend"), { line, dots, floor, ceiling: 100, write: (it) => percent(it, 100) });
}

/** @param {ReturnType<typeof standing>} standing */
function describe({ over, change }) {
  if (change === null) {
    // Translators: It stands under the player's accuracy, which is an average of these games.
    return over > 1 ? trn("Over {count} game", "Over {count} games", over) : tr("After one game");
  }
  if (!change) return trn("Steady over {count} game", "Steady over {count} games", over);
  // Translators: This and the next count percentage points of accuracy.
  return change > 0
    ? trn("Up {count} point in 10 games", "Up {count} points in 10 games", change)
    : trn("Down {count} point in 10 games", "Down {count} points in 10 games", -change);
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
  if (now) drawAccuracies(games, hasDots);
  else byId("trend").replaceChildren();
}
