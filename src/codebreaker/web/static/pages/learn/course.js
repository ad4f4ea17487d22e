// The list of lessons, which Python has written into the page, and their ticks.
/** @import {Shell} from "../shell.js" */
import { tr } from "../../lib/words.js";
import { byId } from "../../ui/dom.js";

/** @typedef {{key: string, title: string, cures: string, practice: string, link: HTMLAnchorElement}} Entry */

export class Course {
  /** @type {Entry[]} */
  #entries = [...byId("course").querySelectorAll("a")].flatMap((link) => {
    const { lesson: key, cures = "", practice = "" } = link.dataset;
    return key ? { key, cures, practice, link, title: `${link.firstChild?.textContent}` } : [];
  });
  #store;

  /** @param {Shell} shell */
  constructor({ store }) {
    this.#store = store;
    store.local.watch("lesson:", () => this.#draw());
    this.#draw();
  }

  /** The `lesson` that an address names, or the one for its `mistake`. @param {URLSearchParams} query */
  find(query) {
    const [key, mistake] = ["lesson", "mistake"].map((it) => query.get(it)?.trim().toLowerCase());
    return this.#entries.find((entry) => entry.key === key || (mistake && entry.cures === mistake));
  }

  /** @param {Entry} entry */
  isDone({ key }) {
    return this.#store.lessons.at(key).read() !== null;
  }

  /** @param {Entry} entry */
  tick({ key }) {
    this.#store.lessons.at(key).write({});
    this.#store.protect();
    this.#draw();
  }

  /** The first that is not done, from the one after `entry` and then from the start. @param {Entry} [entry] */
  next(entry) {
    const later = this.#entries.slice(entry ? this.#entries.indexOf(entry) : 0);
    return [...later, ...this.#entries].find((each) => !this.isDone(each));
  }

  #draw() {
    for (const entry of this.#entries) {
      const isDone = entry.link.classList.toggle("done", this.isDone(entry));
      // Translators: A screen reader says this after the name of a lesson that was finished.
      entry.link.lastElementChild?.replaceChildren(isDone ? ` ${tr("(done)")}` : "");
    }
    const [next, button] = [this.next(), byId("go-on", HTMLAnchorElement)];
    button.hidden = !next;
    button.href = next?.link.href ?? "";
    button.textContent = next ? tr("Start: {lesson}", { lesson: next.title }) : "";
  }
}
