// Games at one code in a table: a column for each, and a row for each guess.
/** @import {RowEntry, Variant} from "../lib/types.js" */
import { trParts } from "../lib/words.js";
import { clue, code } from "./board/peg.js";
import { make } from "./dom.js";

/** @param {Variant} variant @param {RowEntry} [row] */
const cell = (variant, row) =>
  make("td", {}, ...(row ? [code(variant, row.guess), " ", clue(variant, row)] : []));

/** Its `accuracies` are for the caller to fill. @param {Variant} variant @param {{name: string, headline: string, rows: RowEntry[]}[]} games */
export function sideBySide(variant, games) {
  const accuracies = games.map(() => make("b", {}, "…"));
  const heads = games.map(({ name, headline }, index) =>
    make(
      "th",
      { scope: "col" },
      make("h3", {}, name),
      make("p", {}, headline),
      make("p", {}, ...trParts("{percent} accuracy", { percent: accuracies[index] })),
    ),
  );
  const length = Math.max(...games.map(({ rows }) => rows.length));
  const rows = Array.from({ length }, (_, index) => {
    const cells = games.map(({ rows }) => cell(variant, rows[index]));
    return make("tr", {}, make("th", { scope: "row" }, `${index + 1}`), ...cells);
  });
  const head = make("thead", {}, make("tr", {}, make("td"), ...heads));
  const table = make("table", { class: "side-by-side" }, head, make("tbody", {}, ...rows));
  return { element: make("div", { class: "tray" }, table), accuracies };
}
