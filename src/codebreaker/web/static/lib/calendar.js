// Days are counted on the calendar, never in hours, so clock changes cannot skip or repeat one.
// A day is written YYYY-MM-DD, and a month YYYY-MM.

/** Between two days' times, which are in UTC. */
export const DAY_MS = 86_400_000;

/** The player's local date. */
export function today() {
  const now = new Date();
  return dayOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {string} day @param {number} days */
export const daysBefore = (day, days) => dayOf(Date.parse(day) - days * DAY_MS);

/** Whether they are one day apart at most. @param {string} one @param {string} other */
export const areNear = (one, other) => Math.abs(Date.parse(one) - Date.parse(other)) <= DAY_MS;

export const clock = () => ({
  started: `${new Date().toISOString().slice(0, 19)}Z`,
  date: today(),
});

/** @param {number} time */
export const dayOf = (time) => new Date(time).toISOString().slice(0, 10);

/** @param {string} day */
export const monthOf = (day) => day.slice(0, 7);

/** From 0 for Monday to 6 for Sunday. @param {string} day */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** The same day of another month, or its last if it is shorter. @param {string} day @param {number} months */
export function monthsBefore(day, months) {
  const last = new Date(day);
  last.setUTCMonth(last.getUTCMonth() - months + 1, 0);
  return daysBefore(dayOf(last.getTime()), Math.max(0, last.getUTCDate() - Number(day.slice(8))));
}

/** Weeks from Monday, with null for the days of other months. @param {string} month */
export function weeksOf(month) {
  const first = `${month}-01`;
  const weeks = [];
  for (let lead = weekdayOf(first); ; lead -= 7) {
    const days = Array.from({ length: 7 }, (_, index) => daysBefore(first, lead - index));
    if (!days.some((day) => monthOf(day) === month)) return weeks;
    weeks.push(days.map((day) => (monthOf(day) === month ? day : null)));
  }
}

/** Until the player's next midnight, rounded up. */
export function minutesLeft(now = new Date()) {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}
