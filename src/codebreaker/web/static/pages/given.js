// What Python writes into a page, and the store that is opened with it.
/** @import {Catalog, Snapshot} from "../lib/types.js" */
/** @import {Runtime} from "../engine/python.js" */
/** @import {Warnings} from "../store/area.js" */
import { openStore } from "../store/store.js";
import { byId } from "../ui/dom.js";
import { readLanguage } from "../ui/language.js";

/** @typedef {{name: string, variant: Snapshot["variant"], rules: string}} Page */
/**
 * Only an export has a `runtime`, and only a game a `page`.
 * @typedef {{catalog: Catalog, root: string, public_url: string, runtime: Runtime | null,
 *   page: Page}} Given
 */

/** @param {string} id */
const read = (id) => JSON.parse(byId(id).textContent);

export function readGiven() {
  readLanguage();
  /** @type {Given} */
  const given = { ...read("given"), catalog: read("catalog") };
  /** Where an address such as `color?new` is. An export has a folder for each page. @param {string} address */
  const hrefOf = (address) =>
    given.root + (given.runtime ? address.replace(/^[a-z]+/, "$&/") : address);
  return { ...given, hrefOf };
}

/** A store that hears of other tabs' changes. @param {Catalog} catalog @param {Warnings} warnings */
export function followStore(catalog, warnings) {
  const store = openStore(window, catalog, warnings);
  addEventListener("storage", ({ key }) => store.local.announce(key));
  // A page that comes out of the back-forward cache has missed what happened meanwhile.
  addEventListener("pageshow", (event) => event.persisted && store.local.announce(null));
  return store;
}
