// Which board the player sits at: its pegs, its rules, and its own colors if it has any.
/** @import {Catalog, Variant} from "../../lib/types.js" */
/** @import {OtherBoard, Setting} from "./sheet.js" */
import { Signal } from "../../lib/signal.js";
import { tr, trn, trp } from "../../lib/words.js";
import { peg } from "../../ui/board/peg.js";
import { button, byId, make } from "../../ui/dom.js";
import { RulesForm } from "../../ui/rules-form.js";

/** By the keys that are stored. solver.css has a color for each. @returns {Record<string, string>} */
const hueNames = () => ({
  // Translators: The twelve colors that another board may have. No two may have the same name.
  Red: trp("own color", "Red"),
  Green: trp("own color", "Green"),
  Blue: trp("own color", "Blue"),
  Yellow: trp("own color", "Yellow"),
  Black: trp("own color", "Black"),
  White: trp("own color", "White"),
  Orange: trp("own color", "Orange"),
  Purple: trp("own color", "Purple"),
  Pink: trp("own color", "Pink"),
  Brown: trp("own color", "Brown"),
  Gray: trp("own color", "Gray"),
  Turquoise: trp("own color", "Turquoise"),
});

/** What the pegs are called, as Python will call them. @param {Catalog} catalog @param {Setting} setting @returns {Variant & {hues?: string[], numbers?: string}} */
export function variantOf(catalog, { variant, rules, hues }) {
  const { digits, colors } = catalog.rules[rules];
  const usual = { ...catalog.variants[variant], has_bulls: false };
  if (variant === "digits") return { ...usual, names: [...digits] };
  if (variant !== "color" || !hues) return usual;
  const names = hues.slice(0, colors).map((hue) => hueNames()[hue] ?? hue);
  // They go by number, as a B would be taken for Blue or Black.
  return { ...usual, names, hues, numbers: digits };
}

/**
 * The size of the rows that are entered. They may repeat a peg even where the code cannot.
 * @param {Catalog} catalog @param {string} rules
 */
export const rowSizeOf = (catalog, rules) => ({ ...catalog.rules[rules], repeats: true });

/** @param {Catalog} catalog @param {Pick<Setting, "variant" | "rules">} kind */
function describeRules(catalog, { variant, rules }) {
  const { positions, colors, repeats } = catalog.rules[rules];
  /** @type {Record<string, string>} */
  const pegs = {
    color: trn("{count} color", "{count} colors", colors),
    shape: trn("{count} shape", "{count} shapes", colors),
    digit: trn("{count} digit", "{count} digits", colors),
  };
  return [
    trn("{count} position", "{count} positions", positions),
    pegs[catalog.variants[variant].noun],
    repeats ? tr("repeats allowed") : tr("no repeats"),
  ].join(" · ");
}

export class BoardChoice {
  /** @type {Signal<Setting>} */
  changed = new Signal();
  #hues = Object.keys(hueNames());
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
      const options = Object.entries(hueNames()).map(([value, name]) =>
        make("option", { value }, name),
      );
      const list = make(
        "select",
        { "aria-label": tr("Color {number}", { number: index + 1 }) },
        ...options,
      );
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
      const text = trn(
        "Your row is kept under these rules:",
        "Your {count} rows are kept under these rules:",
        rows,
      );
      const rules = make("b", {}, describeRules(this.#catalog, setting));
      const where = make("span", { id: `other-${index}` }, text, " ", rules);
      const back = button(tr("Go back"), () => this.changed.emit(setting), {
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
