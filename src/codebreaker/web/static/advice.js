// What the solver page makes of its rows: the count, the facts, and a guess or a way out.
/** @import {Clue, Clues, Position, Suspect, Variant} from "./types.js" */
import { catalog } from "./catalog.js";
import { button, byId, make } from "./dom.js";
import { code, spell } from "./peg.js";
import { callPatiently, Refusal } from "./server.js";
import { report, say } from "./status.js";

/**
 * @typedef {{use: (guess: string) => void, correct: (index: number, clue: Clue) => void,
 *   remove: (index: number) => void, mark: (numbers: number[]) => void,
 *   refused?: (cause: string) => void}} Actions
 */

const advice = byId("advice");
let latest = 0;

/** @param {Position} position @param {Actions} actions */
function waysOut({ suspects, conflict }, actions) {
  /** @type {Suspect[]} */
  const rows = suspects.length ? suspects : conflict.map((row) => [row, []]);
  actions.mark(rows.map(([row]) => row));
  return rows.map(([row, clues]) => {
    const title = make(
      "h3",
      { id: `suspect-${row}` },
      `Row ${row}${clues.length ? " fits as" : ""}`,
    );
    const fixes = clues.map((clue) =>
      button(`${clue[0]} exact, ${clue[1]} misplaced`, () => actions.correct(row - 1, clue)),
    );
    const drop = button(`Drop row ${row}`, () => actions.remove(row - 1), {
      class: "compact danger",
    });
    const group = { class: "buttons", role: "group", "aria-labelledby": title.id };
    return make("div", { class: "suspect" }, title, make("div", group, ...fixes, drop));
  });
}

/** @param {Variant} variant @param {Position} position */
function drawFacts(variant, { facts, codes }) {
  const items = facts.map(({ text, rows }) => {
    const source = rows.length ? `${rows.length > 1 ? "Rows" : "Row"} ${rows.join(", ")}` : "";
    return make("li", {}, `${text} `, make("span", { class: "small" }, source));
  });
  byId("facts").replaceChildren(...items);
  byId("proven").hidden = !facts.length;
  if (codes.length < 2) return [];
  const listed = codes.map((letters) => make("li", {}, code(variant, letters)));
  return [make("h3", {}, "The codes that fit"), make("ul", { class: "codes" }, ...listed)];
}

/** @param {Clues} clues @param {Actions} actions @param {() => boolean} wanted */
async function consult(clues, actions, wanted) {
  const variant = catalog.variants[clues.variant];
  const position = await callPatiently("position", clues, wanted, (why) => report(why, "wait"));
  if (!position) return;
  byId("summary").textContent = position.remaining ? position.summary : "The clues conflict";
  report(position.summary, position.remaining ? "" : "coach");
  const codes = drawFacts(variant, position);
  if (!position.remaining) return advice.replaceChildren(...waysOut(position, actions));
  if (position.solved) return advice.replaceChildren();

  const next = make("div", { class: "next" }, "Finding the best guess…");
  advice.replaceChildren(next, ...codes);
  const best = await callPatiently("suggest", clues, wanted, (why) => next.replaceChildren(why));
  if (!best) return;
  const label = best.remaining === 1 ? "The code" : "Next guess";
  const strength = best.proven ? "Proven best." : "The best found, though not proven.";
  const use = button("Use this guess", () => actions.use(best.guess), { class: "primary" });
  next.replaceChildren(make("h3", {}, label), code(variant, best.guess), use);
  if (best.remaining > 1) next.append(make("p", { class: "small" }, strength));
  const spoken = spell(variant, best.guess);
  if (clues.rows.length) report(`${position.summary} ${label}: ${spoken}.`);
}

/** Replaces the advice, which may take a while. @param {Clues} clues @param {Actions} actions */
export async function advise(clues, actions) {
  const ticket = ++latest;
  advice.replaceChildren();
  byId("summary").textContent = "Working…";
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
