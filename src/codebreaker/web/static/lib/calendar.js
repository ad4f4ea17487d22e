// Days are counted on the calendar, never in hours, so clock changes cannot skip or repeat one.

/** The player's local date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return dayOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {string} day @param {number} days */
export const daysBefore = (day, days) => dayOf(Date.parse(day) - days * 86_400_000);

export const clock = () => ({
  started: `${new Date().toISOString().slice(0, 19)}Z`,
  date: today(),
});

/** @param {number} time */
export const dayOf = (time) => new Date(time).toISOString().slice(0, 10);
