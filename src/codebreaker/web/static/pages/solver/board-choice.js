// Which board the player sits at: its pegs, its rules, and its own colors if it has any.
/** @import {Catalog, Variant} from "../../lib/types.js" */
/** @import {Setting} from "./sheet.js" */
import { Signal } from "../../lib/signal.js";
import { peg } from "../../ui/board/peg.js";
import { byId, make } from "../../ui/dom.js";
import { RulesForm } from "../../ui/rules-form.js";

/** solver.css has a color for each. */
const HUES = [
  ...["Red", "Green", "Blue", "Yellow", "Black", "White"],
  ...["Orange", "Purple", "Pink", "Brown", "Gray", "Turquoise"],
];

/** What the pegs are called, as Python will call them. @param {Catalog} catalog @param {Setting} setting @returns {Variant} */
export function variantOf(catalog, { variant, rules, hues }) {
  const { digits, colors } = catalog.rules[rules];
  const usual = catalog.variants[variant];
  if (variant === "digits") return { ...usual, names: [...digits] };
  // They go by number, as a B would be taken for Blue or Black.
  const own = variant === "color" && hues && { names: hues.slice(0, colors), numbers: digits };
  return { ...usual, ...own };
}

export class BoardChoice {
  /** @type {Signal<Setting>} */
  changed = new Signal();
  #hues = HUES;
  #isOwn = byId("own-colors", HTMLInputElement);
  /** @type {HTMLSelectElement[]} */
  #lists;
  #catalog;
  #form;

  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.#catalog = catalog;
    this.#form = new RulesForm(byId("choose", HTMLFormElement), catalog, (variant) =>
      Object.keys(catalog.variants[variant].only_rules ? catalog.settings[variant] : catalog.rules),
    );
    this.#lists = catalog.variants.color.names.map((_, index) => {
      const options = HUES.map((hue) => make("option", {}, hue));
      const list = make("select", { "aria-label": `Color ${index + 1}` }, ...options);
      list.addEventListener("change", () => this.#pick(index, list.value));
      return list;
    });
    byId("hues").append(...this.#lists.map((list) => make("div", {}, make("span"), list)));
    this.#form.changed.listen(() => this.#report());
    this.#isOwn.addEventListener("change", () => this.#report());
  }

  /** @param {Setting} setting */
  show(setting) {
    const { variant, rules, hues } = setting;
    const { kind } = this.#form;
    if (kind.variant !== variant || kind.rules !== rules || !byId("settings").textContent) {
      this.#form.show({ variant, rules });
    }
    const [named, size] = [variantOf(this.#catalog, setting), this.#catalog.rules[rules]];
    const repeats = size.repeats ? "repeats allowed" : "no repeats";
    byId("settings").textContent =
      `${size.positions} positions · ${size.colors} ${named.noun}s · ${repeats}`;
    this.#hues = hues ?? this.#hues;
    this.#isOwn.checked = Boolean(hues);
    byId("own").hidden = variant !== "color";
    byId("hues").hidden = !hues;
    for (const [index, list] of this.#lists.entries()) {
      const letter = size.letters[index];
      list.value = this.#hues[index];
      list.parentElement?.toggleAttribute("hidden", !letter);
      if (letter) list.previousElementSibling?.replaceWith(peg(named, letter));
    }
  }

  /** A color that another peg has changes places with it. @param {number} index @param {string} hue */
  #pick(index, hue) {
    this.#hues = this.#hues.with(this.#hues.indexOf(hue), this.#hues[index]).with(index, hue);
    this.#report();
  }

  #report() {
    this.changed.emit({ ...this.#form.kind, hues: this.#isOwn.checked ? this.#hues : null });
  }
}
