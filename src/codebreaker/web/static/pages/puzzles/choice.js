// What kind of logic puzzle comes next: the form, its stored setting, and the player's own level.
/** @import {Posed, Snapshot} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
import { clock } from "../../lib/calendar.js";
import { Signal } from "../../lib/signal.js";
import { levelAfter } from "../../store/logic.js";
import { byId } from "../../ui/dom.js";
import { readRules, showRules } from "../../ui/rules-form.js";

const AUTO = "Auto";

export class Choice {
  changed = new Signal();
  #form = byId("choose", HTMLFormElement);
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    const { variant = "color", rules = "4x6r", level } = shell.store.logicChoice.read() ?? {};
    this.#form.difficulty.value = level ?? AUTO;
    this.#form.shapes.checked = variant === "shapes";
    showRules(this.#form, shell.catalog.rules[rules]);
    this.#form.addEventListener("change", () => {
      const choice = { variant: this.#variant, rules: readRules(this.#form), level: this.#chosen };
      shell.store.logicChoice.write(choice);
      this.draw();
      this.changed.emit();
    });
    this.draw();
  }

  /** For this visit, if an address asked for the kind of puzzle that it got. @param {string} query @param {Posed} posed */
  adopt(query, { level, variant, rules }) {
    const asked = new URLSearchParams(query);
    if (asked.has("rows")) return;
    if (asked.has("level")) this.#form.difficulty.value = level;
    if (!asked.has("rules") && !asked.has("game")) return;
    this.#form.shapes.checked = variant === "shapes";
    if (variant === "color") showRules(this.#form, this.#shell.catalog.rules[rules]);
  }

  /** @returns {Snapshot["variant"]} */
  get #variant() {
    return this.#form.shapes.checked ? "shapes" : "color";
  }

  get #chosen() {
    return Number(this.#form.difficulty.value) || null;
  }

  get level() {
    const { store, catalog } = this.#shell;
    return this.#chosen ?? levelAfter(store.logic.all(), catalog.levels.length);
  }

  /** The call that opens an address's `query`, or with none makes a puzzle of the chosen kind. */
  request(query = "") {
    const [variant, rules] = [this.#variant, readRules(this.#form)];
    return { query, now: clock(), variant, rules, level: this.level };
  }

  draw() {
    const skill = `Level ${this.level}: ${this.#shell.catalog.levels[this.level - 1]}.`;
    byId("about-level").textContent = this.#chosen ? skill : `It follows how you do. ${skill}`;
    byId("color-rules").hidden = this.#variant === "shapes";
  }
}
