// What kind of logic puzzle comes next: the form, its stored setting, and the player's own level.
/** @import {OpenedPuzzle} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
import { clock } from "../../lib/calendar.js";
import { Signal } from "../../lib/signal.js";
import { tr } from "../../lib/words.js";
import { levelAfter } from "../../store/logic.js";
import { byId } from "../../ui/dom.js";
import { RulesForm } from "../../ui/rules-form.js";

const AUTO = "auto";

export class Choice {
  changed = new Signal();
  /** The query of the next puzzle in a seed's series, until the player chooses another kind. */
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
      this.changed.emit();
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
  }

  get #chosen() {
    return Number(this.#form.difficulty.value) || null;
  }

  get level() {
    const { store, catalog } = this.#shell;
    const wanted = this.#chosen ?? levelAfter(store.logic.all(), catalog.levels.length);
    return Math.min(wanted, catalog.rules[this.#rules.kind.rules].hardest_level);
  }

  /** The call that opens an address's `query`, or with none makes a puzzle of the chosen kind. */
  request(query = "") {
    return { query, now: clock(), ...this.#rules.kind, level: this.level };
  }

  draw() {
    const { level } = this;
    // Translators: {skill} is the level's name.
    const skill = tr("Level {level}: {skill}.", {
      level,
      skill: this.#shell.catalog.levels[level - 1],
    });
    const limit = this.#chosen === level ? "" : tr("This board is too small for that level.");
    // Translators: "It" is the level, which is chosen automatically.
    const note = this.#chosen ? limit : tr("It follows how you do.");
    byId("about-level").textContent = `${note} ${skill}`.trim();
  }
}
