// Drawing pegs, clues and rows. templates/parts.html builds the same markup.
/** @import {RowEntry, Variant} from "../../lib/types.js" */

import { EMPTY } from "../../lib/draft.js";
import { nameOf } from "../../lib/puzzles.js";
import { together, tr, trn, trp } from "../../lib/words.js";
import { make } from "../dom.js";

const SVG = "http://www.w3.org/2000/svg";
/** Keeps a place in a message for an element. */
const GAP = "\0";

/** What the pegs bear in place of letters, if anything. @param {Variant & {numbers?: string}} variant */
export const numbersOf = ({ key, names, numbers }) => (key === "digits" ? names.join("") : numbers);

/** `hues` are another board's own colors. @param {Variant & {hues?: string[]}} variant @param {string} letter */
export function peg(variant, letter) {
  if (letter === EMPTY) return make("span", { class: "peg empty" });
  const element = make("span", {
    class: `peg ${variant.look}`,
    "data-peg": letter,
    "aria-hidden": "true",
    translate: "no",
    title: nameOf(variant, letter),
  });
  if (variant.hues) element.dataset.hue = variant.hues[letter.charCodeAt(0) - 65];
  if (variant.key === "shapes") {
    const drawing = element.appendChild(document.createElementNS(SVG, "svg"));
    drawing
      .appendChild(document.createElementNS(SVG, "use"))
      .setAttribute("href", `#shape-${letter}`);
  } else {
    element.append(numbersOf(variant)?.[letter.charCodeAt(0) - 65] ?? letter);
  }
  return element;
}

/** A label and the remarks on it, which are no list. @param {string[]} items */
// Translators: As in "Solved in 4, with hints".
export const withCommas = (items) => items.join(trp("before a remark", ", "));

/** @param {Variant} variant @param {string} letters */
export const spell = (variant, letters) =>
  [...letters].map((letter) => nameOf(variant, letter)).join(tr(", "));

/** Python's sentence, with a small peg for each of its placeholders such as ⟦AAmber⟧. @param {Variant} variant @param {string} text */
export const withPegs = (variant, text) =>
  text
    .split(/⟦([^⟧]*)⟧/)
    .map((part, index) => (index % 2 ? named(variant, part[0], part.slice(1)) : part));

/** The same sentence as plain text. @param {string} text */
export const withoutPegs = (text) => text.replace(/⟦.([^⟧]*)⟧/g, "$1");

/** A peg and its name, for a sentence. @param {Variant} variant @param {string} letter */
export function named(variant, letter, name = nameOf(variant, letter)) {
  if (variant.key === "digits") {
    // Translators: A screen reader says this before a peg such as 5, so that it is not taken for a count.
    const spoken = tr("digit");
    return make("b", { class: "named digit", "data-spoken": spoken }, nameOf(variant, letter));
  }
  const drawn = peg(variant, letter);
  drawn.dataset.face = drawn.textContent;
  if (drawn.textContent) drawn.replaceChildren(); // The style sheet draws its letter.
  return make("span", { class: "named" }, drawn, name);
}

/** Numbers them, so that they can move one after another. @param {HTMLElement[]} elements */
function inOrder(elements) {
  for (const [order, element] of elements.entries())
    element.style.setProperty("--order", `${order}`);
  return elements;
}

/** The code under its lid. @param {number} positions */
export function covered(positions) {
  const caps = Array.from({ length: positions }, () => make("span", { class: "peg covered" }));
  return make("span", { class: "code", "aria-hidden": "true" }, ...caps);
}

/** @param {Variant} variant @param {string} letters */
export function code(variant, letters) {
  const pegs = inOrder([...letters].map((letter) => peg(variant, letter)));
  return make(
    "span",
    { class: "code", role: "img", "aria-label": spell(variant, letters) },
    ...pegs,
  );
}

/**
 * A clue's pins. Exact ones always come first, so their order says nothing of positions.
 * @param {number[]} clue
 * @param {number} positions
 */
export const pins = ([exact, misplaced], positions) =>
  Array.from({ length: positions }, (_, index) =>
    index < exact ? "exact" : index < exact + misplaced ? "misplaced" : "none",
  );

