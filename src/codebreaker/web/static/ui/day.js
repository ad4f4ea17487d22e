// One day of the daily, as a link that shows how it went by its mark as well as its color.
/** @import {Day} from "../store/results/dailies.js" */
import { dayNumber, nameDay } from "../lib/dates.js";
import { count } from "../lib/words.js";
import { make } from "./dom.js";

/** `Solved in 4`. @param {Day} day */
export function describeDay({ day, state, guesses, ending }) {
  if (state === "unfinished") return `${count(guesses, "guess")} so far`;
  if (!ending) return state === "open" ? "Not played" : "Restarted, as practice";
  const outcome = ending.status === "won" ? `Solved in ${guesses}` : "Lost";
  if (state === "practice") {
    return ending.status === "won" ? `${outcome}, as practice` : "Not solved";
  }
  if (state !== "late")
    return ending.practice.includes("hinted") ? `${outcome}, with hints` : outcome;
  return `${outcome}, played ${(ending.ended_on ?? ending.date) < day ? "early" : "later"}`;
}

/** @param {Day} day */
function markOf({ state, guesses, ending }) {
  if (ending) return ending.status === "won" ? `${guesses}` : "✕";
  return state === "open" ? "" : "…";
}

/** @param {Day} standing @param {{href: string, isToday: boolean}} options */
export function dayLink(standing, { href, isToday }) {
  const { day, state } = standing;
  const label = `${isToday ? "Today, " : ""}${nameDay(day)}: ${describeDay(standing)}`;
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
