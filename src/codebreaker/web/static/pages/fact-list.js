// The list of the facts that the coach has given. Python words it from their ids.
/** @import {Calls, Hint} from "../lib/types.js" */
/** @import {Given} from "../store/facts.js" */
/** @import {Board} from "../ui/board/board.js" */
/** @import {History} from "../ui/board/history.js" */
/** @import {Shell} from "./shell.js" */
import { withFactOf } from "../store/facts.js";
import { byId } from "../ui/dom.js";
import { reasonItem } from "../ui/reason.js";

/** @typedef {{board: Board, rows: History, request: () => Calls["hint/notes"][0], given: () => Given}} ListParts */

export class FactList {
  /** The reply to a `request`, which is kept so that a reload is the only time to ask. */
  #told = { request: "", hints: Promise.resolve(/** @type {Hint[]} */ ([])) };
  /** @type {Hint[]} */
  #drawn = [];
  #shell;
  #parts;

  /** @param {Shell} shell @param {ListParts} parts */
  constructor(shell, parts) {
    this.#shell = shell;
    this.#parts = parts;
  }

  /** The rows since the last fact are left out, as no reason reads them. @param {Given} given */
  #request({ given, asked = [] }) {
    const { variant, rules, rows } = this.#parts.request();
    return { variant, rules, rows: rows.slice(0, asked.at(-1)?.rows), given, asked };
  }

  /** Those that gave the facts, in order. @returns {Promise<Hint[]>} */
  hints() {
    const [{ engine, complain }, given] = [this.#shell, this.#parts.given()];
    if (!given.given.length) return Promise.resolve([]);
    const request = this.#request(given);
    if (JSON.stringify(request) !== this.#told.request) {
      const reply = engine.call("hint/list", request).catch(complain);
      this.#told = { request: JSON.stringify(request), hints: reply.then((it) => it?.hints ?? []) };
    }
    return this.#told.hints;
  }

  /** What to store, now that a hint has arrived. @param {Hint} hint */
  add(hint) {
    const given = withFactOf(hint, this.#parts.given(), this.#parts.request().rows.length);
    if (hint.fact) {
      const hints = this.hints().then((earlier) => [...earlier, hint]);
      this.#told = { request: JSON.stringify(this.#request(given)), hints };
    }
    return given;
  }

  /** It leaves open the reasons that are. */
  async draw() {
    const { board, rows, given } = this.#parts;
    const ids = `${given().given}`;
    byId("proven").hidden = byId("open-facts").hidden = !ids;
    const hints = await this.hints();
    if (ids !== `${given().given}`) return;
    if (!this.#drawn.every((hint, index) => hint.text === hints[index]?.text)) this.#drawn = [];
    if (!this.#drawn.length) byId("facts").replaceChildren();
    for (const hint of hints.slice(this.#drawn.length)) {
      byId("facts").append(reasonItem(board.variant, hint, () => rows.mark(hint.rows)));
    }
    this.#drawn = hints;
  }
}