/** A clue's two counts, in words. @param {number[]} counts @param {Variant} [variant] */
function clueWords([exact, misplaced], variant, values = {}) {
  if (variant?.has_bulls) {
    return [
      // Translators: In Bulls and Cows, a right digit in the right position.
      trn("{count} bull", "{count} bulls", exact, values),
      // Translators: In Bulls and Cows, a right digit in the wrong position.
      trn("{count} cow", "{count} cows", misplaced, values),
    ];
  }
  return [
    // Translators: Pegs in the right position. It stands beside every row, so keep it short.
    trn("{count} exact", "{count} exact", exact, values),
    // Translators: Pegs that belong in another position. It stands beside every row, so keep it short.
    trn("{count} misplaced", "{count} misplaced", misplaced, values),
  ];
}

/** How much more room a clue's words need than the English, for which the sheets allow. @param {Variant} variant */
export function extraClueRoom(variant) {
  const pen = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
  pen.font = `100px ${getComputedStyle(document.body).fontFamily}`;
  const [english, ...own] = ["2 misplaced", ...clueWords([2, 2], variant)].map(
    (words) => pen.measureText(words).width / 100,
  );
  return `${(Math.max(english, ...own) - english) * 0.8}rem`;
}

/** @param {Variant} variant @param {RowEntry} row */
export function clue(variant, { clue: counts, guess: { length: positions } }) {
  const drawn = inOrder(pins(counts, positions).map((kind) => make("i", { class: `pin ${kind}` })));
  const [exact, misplaced] = clueWords(counts, variant, { count: GAP }).map((words, index) => {
    const [before, after = ""] = words.split(GAP);
    return make("span", {}, before, make("b", {}, `${counts[index]}`), after);
  });
  return make(
    "span",
    { class: variant.has_bulls ? "clue bulls" : "clue" },
    make(
      "span",
      { class: positions !== 4 ? "pins wide" : "pins", "aria-hidden": "true" },
      ...drawn,
    ),
    make("span", { class: "counts" }, exact, " ", misplaced),
  );
}

/**
 * A row's pegs and clue, after `lead`.
 * @param {Variant} variant
 * @param {RowEntry} row
 * @param {Node} lead
 */
export const rowItem = (variant, row, lead) =>
  make("li", {}, lead, " ", code(variant, row.guess), " ", clue(variant, row));

/** Rows that are only to be read. @param {Variant} variant @param {RowEntry[]} rows */
export const numberedRows = (variant, rows) =>
  rows.map((row, index) =>
    rowItem(variant, row, make("span", { class: "number" }, `${index + 1}`)),
  );

/** @param {Variant} variant @param {string[]} codes */
export const codeList = (variant, codes) =>
  make("ul", { class: "codes" }, ...codes.map((letters) => make("li", {}, code(variant, letters))));

/** @param {number[]} counts @param {Variant} [variant] */
export function describeClue(counts, variant) {
  const [bulls, cows] = clueWords(counts, variant);
  // Translators: A clue's two counts, as in "1 bull, 2 cows".
  return variant?.has_bulls ? tr("{bulls}, {cows}", { bulls, cows }) : withCommas([bulls, cows]);
}

/** The latest row's clue, and the guesses that are left. @param {Variant} variant @param {RowEntry[]} rows */
export function describeGuess(variant, rows, namesPegs = false) {
  const [left, last] = [variant.max_guesses - rows.length, rows[rows.length - 1]];
  const [row, clue] = [rows.length, describeClue(last.clue, variant)];
  const news = namesPegs
    ? // Translators: Such as "Guess 2: Amber, Blue, Blue, Chili. 1 exact, 2 misplaced."
      tr("Guess {row}: {pegs}. {clue}.", { row, pegs: spell(variant, last.guess), clue })
    : // Translators: Such as "Guess 2: 1 exact, 2 misplaced."
      tr("Guess {row}: {clue}.", { row, clue });
  // Translators: Both are about the guesses that the player has left.
  const rest = left ? trn("{count} left.", "{count} left.", left) : tr("That was the last.");
  return together(news, rest);
}
