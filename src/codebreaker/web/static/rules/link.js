// Reading a link that is as the game wrote it. game/link.py also reads one that was mangled.
/** @import {Catalog, LinkRead, Snapshot} from "../lib/types.js" */
import { normalSeed } from "./secret.js";

const PLAIN = /^((new|\w+=[\w%+.~*-]+)(&|$))*$/;

/**
 * Null if Python must read it.
 * @param {Catalog} catalog
 * @param {{variant: Snapshot["variant"], query: string}} address
 * @param {string} [known] A seed that is known to be in normal form.
 * @returns {LinkRead | null}
 */
export function readPlainLink({ variants, settings }, { variant, query }, known) {
  const pairs = [...new URLSearchParams(query)];
  const fields = Object.fromEntries(pairs);
  if (!PLAIN.test(query) || Object.keys(fields).length < pairs.length || fields.v) return null;
  const nothing = { puzzle: null, claim: null, against: null, is_lost: false, notice: null };
  const { seed: written, rules, lost } = fields;
  if (!written && !rules && !fields.claim) return nothing;
  const seed = written === known ? known : normalSeed(written ?? "");
  const counts = [fields.claim, fields.against];
  const isCount = (/** @type {string} */ text) =>
    !text || (/^[1-9]\d?$/.test(text) && Number(text) <= variants[variant].max_guesses);
  if (!seed || !Object.hasOwn(settings[variant], rules) || !counts.every(isCount)) return null;
  const [claim, against] = counts.map((text) => Number(text) || null);
  if (lost && (lost !== "1" || claim || against)) return null;
  return { ...nothing, puzzle: { variant, rules, seed }, claim, against, is_lost: Boolean(lost) };
}
