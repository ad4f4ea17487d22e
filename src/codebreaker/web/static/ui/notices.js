// Messages that stay until they are dismissed or no longer hold.
import { tr } from "../lib/words.js";
import { button, make } from "./dom.js";

export class Notices {
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();
  #holder;

  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.#holder = holder;
  }

  /**
   * Shows a notice, once per topic.
   * @param {string} topic
   * @param {string} text
   * @param {{label: string, act: () => void}[]} actions
   */
  notify(topic, text, ...actions) {
    if (this.#shown.has(topic)) return;
    const element = make("p", { class: "notice" }, make("span", {}, text));
    const close = () => {
      element.remove();
      const next = document.querySelector(".table:not(.over) #entry :checked, #headline, #export");
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    };
    for (const action of actions) {
      const act = () => {
        close();
        action.act();
      };
      element.append(button(action.label, act));
    }
    element.append(button("✕", close, { "aria-label": tr("Dismiss") }));
    this.#shown.set(topic, element);
    this.#holder.append(element);
  }

  /** @param {string} topic */
  withdraw(topic) {
    this.#shown.get(topic)?.remove();
    this.#shown.delete(topic);
  }
}
