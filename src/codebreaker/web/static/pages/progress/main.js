// The progress page. It needs no server, until a round is reviewed.
/** @import {Result, Variant} from "../../lib/types.js" */
import "./transfer.js";
import { play } from "../../engine/server.js";
import { clock } from "../../lib/calendar.js";
import { catalog, count, describeRules, digits } from "../../lib/catalog.js";
import { activeSlot, isUnderWay } from "../../store/attempts.js";
import { onResults, tally } from "../../store/results.js";
import { UNSAVED } from "../../store/storage.js";
import { scored } from "../../store/tally.js";
import { chart } from "../../ui/chart.js";
import { ask } from "../../ui/confirm.js";
import { button, byId, make } from "../../ui/dom.js";
import { showReview } from "../../ui/review.js";
import { say } from "../../ui/status.js";

const RECENT = 20;

/** @param {number} wins @param {number} losses */
const rate = (wins, losses) =>
  wins + losses ? `${Math.round((100 * wins) / (wins + losses))}%` : "–";

/** @param {Variant} variant */
function drawGame(variant) {
  const { rounds, wins, losses, bests, chart: byGuesses } = tally().games[variant.key];
  const attempts = wins + losses;
  const summary = attempts
    ? `${digits(wins)} of ${count(attempts, "first attempt")} won (${rate(wins, losses)})`
    : "no first attempt finished yet";
  /** @type {Node[]} */
  const parts = [make("p", { class: "small" }, `${count(rounds, "round")} played · ${summary}`)];
  if (bests.size) {
    const items = [...bests].sort().map(([rules, best]) => {
      const figure = make("b", {}, count(best, variant.has_points ? "point" : "guess"));
      return make("li", {}, make("span", {}, describeRules(rules, variant.noun)), " ", figure);
    });
    parts.push(make("h3", {}, "Personal best"), make("ul", { class: "bests" }, ...items));
  }
  if (attempts) {
    const totals = Array.from({ length: variant.max_guesses }, (_, i) => byGuesses[i + 1] ?? 0);
    const bars = [...totals, losses].map((total, index) => ({
      label: index < totals.length ? `${index + 1}` : "Lost",
      share: total / Math.max(...totals, losses),
      figure: total ? digits(total) : "",
      spoken: `${index < totals.length ? `Won in ${index + 1}` : "Lost"}: ${count(total, "round")}`,
    }));
    parts.push(make("h3", {}, "Guesses needed"), chart(`${variant.title}: guesses needed`, bars));
  }
  parts.push(make("p", {}, make("a", { href: variant.key }, `Play ${variant.title}`)));
  byId(`${variant.key}-record`).replaceChildren(...parts);
}

/** Hands the position to its game's page. @param {Result} result @param {number} row */
async function retry(result, row) {
  const slot = activeSlot(result.variant);
  const loss = "That gives up the game that you have open in this tab.";
  if (isUnderWay(slot.read()) && !(await ask("Try this move again?", loss, "Give up"))) return;
  try {
    const { round } = await play(result, { type: "retry", row, now: clock() });
    if (slot.write(round)) location.assign(result.variant);
    else say(UNSAVED, "toast");
  } catch (error) {
    say(/** @type {Error} */ (error).message, "toast");
  }
}

/** @param {Result} result @param {number} index */
function recentItem(result, index) {
  const used = count(result.guesses.length, "guess");
  /** @type {Record<string, string>} */
  const endings = { won: `Solved in ${used}`, lost: "Lost", revealed: `Revealed after ${used}` };
  const outcome = [
    endings[result.status],
    ...(result.points == null ? [] : [count(result.points, "point")]),
    ...(scored(result) ? [] : ["practice"]),
  ];
  const { title, noun } = catalog.variants[result.variant];
  const day = new Date(result.date).toUTCString().slice(5, 16);
  const text = make(
    "div",
    { id: `round-${index}` },
    make("b", {}, outcome.join(" · ")),
    make(
      "p",
      { class: "small" },
      `${title} · ${describeRules(result.rules, noun)} · ${day} · seed `,
      make("bdi", {}, result.seed),
    ),
  );
  const review = () => showReview(result, (row) => retry(result, row));
  return make("li", {}, text, button("Review", review, { "aria-describedby": text.id }));
}

/** The latest few, without sorting them all. @param {Iterable<Result>} results */
function latest(results) {
  const time = (/** @type {Result} */ result) => result.ended ?? result.started;
  /** @type {Result[]} */
  const kept = [];
  for (const result of results) {
    if (kept.length === RECENT && time(result) <= time(kept[RECENT - 1])) continue;
    kept.splice(kept.findLastIndex((other) => time(other) >= time(result)) + 1, 0, result);
    kept.length = Math.min(kept.length, RECENT);
  }
  return kept;
}

function draw() {
  const { results, games, completed, streak } = tally();
  const sum = (/** @type {"wins" | "losses"} */ key) =>
    Object.values(games).reduce((total, game) => total + game[key], 0);
  byId("completed").textContent = completed;
  byId("played").textContent = digits(results.size);
  byId("win-rate").textContent = rate(sum("wins"), sum("losses"));
  byId("streak").textContent = count(streak, "day");
  for (const variant of Object.values(catalog.variants)) drawGame(variant);
  byId("recent").replaceChildren(...latest(results.values()).map(recentItem));
  byId("no-rounds").hidden = results.size > 0;
}

draw();
onResults(draw);
addEventListener("pageshow", (event) => event.persisted && location.reload());
