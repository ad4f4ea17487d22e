// Which of the page's three views the address names. No address or history entry holds a code.
/** @import {Terms} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
import { Signal } from "../../lib/signal.js";
import { tr } from "../../lib/words.js";

/** @typedef {Pick<Terms, "variant" | "rules">} Game */
/**
 * A lobby has a `game` if the player has come from setting a code in it.
 * @typedef {{view: "lobby", game?: Game} | {view: "link", game: Game} | {view: "match"}} Place
 */

export class Address {
  /** @type {Signal<Place>} */
  changed = new Signal();
  /** @type {Place | null} */
  #place = null;
  #query = "";
  #shell;

  /** A link with `data-goes` changes the view without loading the page. @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    // A step to a fragment, as by the skip link, leaves the view as it is.
    addEventListener("popstate", () => location.search !== this.#query && this.follow());
    addEventListener("click", (event) => {
      const link = /** @type {Element} */ (event.target).closest("a[data-goes]");
      if (!(link instanceof HTMLAnchorElement)) return;
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.go(link.search.slice(1));
    });
  }

  /** @param {string} query */
  go(query) {
    history.pushState(null, "", this.#href(query));
    this.follow();
  }

  /** @param {string} query */
  replace(query) {
    history.replaceState(null, "", this.#href(query));
    this.follow();
  }

  /** Shows what the address names now. */
  follow() {
    const place = this.#read();
    // Back from a match that starts here must lead here, which the bare path would not.
    if (place.view === "lobby") history.replaceState(null, "", this.#href("new"));
    this.#query = location.search;
    this.#place = place;
    document.body.dataset.view = place.view;
    this.#shell.status.say("");
    this.changed.emit(place);
  }

  /** @param {string} query */
  #href(query) {
    return this.#shell.hrefOf(query ? `duel?${query}` : "duel");
  }

  /** @returns {Place} */
  #read() {
    const { catalog, notices, store } = this.#shell;
    const fields = new URLSearchParams(location.search);
    notices.withdraw("address");
    if (fields.has("set")) {
      const variant = /** @type {Game["variant"]} */ (fields.get("game") ?? "color");
      const known = Object.hasOwn(catalog.variants, variant) ? catalog.variants[variant] : null;
      const rules = fields.get("rules") ?? known?.usual_rules ?? "";
      if (known && Object.hasOwn(catalog.settings[variant], rules)) {
        return { view: "link", game: { variant, rules } };
      }
      notices.notify("address", tr("This link’s game cannot be read. Choose one here."));
    } else if (!fields.has("new") && store.match.read()) {
      return { view: "match" };
    }
    return { view: "lobby", game: this.#place?.view === "link" ? this.#place.game : undefined };
  }
}
