// Progress's card for the logic puzzles.
/** @import {Logic} from "../../store/formats.js" */
/** @import {Shell} from "../shell.js" */
import { today } from "../../lib/calendar.js";
import { digits, tr, trn } from "../../lib/words.js";
import { isClean } from "../../store/logic.js";
import { FIRST_RATING, ratingHistory } from "../../store/rating.js";
import { byId, make } from "../../ui/dom.js";
import { drawChart } from "../../ui/trend.js";

/** @param {number[]} ratings After each puzzle, the latest first. */
function drawRating(ratings) {
  const line = [...ratings, FIRST_RATING];
  const [lowest, highest] = [Math.min(...line), Math.max(...line)];
  const floor = 100 * Math.floor(lowest / 100);
  const ceiling = Math.max(floor + 100, 100 * Math.ceil(highest / 100));
  drawChart(byId("rating-trend"), { line, floor, ceiling, write: digits });
  byId("rating-now").textContent = digits(line[0]);
  // Translators: {first}, {last} and {highest} are ratings, such as 1,250.
  const label = trn(
    "Rating over {count} puzzle, from {first} to {last}. The highest was {highest}.",
    "Rating over {count} puzzles, from {first} to {last}. The highest was {highest}.",
    ratings.length,
    { first: FIRST_RATING, last: line[0], highest },
  );
  byId("rating-trend").setAttribute("aria-label", label);
}

/** @param {Logic[]} solved */
function describeDays(solved) {
  const days = solved.filter(({ day }) => day).length;
  if (!days) return [];
  const line = solved.some(({ day }) => day === today())
    ? trn(
        "Puzzle of the day: solved on {count} day, and today is one",
        "Puzzle of the day: solved on {count} days, and today is one",
        days,
      )
    : trn(
        "Puzzle of the day: solved on {count} day",
        "Puzzle of the day: solved on {count} days",
        days,
      );
  return [make("p", { class: "small" }, line)];
}

/** Only those that have a solve. @param {string[]} levels @param {Logic[]} solved */
function listLevels(levels, solved) {
  if (!solved.length) return [];
  const items = levels.flatMap((skill, index) => {
    const own = solved.filter((record) => record.level === index + 1);
    if (!own.length) return [];
    // Translators: How many puzzles were solved with no hint and no wrong answer.
    const unaided = trn("{count} unaided", "{count} unaided", own.filter(isClean).length);
    // Translators: How many puzzles.
    const figure = `${trn("{count} solved", "{count} solved", own.length)} · ${unaided}`;
    return make("li", {}, make("span", {}, `${index + 1}. ${skill}`), " ", make("b", {}, figure));
  });
  return [
    make("h3", {}, tr("Solved at each level")),
    make("ul", { class: "levels", "aria-label": tr("Puzzles solved at each level") }, ...items),
  ];
}

/** @param {Shell} shell */
export function drawPuzzles({ catalog, store }) {
  const all = store.logic.all();
  const history = ratingHistory(all);
  byId("puzzles-card").hidden = !history.length;
  if (!history.length) return;
  drawRating(history.map(({ rating }) => rating).reverse());
  const solved = all.filter(({ status }) => status === "solved");
  const count = trn("{count} puzzle solved", "{count} puzzles solved", solved.length);
  byId("puzzles-solved").textContent = count;
  byId("puzzles-record").replaceChildren(
    ...describeDays(solved),
    ...listLevels(catalog.levels, solved),
  );
}
