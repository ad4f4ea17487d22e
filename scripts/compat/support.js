// Which of the oldest supported browsers lack a feature, by MDN's browser-compat-data.
// A feature is named by its path in that data, such as "css.selectors.has".
/** @import {BrowserName, Identifier, SimpleSupportStatement} from "@mdn/browser-compat-data" */
import data from "@mdn/browser-compat-data/forLegacyNode";

/** static/too-old.js tests for these versions, and names them to the player. */
const OLDEST = { safari: 16, safari_ios: 16, chrome: 110, firefox: 115 };

/**
 * A feature that a line uses. `prefixes` are the vendor prefixes that it is also written with.
 * @typedef {{feature: string, line: number, prefixes?: string[]}} Use
 */

/** @param {string} feature @returns {Identifier | undefined} */
function find(feature) {
  /** @type {any} */
  let entry = data;
  for (const key of feature.split(".")) {
    entry = entry && Object.hasOwn(entry, key) ? entry[key] : undefined;
  }
  return entry;
}

/** @param {string} feature */
export const isKnown = (feature) => find(feature) !== undefined;

/** The features directly under this one. @param {string} feature */
export const parts = (feature) =>
  Object.keys(find(feature) ?? {})
    .filter((key) => key !== "__compat")
    .map((key) => `${feature}.${key}`);

/** A version such as "16.4" or "≤37". NaN for "preview" or none. @param {unknown} version */
const number = (version) => Number.parseFloat(String(version).replace("≤", ""));

/** @param {SimpleSupportStatement} support @param {number} version @param {string[]} prefixes */
const covers = (support, version, prefixes) =>
  number(support.version_added) <= version &&
  !(number(support.version_removed) <= version) &&
  !support.flags &&
  !support.alternative_name &&
  (!support.prefix || prefixes.includes(support.prefix));

/**
 * The browsers that lack a feature. None, if the data does not know it.
 * @param {string} feature @param {string[]} prefixes
 */
export function lacking(feature, prefixes = []) {
  const support = find(feature)?.__compat?.support;
  if (!support) return [];
  // The data calls support partial for a detail, such as an outline's square corners. That is good
  // enough, except in the language itself, where a detail can stop a script.
  const mustBeWhole = feature.startsWith("javascript.");
  /** @param {BrowserName} name */
  const statements = (name) =>
    [support[name] ?? []].flat().filter((each) => !(mustBeWhole && each.partial_implementation));
  return /** @type {[BrowserName, number][]} */ (Object.entries(OLDEST))
    .filter(([name, version]) => !statements(name).some((each) => covers(each, version, prefixes)))
    .map(([name, version]) => `${data.browsers[name].name} ${version}`);
}
