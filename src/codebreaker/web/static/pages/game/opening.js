// Which puzzle is on the board. A tab remembers only that, and the address bar is where.
/** @import {Puzzle} from "../../lib/puzzles.js" */
/** @import {LinkRead} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Game} from "./game.js" */

import { today } from "../../lib/calendar.js";
import {
  dailyOf,
  isSamePuzzle,
  linkOf,
  pageOf,
  puzzleOf,
  randomSeed,
  resultFragment,
  resultIn,
} from "../../lib/puzzles.js";
import { Signal } from "../../lib/signal.js";
import { tr } from "../../lib/words.js";
import { readPlainLink } from "../../rules/link.js";
import { isUnfinished } from "../../store/attempts.js";
import { takeWaitingGuesses } from "../../store/legacy.js";
import { showBoardStatus } from "../../ui/busy.js";
import { onEachMinute } from "../../ui/minutes.js";
import { explainBrokenLink } from "./display.js";

/** `isArrival` unless this tab has had the address open before. @typedef {{link: LinkRead, isArrival: boolean, secret: string}} Opened */
/** @typedef {{game: Game, opening: Opening}} Parts What most parts of the page need. */

/** Text that is equal for two entries of the history if they show the same thing. */
const currentPlace = () => JSON.stringify([location.href, history.state]);

export class Opening {
  /** @type {Signal<Opened>} */
  opened = new Signal();
  /** The entry of the history that is on the board, or on its way there. */
  #place = "";
  #shell;
  #game;

  /** @param {Shell} shell @param {Game} game */
  constructor(shell, game) {
    this.#shell = shell;
    this.#game = game;
  }

  /** Opens the page's address, and from then on follows the history. */
  start() {
    addEventListener("popstate", () => currentPlace() !== this.#place && this.#open());
    addEventListener("pageshow", (event) => event.persisted && this.#open());
    // The bare path is always today's daily, so a game that midnight overtakes needs its own address.
    const pin = () => {
      const isOvertaken = this.#game.isOpen && this.#game.view.day !== today() && !location.search;
      if (isOvertaken && isUnfinished(this.#game.view)) this.#writeAddress("");
    };
    onEachMinute(pin);
    this.#game.moved.listen(pin);
    return this.#open();
  }

  /** The rules of the next new code. */
  get nextRules() {
    const { catalog, page, store } = this.#shell;
    const usual = catalog.variants[page.variant].usual_rules;
    return store.preferences[page.name]?.read()?.rules ?? usual;
  }

  /** @returns {Puzzle} */
  newPuzzle() {
    const { catalog, page } = this.#shell;
    return { variant: page.variant, rules: this.nextRules, seed: randomSeed(catalog) };
  }

  /** Puts a puzzle's round on the board. @param {Puzzle} puzzle @param {string} [result] The id of a past one to show. */
  show(puzzle, result) {
    const isHere = !result && this.#game.isOpen && isSamePuzzle(puzzle, this.#game.view.round);
    const href = this.#shell.hrefOf(linkOf(puzzle, {}, this.#shell.page.name));
    history[isHere ? "replaceState" : "pushState"](
      puzzleOf(puzzle),
      "",
      href + resultFragment(result),
    );
    scrollTo(0, 0);
    this.#open();
  }

  /** What an address with no link means: the game in progress, or else a new one. */
  #implied() {
    const { catalog, page, store } = this.#shell;
    if (page.name === "daily") return dailyOf(catalog, today());
    const isNew = new URLSearchParams(location.search).has("new");
    return (!isNew && store.attempts.inProgress(page.variant)) || this.newPuzzle();
  }

  async #open() {
    const [{ catalog, engine, hrefOf, page, store }, game] = [this.#shell, this.#game];
    const [place, query, isArrival] = [currentPlace(), location.search.slice(1), !history.state];
    const isWanted = () => place === currentPlace() && !game.isOpen;
    const address = { variant: page.variant, query };
    this.#place = place;
    game.close();
    showBoardStatus("loading");
    // A page that was opened from a disk cannot work, and the call says so.
    let link = location.host ? readPlainLink(catalog, address, history.state?.seed) : null;
    if (!link) this.#shell.status.say(tr("Loading the puzzle…"));
    link ??= await engine.callWhile(isWanted, "link", address).catch(explainBrokenLink);
    if (!link) return;
    const puzzle = link.puzzle ?? this.#implied();
    const home = pageOf(catalog, puzzle);
    if (home !== page.name) return location.replace(hrefOf(`${home}?${query}`) + location.hash);
    const secret = await game.findSecret(puzzle);
    if (!isWanted()) return;

    const result = store.results.read(resultIn(location.hash) ?? "");
    const isPast =
      result && isSamePuzzle(result, puzzle) && result.id !== store.attempts.find(puzzle).round.id;
    const waiting = isPast ? [] : takeWaitingGuesses(store, puzzle, location.href);
    game.open(puzzle, secret, isPast ? result : undefined);
    const { draft } = game.record.value ?? {};
    for (const { code, now } of waiting) game.guess(code, now);
    if (waiting.length && draft) game.record.annotate({ draft });
    this.opened.emit({ link, isArrival, secret });
    const isFriends = /[&;](claim|against|lost|hinted)=|(#|%23)by/.test(location.href);
    // A friend's link stays whole, since a chat app's own browser may yet pass it on to the real one.
    if (isFriends) this.#keepAddress(location.href);
    else this.#writeAddress(resultFragment(isPast ? result.id : ""));
  }

  /** Today's daily keeps the bare path, so that a bookmark opens each day's. @param {string} fragment */
  #writeAddress(fragment) {
    const [{ hrefOf, page }, { round, day }] = [this.#shell, this.#game.view];
    const address = day === today() && !fragment ? "daily" : linkOf(round, {}, page.name);
    this.#keepAddress(hrefOf(address) + fragment);
  }

  /** @param {string} href */
  #keepAddress(href) {
    history.replaceState(puzzleOf(this.#game.view.round), "", href);
    this.#place = currentPlace();
  }
}
