// The fields that choose a game and its rule set. They only ever show one that is on offer.
/** @import {Catalog, Clues, Size} from "../lib/types.js" */

import { Signal } from "../lib/signal.js";
import { together, tr, trn } from "../lib/words.js";

/** @typedef {Pick<Clues, "variant" | "rules">} Kind */

/** @param {string} noun @param {Size} size */
function describeChange(noun, size) {
  const positions = trn("{count} position", "{count} positions", size.positions);
  const pegs =
    noun === "digit"
      ? trn("{count} digit", "{count} digits", size.colors)
      : trn("{count} color", "{count} colors", size.colors);
  // Translators: Two labels, as in "New rules: 4 positions · 6 colors."
  return tr("New rules: {positions} · {pegs}.", { positions, pegs });
}

export class RulesForm {
  changed = new Signal();
  /** @type {Kind} */
  kind = { variant: "color", rules: "4x6r" };
  /** @type {Record<string, string>} The rules that each game had last. */
  #latest = {};
  #form;
  #catalog;
  #offered;

  /** @param {HTMLFormElement} form @param {Catalog} catalog @param {(variant: string) => string[]} offered */
  constructor(form, catalog, offered = (variant) => Object.keys(catalog.settings[variant])) {
    this.#form = form;
    this.#catalog = catalog;
    this.#offered = offered;
    form.querySelector(".rules-fields")?.addEventListener("change", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      const variant = /** @type {Kind["variant"]} */ (value);
      if (name === "game") this.show({ variant, rules: this.#latest[variant] });
      else this.#fit(name);
      this.changed.emit();
    });
  }

  /** Rules that are not on offer give way to the game's usual ones. @param {Kind} kind */
  show({ variant, rules }, remark = "") {
    const [form, offered] = [this.#form, this.#offered(variant)];
    const { noun, usual_rules } = this.#catalog.variants[variant];
    this.#latest[variant] = offered.includes(rules) ? rules : usual_rules;
    this.kind = { variant, rules: this.#latest[variant] };
    const size = this.#catalog.rules[this.kind.rules];
    if (form.game) form.game.value = variant;
    form.positions.value = size.positions;
    form.colors.value = size.colors;
    form.repeats.checked = size.repeats;
    for (const name of /** @type {const} */ (["positions", "colors", "repeats"])) {
      const values = new Set(offered.map((each) => `${this.#catalog.rules[each][name]}`));
      for (const input of form.querySelectorAll(`[name=${name}]`)) {
        input
          .closest("label")
          ?.toggleAttribute("hidden", !values.has(input.getAttribute("value") ?? "true"));
        input.closest("fieldset, .check")?.toggleAttribute("hidden", values.size === 1);
      }
    }
    form.colors[0].closest("fieldset").firstElementChild.textContent =
      noun === "digit" ? tr("Digits") : tr("Colors");
    form.remark.value = remark;
  }

  /** What the player has just set stays, and as little else as possible gives way. @param {string} name */
  #fit(name) {
    const { positions, colors, repeats } = this.#form;
    const wanted = { positions: positions.value, colors: colors.value, repeats: repeats.checked };
    const distance = (/** @type {string} */ rules) =>
      Object.entries({ positions: 1.1, colors: 1, repeats: 4 }).reduce((sum, [key, weight]) => {
        const field = /** @type {keyof typeof wanted} */ (key);
        const gap = Math.abs(Number(this.#catalog.rules[rules][field]) - Number(wanted[field]));
        return sum + gap * (field === name ? 100 : weight);
      }, 0);
    const { variant } = this.kind;
    const [rules] = this.#offered(variant).sort((a, b) => distance(a) - distance(b));
    const size = this.#catalog.rules[rules];
    const now = describeChange(this.#catalog.variants[variant].noun, size);
    const why = size.repeats
      ? tr("More would be too many codes.")
      : tr("That works without repeats.");
    this.show({ variant, rules }, distance(rules) ? together(now, why) : "");
  }
}
