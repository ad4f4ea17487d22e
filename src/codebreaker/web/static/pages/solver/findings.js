// What the solver page makes of its rows: the count, the facts, and a guess or a way out.
/** @import {Clue, Clues, Position, Row, Suspect, Variant} from "../../lib/types.js" */

import { callPatiently, Refusal } from "../../engine/server.js";
import { catalog } from "../../lib/catalog.js";
import { button, byId, make } from "../../ui/dom.js";
import { code, codeList, describeClue, spell } from "../../ui/peg.js";
import { add, report, say } from "../../ui/status.js";

/**
 * @typedef {{use: (guess: string) => void, correct: (index: number, clue: Clue) => void,
 *   remove: (index: number) => void, mark: (numbers: number[]) => void,
 *   edit: (index: number) => void, refused?: (cause: string) => void}} Actions
 */

const advice = byId("advice");
let latest = 0;

/** @param {Row[]} entered @param {Position} position @param {Actions} actions */
function waysOut(entered, { suspects, conflict }, actions) {
  /** @type {Suspect[]} */
  const rows = suspects.length ? suspects : conflict.map((row) => [row, []]);
  actions.mark(rows.map(([row]) => row));
  return rows.map(([row, clues]) => {
    const has = `Row ${row} has ${describeClue(entered[row - 1].clue)}.`;
    const title = make(
      "p",
      { id: `suspect-${row}` },
      clues.length ? `${has} It would fit as:` : has,
    );
    const fixes = clues.map((clue) =>
      button(describeClue(clue), () => actions.correct(row - 1, clue)),
    );
    const edit = button("Edit it", () => actions.edit(row - 1));
    const drop = button("Remove it", () => actions.remove(row - 1), { class: "compact danger" });
    const group = { class: "buttons", role: "group", "aria-labelledby": title.id };
    return make("div", { class: "suspect" }, title, make("div", group, ...fixes, edit, drop));
  });
}

/** @param {Variant} variant @param {Position} position */
function drawFacts(variant, { facts, codes, remaining, summary }) {
  const items = facts.map(({ text, rows }) => {
    const source = rows.length ? `${rows.length > 1 ? "Rows" : "Row"} ${rows.join(", ")}` : "";
    return make("li", {}, `${text} `, make("span", { class: "small" }, source));
  });
  byId("summary").textContent = remaining ? summary : "The clues conflict";
  byId("fitting").replaceChildren(...(codes.length ? [codeList(variant, codes)] : []));
  byId("facts").replaceChildren(...items);
  byId("proven").hidden = !facts.length;
}

/** @param {Clues} clues @param {Actions} actions @param {() => boolean} wanted */
async function consult(clues, actions, wanted) {
  const variant = catalog.variants[clues.variant];
  const position = await callPatiently("position", clues, wanted, (why) => report(why, "wait"));
  if (!position) return;
  report(position.summary, position.remaining ? "" : "check");
  drawFacts(variant, position);
  if (!position.remaining) return advice.replaceChildren(...waysOut(clues.rows, position, actions));
  if (position.solved) return;

  const next = make("div", { class: "next" }, "Finding the best guess…");
  advice.replaceChildren(next);
  const best = await callPatiently("suggest", clues, wanted, (why) => next.replaceChildren(why));
  if (!best) return;
  const use = button("Use this guess", () => actions.use(best.guess));
  const title = make("b", {}, best.remaining === 1 ? "The code" : "Next guess");
  const why = make("p", { class: "small" }, title, ` ${best.text}`);
  add(` ${title.textContent}: ${spell(variant, best.guess)}.`);
  next.replaceChildren(why, code(variant, best.guess), use);
}

/** Replaces the advice, which may take a while. @param {Clues} clues @param {Actions} actions */
export async function advise(clues, actions) {
  const ticket = ++latest;
  advice.replaceChildren();
  byId("summary").textContent = "Working…";
  byId("fitting").replaceChildren();
  byId("proven").hidden = true;
  try {
    await consult(clues, actions, () => ticket === latest);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    byId("summary").textContent = `${error.message} Edit or remove that row.`;
    say(error.message, "bad");
    actions.refused?.(error.message);
  }
}
