// Whose a link is, in its fragment. docs/formats.md has the format.
import { DAY_MS, dayOf } from "./calendar.js";
import { checkOf, fromSigns, toSigns } from "./signs.js";

export const MAX_NAME = 20;
/** Five weeks up to today, and tomorrow, whose daily can be solved already. */
export const HISTORY_DAYS = 36;

/**
 * The name was given at `named`, in seconds. A `history` has the scores of dailies up to `until`.
 * @typedef {{id: string, score: number, name: string, named: number,
 *   history?: {until: string, scores: number[]}}} Sender
 */

/** One line, with nothing that could rearrange the text around it. @param {string} typed */
export function cleanName(typed) {
  const line = typed.normalize().replace(/\s+/g, " ");
  const name = line.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "").trim();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? [...name].slice(0, MAX_NAME).join("").trim() : "";
}

/** @param {string} name */
function writeName(name) {
  const bits = [...new TextEncoder().encode(name)].map((byte) => byte.toString(2).padStart(8, "0"));
  return bits.join("").replace(/.{1,5}/g, (five) => toSigns(Number(`0b${five.padEnd(5, "0")}`)));
}

/** @param {string} signs */
function readName(signs) {
  const bits = signs.replace(/./g, (sign) => fromSigns(sign).toString(2).padStart(5, "0"));
  const bytes = Uint8Array.from(bits.match(/.{8}/g) ?? [], (byte) => Number(`0b${byte}`));
  return cleanName(new TextDecoder().decode(bytes));
}

/** `by=1…`, where 1 is the version. With no name there is no history. @param {string} key Names the puzzle. @param {Sender} sender */
export function writeSender(key, { id, score, name, named, history }) {
  const days = history
    ? toSigns(Date.parse(history.until) / DAY_MS, 4) +
      history.scores.map((it) => toSigns(it)).join("")
    : "";
  const signs = id + toSigns(score) + (name && toSigns(named, 7) + days + writeName(name));
  return `by=1${signs}${checkOf(signs + key)}`;
}

/**
 * Null if the fragment names no sender, and false if that part is damaged or is another puzzle's.
 * @param {string} key
 * @param {boolean} isDaily
 * @param {string} fragment
 * @returns {Sender | null | false}
 */
export function readSender(key, isDaily, fragment) {
  const written = /[#-]by(?:=|%3d|$)(.*)/s.exec(fragment.toLowerCase())?.[1];
  if (written === undefined) return null;
  const [, signs, check] = /^1([a-z2-7]{7,200})([a-z2-7]{4})(?![a-z\d])/.exec(written) ?? [];
  if (!signs || check !== checkOf(signs + key)) return false;
  const days = isDaily ? signs.slice(14, 18 + HISTORY_DAYS) : "";
  const until = dayOf(fromSigns(days.slice(0, 4)) * DAY_MS);
  return {
    id: signs.slice(0, 6),
    score: fromSigns(signs[6]),
    named: fromSigns(signs.slice(7, 14)),
    name: readName(signs.slice(14 + days.length)),
    history: days ? { until, scores: [...days.slice(4)].map(fromSigns) } : undefined,
  };
}
