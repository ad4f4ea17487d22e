// Numbers in sentences.

/** The language of the page's words, whatever the browser's is. */
export const LOCALE = "en-GB";

/** `1,296`. @param {number} number */
export const digits = (number) => number.toLocaleString(LOCALE);

/** `1 guess`, `2 guesses`. @param {number} number @param {string} noun */
export function count(number, noun) {
  const ending = number === 1 ? "" : /(s|ch)$/.test(noun) ? "es" : "s";
  return `${digits(number)} ${noun}${ending}`;
}

/** `A`, `A and B`, `A, B and C`. @param {(string | number)[]} items */
export const listing = (items, isChoice = false) =>
  new Intl.ListFormat(LOCALE, { type: isChoice ? "disjunction" : "conjunction" }).format(
    items.map(String),
  );

/** From 0 to 100. Only all is 100, and only none is 0. @param {number} part @param {number} whole */
export function hundredths(part, whole = 1) {
  const [least, most] = [part > 0 ? 1 : 0, part < whole ? 99 : 100];
  return Math.max(least, Math.min(most, Math.round((100 * part) / whole)));
}

/** `67%`. @param {number} part @param {number} whole */
export const percent = (part, whole = 1) => (whole ? `${hundredths(part, whole)}%` : "–");
