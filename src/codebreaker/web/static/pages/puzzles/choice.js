// What kind of logic puzzle comes next: the form, its stored setting, and the player's rating.
/** @import {OpenedPuzzle} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
import { clock } from "../../lib/calendar.js";
import { together, tr } from "../../lib/words.js";
import { ratingOf } from "../../store/rating.js";
import { byId } from "../../ui/dom.js";
import { RulesForm } from "../../ui/rules-form.js";

const AUTO = "auto";

export class Choice {
  /** The query of the next puzzle in a seed's series or on a link's board, until the player chooses another kind. */
  next = "";
  #form = byId("choose", HTMLFormElement);
  #shell;
  #rules;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    const { variant = "color", rules = "4x6r", level } = shell.store.logicChoice.read() ?? {};
    this.#form.difficulty.value = level ?? AUTO;
    this.#rules = new RulesForm(this.#form, shell.catalog);
    this.#rules.show({ variant, rules });
    this.#form.addEventListener("change", () => {
      shell.store.logicChoice.write({ ...this.#rules.kind, level: this.#chosen });
      this.next = "";
      this.draw();
    });
    this.draw();
  }

  /** For this visit, if an address asked for the kind of puzzle that it got. @param {string} query @param {OpenedPuzzle} puzzle */
  adopt(query, { level, variant, rules, next }) {
    const asked = new URLSearchParams(next ?? query);
    this.next = next ?? "";
    if (asked.has("rows")) return;
    if (asked.has("level")) this.#form.difficulty.value = level;
    if (asked.has("rules") || asked.has("game")) this.#rules.show({ variant, rules });
    if (asked.has("rules")) this.next ||= `${new URLSearchParams({ game: variant, rules })}`;
  }

  get #chosen() {
    return Number(this.#form.difficulty.value) || null;
  }

  /** The chosen one, or the board's hardest if that is lower. Null for Auto. */
  get #level() {
    const { hardest_level } = this.#shell.catalog.rules[this.#rules.kind.rules];
    return this.#chosen && Math.min(this.#chosen, hardest_level);
  }

  get #rating() {
    return ratingOf(this.#shell.store.logic.all());
  }

  /** The call that opens an address's `query`, or with none makes a puzzle of the chosen kind. */
  request(query = "") {
    return { query, now: clock(), ...this.#rules.kind, level: this.#level, rating: this.#rating };
  }

  draw() {
    this.#form.classList.toggle("auto", !this.#chosen);
    byId("about-level").textContent = this.#describe(this.#level);
  }

  /** @param {number | null} level */
  #describe(level) {
    if (!level)
      return tr("Puzzles near your rating of {rating}.", {
        rating: this.#rating,
      });
    // Translators: {skill} is the level's name.
    const skill = tr("Level {level}: {skill}.", {
      level,
      skill: this.#shell.catalog.levels[level - 1],
    });
    const limit = this.#chosen === level ? "" : tr("This board is too small for that level.");
    return together(limit, skill);
  }
}
