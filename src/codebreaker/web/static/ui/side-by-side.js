// Games at one code in a table: a column for each, and a row for each guess.
/** @import {RowEntry, Variant, View} from "../lib/types.js" */
import { clue, code } from "./board/peg.js";
import { make } from "./dom.js";

/** @param {Variant} variant @param {RowEntry} [row] */
const cell = (variant, row) =>
  make("td", {}, ...(row ? [code(variant, row.guess), " ", clue(row.clue, row.guess.length)] : []));

/** Its `accuracies` are for the caller to fill. @param {Variant} variant @param {{name: string, view: View}[]} games */
export function sideBySide(variant, games) {
  const accuracies = games.map(() => make("b", {}, "…"));
  const heads = games.map(({ name, view }, index) =>
    make(
      "th",
      { scope: "col" },
      make("h3", {}, name),
      make("p", {}, view.headline ?? ""),
      make("p", {}, accuracies[index], " accuracy"),
    ),
  );
  const length = Math.max(...games.map(({ view }) => view.rows.length));
  const rows = Array.from({ length }, (_, index) => {
    const cells = games.map(({ view }) => cell(variant, view.rows[index]));
    return make("tr", {}, make("th", { scope: "row" }, `${index + 1}`), ...cells);
  });
  const head = make("thead", {}, make("tr", {}, make("td"), ...heads));
  const table = make("table", { class: "side-by-side" }, head, make("tbody", {}, ...rows));
  return { element: make("div", { class: "tray" }, table), accuracies };
}
