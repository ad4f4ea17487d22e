// Messages in the page's language, and numbers and lists to put in them. A message is a whole
// sentence with {named} placeholders, written out in the call. docs/languages.md has the rules.
import { hash } from "./hash.js";

/** @typedef {Record<string, string | number>} Values A number is written as the language does. */

/** As web/languages.py gives it. English needs no messages. */
export const language = {
  locale: "en-GB",
  plurals: "",
  /** @type {Record<string, string | string[]>} */
  messages: {},
};

/** @param {string} key */
const lookUp = (key) => language.messages[hash(key).toString(16)];

/** @template T @param {string} message @param {Record<string, T | string | number>} values */
const fill = (message, values) =>
  message.split(/\{(\w+)\}/).map((part, index) => {
    const value = index % 2 ? values[part] : part;
    return typeof value === "number" ? digits(value) : value;
  });

/** For a message with elements in it. @template T @param {string} message @param {Record<string, T | string | number>} values */
export const trParts = (message, values) => fill(`${lookUp(message) ?? message}`, values);

/** @param {string} message @param {Values} values */
export const tr = (message, values = {}) => fill(`${lookUp(message) ?? message}`, values).join("");

/** For English that another language may say in two ways. @param {string} context @param {string} message @param {Values} values */
export const trp = (context, message, values = {}) =>
  fill(`${lookUp(`${context}\x04${message}`) ?? message}`, values).join("");

/** The form that suits `count`, which it may use as {count}. @param {string} one @param {string} many @param {number} count @param {Values} values */
export function trn(one, many, count, values = {}) {
  const form = Number(language.plurals[count < 100 ? count : 100 + (count % 100)]);
  return fill(lookUp(one)?.[form] || (count === 1 ? one : many), { count, ...values }).join("");
}

/** Whole sentences side by side, leaving out the empty ones. @param {unknown[]} sentences */
export const together = (...sentences) => sentences.filter(Boolean).join(gap());

/** What stands between two sentences. */
export const gap = () => tr("{sentence} {next}", { sentence: "", next: "" });

/** A page's title. @param {string} page */
export const titleOf = (page) => `${page} · ${tr("Codebreaker")}`;

/** `1,296`, or with one of `places` `4.3`. @param {number} number */
export const digits = (number, places = 0) =>
  number.toLocaleString(language.locale, {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });

/** `A`, `A and B`, `A, B and C`. @param {(string | number)[]} items */
export const listing = (items, isChoice = false) =>
  new Intl.ListFormat(language.locale, { type: isChoice ? "disjunction" : "conjunction" }).format(
    items.map(String),
  );

/** From 0 to 100. Only all is 100, and only none is 0. @param {number} part @param {number} whole */
export function hundredths(part, whole = 1) {
  const [least, most] = [part > 0 ? 1 : 0, part < whole ? 99 : 100];
  return Math.max(least, Math.min(most, Math.round((100 * part) / whole)));
}

/** `67%`. @param {number} part @param {number} whole */
export const percent = (part, whole = 1) =>
  whole
    ? (hundredths(part, whole) / 100).toLocaleString(language.locale, { style: "percent" })
    : "–";
