// Dates and waits in words. A page's first use of a locale would take some 20 ms.
import { weekdayOf } from "./calendar.js";

export const WEEKDAYS = [
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
  "Sunday",
];
const MONTHS = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
];

/** @param {string} date A day or a month. */
const monthName = (date) => MONTHS[Number(date.slice(5, 7)) - 1];

/** @param {string} day */
export const dayNumber = (day) => Number(day.slice(8));

/** `March 2026`. @param {string} month */
export const nameMonth = (month) => `${monthName(month)} ${month.slice(0, 4)}`;

/** `Sunday 29 March`. @param {string} day */
export const nameDay = (day) => `${WEEKDAYS[weekdayOf(day)]} ${dayNumber(day)} ${monthName(day)}`;

/** `29 Mar 2026`, or `29 Mar` if that is in the year of `today`. @param {string} day */
export function shortDay(day, today = "") {
  const year = day.slice(0, 4);
  return `${dayNumber(day)} ${monthName(day).slice(0, 3)}${today.startsWith(year) ? "" : ` ${year}`}`;
}

/** `11 h 5 min`. @param {number} minutes */
export function nameWait(minutes) {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(" ");
}
