// Which round is on the table: the one in the address, one just made, or one that another tab moved.
/** @import {Puzzle} from "../../lib/puzzles.js" */
/** @import {Known, View} from "../../lib/types.js" */
/** @import {Attempt, Sent, Workings} from "../../store/formats.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Jobs} from "./jobs.js" */
/** @import {Table} from "./table.js" */
import { clock } from "../../lib/calendar.js";
import { isSamePuzzle, puzzleOf, resultIn } from "../../lib/puzzles.js";
import { Signal } from "../../lib/signal.js";
import { stampOf } from "../../store/attempts.js";
import { roundOf } from "../../store/formats.js";
import { moveOldRounds } from "../../store/legacy.js";
import { currentPlace, likelyPuzzle, pageOf, showAddress } from "./address.js";
import { explainBrokenLink } from "./display.js";
import { tellHost } from "./host.js";
import { offerOldRound } from "./resuming.js";

/** @typedef {{table: Table, jobs: Jobs, opening: Opening}} Game What most parts of the page need. */

const NOTHING_KNOWN = { round: null, spent: false };

export class Opening {
  /** @type {Signal<string>} An address has been opened, which had this fragment. */
  arrived = new Signal();
  /** The entry of the history that the table shows. */
  #place = "";
  /** @type {string[]} The notices that came with the address. */
  #notices = [];

  /** @param {Shell} shell @param {Table} table @param {Jobs} jobs */
  constructor(shell, table, jobs) {
    this.shell = shell;
    this.table = table;
    this.jobs = jobs;
  }

  /** Opens the page's address, and from then on follows the history and other tabs. */
  start() {
    const { shell, table, jobs } = this;
    const { attempts, results, preferences } = shell.store;
    for (const slot of moveOldRounds(shell.store)) {
      offerOldRound(shell, { table, jobs, opening: this }, slot);
    }
    // First in line, before any guess that was typed ahead.
    jobs.insist(() => this.#openAddress().catch(explainBrokenLink));
    const likely = likelyPuzzle(shell);
    const preferred = preferences[shell.page.name]?.read()?.rules;
    const attempt = likely && attempts.find(likely).attempt;
    table.foreshow(likely ?? { rules: preferred ?? shell.page.rules }, attempt);

    addEventListener("popstate", () =>
      jobs.insist(() => currentPlace() !== this.#place && this.#openAddress()),
    );
    addEventListener(
      "pageshow",
      (event) => event.persisted && jobs.insist(() => this.#openAddress()),
    );
    attempts.watch(() => table.catchUp());
    results.changed.listen(() => table.isBehind && table.overtaken.emit());
    table.overtaken.listen(() => jobs.insist(() => table.isBehind && this.#follow()));
  }

  /** Opens another address without leaving the page. @param {string} address */
  go(address) {
    history.pushState(null, "", this.shell.hrefOf(address));
    this.jobs.insist(() => this.#openAddress());
  }

  /** Puts a new round in play, for its puzzle. @param {View} view @param {Workings | null} workings */
  begin(view, workings = null) {
    const isNewEntry = !isSamePuzzle(view.round, this.table.view.round);
    this.#lay(view, workings, { isNewEntry });
    this.#settle();
  }

  /**
   * One call, unless the link was not the likely puzzle's or storage changed during it.
   * @param {string} query
   * @param {Puzzle | null} likely
   * @param {(puzzle: Puzzle) => {known: Known, attempt: Attempt | null}} find
   */
  async #open(query, likely, find) {
    const { engine, page, store } = this.shell;
    const rules = store.preferences[page.name]?.read()?.rules;
    let known = likely && find(likely).known;
    for (;;) {
      const opened = await engine.call("open", {
        page: page.name,
        query,
        now: clock(),
        rules,
        known,
      });
      const { round } = opened.view;
      const sent = known && isSamePuzzle(known, round) ? known : NOTHING_KNOWN;
      const found = find(round);
      if (stampOf(found.known) === stampOf(sent)) {
        if (opened.damaged && known && find(known).attempt) store.attempts.slot(known).refuse();
        return { ...opened, workings: opened.damaged ? null : found.attempt };
      }
      known = found.known;
    }
  }

  async #openAddress() {
    const { page, store, notices, status } = this.shell;
    const isArrival = history.state === null;
    const past = store.results.tally.results.get(resultIn(location.hash) ?? "");
    const isPast = past !== undefined && past.id !== store.attempts.find(past).known.round?.id;
    const find = (/** @type {Puzzle} */ puzzle) =>
      isPast && isSamePuzzle(puzzle, past)
        ? { known: { ...puzzleOf(past), round: roundOf(past), spent: true }, attempt: null }
        : store.attempts.find(puzzle);
    const [place, query] = [currentPlace(), location.search.slice(1)];
    // Some apps escape a link's "#".
    const fragment = location.hash || query.replace(/.*%23(?=moves)|.*/, "#");
    const opened = await this.#open(query, past ?? likelyPuzzle(this.shell), find);
    const { view } = opened;
    if (place !== currentPlace()) return; // Back was pressed meanwhile, and its job is next.
    if (pageOf(view) !== page.name) {
      // The link's own query goes along, with whatever there is to say about it.
      const address = query.includes("seed=") ? `${pageOf(view)}?${query}` : view.address;
      location.replace(this.shell.hrefOf(address) + location.hash);
      return new Promise(() => {}); // No job may run on a page that is leaving.
    }
    this.#lay(view, opened.workings, {
      address: opened.address,
      result: isPast && past.id === view.round.id ? past.id : "",
    });
    this.#settle();
    this.#notices = opened.notices;
    for (const text of opened.notices) notices.notify(text, text);
    if (opened.challenged && isArrival) {
      tellHost("open", view.round);
      const { claim } = view.round;
      if (this.table.isPlaying && claim) status.say(`${view.latest} Your friend took ${claim}.`);
    }
    this.arrived.emit(fragment);
  }

  /** Following stores nothing, so that what was erased in another tab stays erased. */
  async #follow() {
    const { table, shell } = this;
    const { round, link } = table.view;
    const find = (/** @type {Puzzle} */ puzzle) => shell.store.attempts.find(puzzle);
    const { view, workings } = await this.#open(link.slice(link.indexOf("?") + 1), round, find);
    const isHere = this.#place === currentPlace();
    table.lay(view, workings);
    if (isHere && !document.querySelector("dialog[open]")) this.#showAddress(view);
    shell.status.say(`Changed in another tab. ${view.latest}`);
  }

  /** @param {View} view @param {(Workings & {sent?: Sent[]}) | null} workings @param {Parameters<typeof showAddress>[2]} how */
  #lay(view, workings, how) {
    for (const text of this.#notices.splice(0)) this.shell.notices.withdraw(text);
    this.#showAddress(view, how);
    if (this.table.isLaid) scrollTo(0, 0);
    this.table.lay(view, workings, { isPast: Boolean(how?.result), sent: workings?.sent });
  }

  /** @param {View} view @param {Parameters<typeof showAddress>[2]} [how] */
  #showAddress(view, how) {
    showAddress(this.shell, view, how);
    this.#place = currentPlace();
  }

  #settle() {
    this.table.keep();
    this.shell.store.attempts.noteStartedHere(this.table.view.round);
  }
}
