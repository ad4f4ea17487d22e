// Which board the player sits at: its pegs, its rules, and its own colors if it has any.
/** @import {Catalog, Variant} from "../../lib/types.js" */
/** @import {OtherBoard, Setting} from "./sheet.js" */
import { Signal } from "../../lib/signal.js";
import { count } from "../../lib/words.js";
import { peg } from "../../ui/board/peg.js";
import { button, byId, make } from "../../ui/dom.js";
import { RulesForm } from "../../ui/rules-form.js";

/** solver.css has a color for each. */
const HUES = [
  ...["Red", "Green", "Blue", "Yellow", "Black", "White"],
  ...["Orange", "Purple", "Pink", "Brown", "Gray", "Turquoise"],
];

/** What the pegs are called, as Python will call them. @param {Catalog} catalog @param {Setting} setting @returns {Variant} */
export function variantOf(catalog, { variant, rules, hues }) {
  const { digits, colors } = catalog.rules[rules];
  const usual = { ...catalog.variants[variant], has_bulls: false };
  if (variant === "digits") return { ...usual, names: [...digits] };
  // They go by number, as a B would be taken for Blue or Black.
  const own = variant === "color" && hues && { names: hues.slice(0, colors), numbers: digits };
  return { ...usual, ...own };
}

/**
 * The size of the rows that are entered. They may repeat a peg even where the code cannot.
 * @param {Catalog} catalog @param {string} rules
 */
export const rowSizeOf = (catalog, rules) => ({ ...catalog.rules[rules], repeats: true });

/** @param {Catalog} catalog @param {Pick<Setting, "variant" | "rules">} kind */
function describeRules(catalog, { variant, rules }) {
  const { positions, colors, repeats } = catalog.rules[rules];
  const pegs = count(colors, catalog.variants[variant].noun);
  return `${positions} positions · ${pegs} · ${repeats ? "repeats allowed" : "no repeats"}`;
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
    byId("settings").textContent = describeRules(this.#catalog, setting);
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

  /** Says where the rows that are not on the board are. @param {OtherBoard[]} others */
  showOthers(others) {
    const lines = others.map(({ setting, rows }, index) => {
      const text =
        rows === 1
          ? "Your row is kept under these rules:"
          : `Your ${rows} rows are kept under these rules:`;
      const rules = make("b", {}, describeRules(this.#catalog, setting));
      const where = make("span", { id: `other-${index}` }, text, " ", rules);
      const back = button("Go back", () => this.changed.emit(setting), {
        "aria-describedby": where.id,
      });
      return make("p", { class: "notice" }, where, back);
    });
    const hadFocus = byId("others").contains(document.activeElement);
    byId("others").replaceChildren(...lines);
    if (hadFocus) byId("board").focus();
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
