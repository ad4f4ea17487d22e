// What the solver page makes of its rows: the count, the facts, and a guess or a way out.
/** @import {Assessment, Clue, Clues, RowEntry, Suspect, Variant} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
import { Refusal } from "../../engine/engine.js";
import { listing, together, tr, trn } from "../../lib/words.js";
import { code, codeList, spell, withoutPegs, withPegs } from "../../ui/board/peg.js";
import { button, byId, make } from "../../ui/dom.js";
import { stepList } from "../../ui/reason.js";
import { sayClue } from "./riddle.js";

/**
 * `mark` is called when the `suspects` change.
 * @typedef {{use: (guess: string) => void, correct: (index: number, clue: Clue) => void,
 *   remove: (index: number) => void, edit: (index: number) => void, mark: () => void,
 *   refused?: () => void}} Actions
 */

/** @param {Variant} variant @param {RowEntry[]} entered @param {Suspect} suspect @param {Actions} actions */
function wayOut(variant, entered, [row, clues], actions) {
  const clue = sayClue(variant, entered[row - 1].clue);
  // Translators: {clue} is such as "1 exact, 2 misplaced", or "Nothing is right".
  const says = tr("Row {row} says “{clue}”.", { row, clue });
  // Translators: "It" is that row, here and in "Edit it" and "Remove it". Other clues follow.
  const text = clues.length ? together(says, tr("It would fit as:")) : says;
  const title = make("p", { id: `suspect-${row}` }, text);
  const fixes = clues.map((other) =>
    button(sayClue(variant, other), () => actions.correct(row - 1, other)),
  );
  const edit = button(tr("Edit it"), () => actions.edit(row - 1));
  const drop = button(tr("Remove it"), () => actions.remove(row - 1), { class: "compact danger" });
  const group = { class: "buttons", role: "group", "aria-labelledby": title.id };
  return make("div", { class: "suspect" }, title, make("div", group, ...fixes, edit, drop));
}

/** @param {Variant} variant @param {Assessment} assessment */
function drawFacts(variant, { facts, codes, remaining, summary }) {
  const items = facts.map(({ text, rows }) => {
    const source = rows.length
      ? trn("Row {rows}", "Rows {rows}", rows.length, { rows: listing(rows) })
      : "";
    return make(
      "li",
      {},
      ...withPegs(variant, `${text} `),
      make("span", { class: "small source" }, source),
    );
  });
  byId("summary").textContent = remaining ? withoutPegs(summary) : tr("The clues conflict");
  byId("fitting").replaceChildren(...(codes.length ? [codeList(variant, codes)] : []));
  byId("facts").replaceChildren(...items);
  byId("proven").hidden = !facts.length;
}

export class Findings {
  /** @type {number[]} The rows to check, counted from 1. */
  suspects = [];
  #holder = byId("coaching");
  /** @type {Clues | null} Only the answers about these are shown. */
  #latest = null;

  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
  }

  /** Replaces what is shown, which may take a while. @param {Variant} variant @param {Clues} clues @param {Actions} actions */
  async show(variant, clues, actions) {
    this.#latest = clues;
    this.suspects = [];
    this.#holder.replaceChildren();
    byId("summary").textContent = tr("Working…");
    byId("fitting").replaceChildren();
    byId("proven").hidden = byId("reasoning").hidden = true;
    try {
      await this.#consult(variant, clues, actions);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      byId("summary").textContent = together(error.message, tr("Edit or remove that row."));
      actions.refused?.();
      this.shell.status.say(error.message, "bad");
    }
  }

  /** @param {Variant} variant @param {Clues} clues @param {Actions} actions */
  async #consult(variant, clues, actions) {
    const { engine, status } = this.shell;
    const wanted = () => clues === this.#latest;
    const found = await engine.callWhile(wanted, "position", clues, {
      waiting: (why) => status.report(why, "wait"),
    });
    if (!found) return;
    drawFacts(variant, found);
    /** @type {Suspect[]} */
    const suspects = found.suspects.length
      ? found.suspects
      : found.conflict.map((row) => [row, []]);
    this.suspects = suspects.map(([row]) => row);
    actions.mark();
    this.#holder.replaceChildren(
      ...suspects.map((suspect) => wayOut(variant, clues.rows, suspect, actions)),
    );
    if (clues.rows.length)
      status.report(withoutPegs(found.summary), found.remaining ? "" : "check");
    if (!found.remaining || found.solved) return;

    const next = make("div", { class: "next" }, tr("Finding the best guess…"));
    this.#holder.replaceChildren(next);
    const best = await engine.callWhile(wanted, "suggest", clues, {
      waiting: (why) => next.replaceChildren(why),
    });
    if (!best) return;
    const use = button(tr("Use this guess"), () => actions.use(best.guess));
    const title = make("b", {}, best.remaining === 1 ? tr("The code") : tr("Next guess"));
    const why = make("p", { class: "small" }, title, " ", ...withPegs(variant, best.text));
    const pegs = { code: spell(variant, best.guess) };
    const spoken =
      best.remaining === 1 ? tr("The code: {code}.", pegs) : tr("Next guess: {code}.", pegs);
    status.add(` ${spoken}`);
    next.replaceChildren(why, code(variant, best.guess), use);
    if (best.remaining > 1) return;

    const worked = await engine.callWhile(wanted, "puzzle/reasoning", clues, { waiting() {} });
    if (!worked) return;
    byId("steps").replaceChildren(stepList(variant, worked.steps));
    byId("reasoning").hidden = false;
  }
}
