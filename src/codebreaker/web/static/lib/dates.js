// Dates and waits in words.
import { gap, language } from "./words.js";

/** @param {string} date A day or a month. @param {Intl.DateTimeFormatOptions} parts */
const format = (date, parts) =>
  new Date(date).toLocaleDateString(language.locale, { timeZone: "UTC", ...parts });

/** @param {string} day */
export const dayNumber = (day) => Number(day.slice(8));

/** `March 2026`. @param {string} month */
export const nameMonth = (month) => format(month, { month: "long", year: "numeric" });

/** `Sun`, or `Sunday`. @param {string} day @param {"short" | "long"} weekday */
export const nameWeekday = (day, weekday = "short") => format(day, { weekday });

/** `Sunday 29 March`. @param {string} day */
export const nameDay = (day) => format(day, { weekday: "long", day: "numeric", month: "long" });

/** `Sunday, 29 March 2026`. @param {string} day */
export const fullDay = (day) => format(day, { dateStyle: "full" });

/** `29 Mar 2026`, or `29 Mar` if that is in the year of `today`. @param {string} day */
export function shortDay(day, today = "") {
  const year = today.startsWith(day.slice(0, 4)) ? undefined : "numeric";
  return format(day, { day: "numeric", month: "short", year });
}

/** `11 hrs 5 mins`. @param {number} minutes */
export const nameWait = (minutes) =>
  Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
    .filter(([, amount]) => amount)
    .map(([unit, amount]) => amount.toLocaleString(language.locale, { style: "unit", unit }))
    .map((part) => part.replace(" ", "\u00a0"))
    .join(gap());
