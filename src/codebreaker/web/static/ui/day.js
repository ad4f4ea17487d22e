// One day of the daily, as a link that shows how it went by its mark as well as its color.
/** @import {Day} from "../store/results/dailies.js" */

import { dayNumber, nameDay } from "../lib/dates.js";
import { tr, trn } from "../lib/words.js";
import { withCommas } from "./board/peg.js";
import { make } from "./dom.js";

/** How it went, and any caveat: `Solved in 4` and `with hints`. @param {Day} day */
export function dayLabels({ day, state, guesses, ending }) {
  if (state === "unfinished")
    return [trn("{count} guess so far", "{count} guesses so far", guesses)];
  // Translators: A caveat, after "Solved in 4" or "Restarted".
  const asPractice = tr("as practice");
  if (!ending) return state === "open" ? [tr("Not played")] : [tr("Restarted"), asPractice];
  const isWon = ending.status === "won";
  // Translators: The count is of guesses.
  const outcome = isWon ? trn("Solved in {count}", "Solved in {count}", guesses) : tr("Lost");
  if (state === "practice") return isWon ? [outcome, asPractice] : [tr("Not solved")];
  if (state === "late") {
    const isEarly = (ending.ended_on ?? ending.date) < day;
    // Translators: A caveat, after "Solved in 4" or "Lost": the daily was not played on its day.
    return [outcome, isEarly ? tr("played early") : tr("played later")];
  }
  // Translators: A caveat, after "Solved in 4" or "Lost".
  return ending.practice.includes("hinted") ? [outcome, tr("with hints")] : [outcome];
}

/** @param {Day} day */
export const describeDay = (day) => withCommas(dayLabels(day));

/** @param {Day} day */
function markOf({ state, guesses, ending }) {
  if (ending) return ending.status === "won" ? `${guesses}` : "✕";
  return state === "open" ? "" : "…";
}

/** @param {Day} standing @param {{href: string, isToday: boolean}} options */
export function dayLink(standing, { href, isToday }) {
  const { day, state } = standing;
  const values = { date: nameDay(day), outcome: describeDay(standing) };
  // Translators: A day of the calendar, such as "Sunday 29 March: Solved in 4".
  const label = isToday ? tr("Today, {date}: {outcome}", values) : tr("{date}: {outcome}", values);
  const attributes = { class: `day ${state}`, href, title: label, "data-day": day };
  // Both are drawn by the style sheet, so that the link's only text is its spoken name.
  const drawn = { "data-number": `${dayNumber(day)}`, "data-mark": markOf(standing) };
  const link = make("a", { ...attributes, ...drawn, "aria-label": label });
  link.classList.toggle("today", isToday);
  return link;
}

/** The day of the link that was pressed. With Ctrl or the like, the press is the browser's. @param {MouseEvent | KeyboardEvent} event */
export function dayAt({ target, ctrlKey, metaKey, altKey, shiftKey }) {
  if (ctrlKey || metaKey || altKey || shiftKey) return undefined;
  return /** @type {HTMLElement} */ (target).dataset.day;
}
