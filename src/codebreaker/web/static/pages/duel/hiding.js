// Setting a code for a link: the search for its seed, a call at a time, and passing the link on.
/** @import {Board} from "../../ui/board/board.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Game} from "./address.js" */
import { SET_THE_CODE } from "../../lib/scores.js";
import { titleOf, tr } from "../../lib/words.js";
import { covered } from "../../ui/board/peg.js";
import { showBoardStatus } from "../../ui/busy.js";
import { byId, onPress, showText } from "../../ui/dom.js";
import { copy, share } from "../../ui/passing-on.js";
import { setUpQr } from "../../ui/qr.js";
import { ownLink } from "../links.js";
import { setUpOwnName } from "../own-name.js";

const QUICK_MS = 150;
const invitation = () => tr("I set a code for you. Can you crack it?");
const instruction = () => tr("Choose a code for a friend to crack. You will get a link to send.");

export class Hiding {
  /** @type {Game | null} */
  #game = null;
  /** @type {object | null} Stands for the search that is under way. */
  #search = null;
  #link = byId("link", HTMLInputElement);
  #shell;
  #board;
  #rows;
  #drawQr;

  /** @param {Shell} shell @param {Board} board @param {History} rows */
  constructor(shell, board, rows) {
    this.#shell = shell;
    this.#board = board;
    this.#rows = rows;
    this.#drawQr = setUpQr(shell, this.#link);
    setUpOwnName(shell.store);
    shell.store.friends.changed.listen(() => this.#drawLink());
    board.submitted.listen(() => this.#hide());
    byId("share-sheet").hidden = !navigator.share;
    this.#link.addEventListener("focus", () => this.#link.select());
    onPress("copy-link", () => copy(shell.status, this.#link));
    onPress("share-sheet", () =>
      share(shell.status, { text: invitation(), url: this.#link.value }),
    );
    for (const id of ["cancel", "set-another"]) onPress(id, () => this.#ask());
  }

  /** A link that was made at this entry of the history is shown again. @param {Game} game */
  open(game) {
    const { catalog } = this.#shell;
    this.#game = game;
    this.#board.setUp(catalog.variants[game.variant], catalog.rules[game.rules]);
    this.#rows.show(this.#board.variant, [], false, this.#board.variant.max_guesses);
    document.title = titleOf(tr("Set a code"));
    showText("name", tr("Set a code"));
    showText("link-settings", catalog.settings[game.variant][game.rules]);
    showText("prompt", instruction());
    showText("submit", tr("Make the link"));
    byId("secret").replaceChildren(covered(this.#board.size.positions));
    byId("table").classList.remove("watched");
    if (history.state?.seed) this.#offer(game, history.state.seed);
    else this.#ask();
  }

  close() {
    if (this.#game) this.#board.fill("");
    this.#game = this.#search = null;
  }

  /** @param {"setting" | "searching" | "made"} stage */
  #show(stage) {
    showBoardStatus("playing");
    byId("table").dataset.stage = stage;
    byId("table").classList.toggle("over", stage !== "setting");
    byId("controls").hidden = stage !== "setting";
    byId("searching").hidden = stage !== "searching";
    byId("made").hidden = stage !== "made";
    this.#shell.status.say("");
    if (stage === "setting") this.#board.focus();
    else byId(`${stage}-title`).focus();
  }

  #ask() {
    this.#search = null;
    history.replaceState(null, "");
    this.#show("setting");
    this.#shell.status.add(instruction());
  }

  async #hide() {
    const [game, { engine, store, complain }] = [this.#game, this.#shell];
    if (!game || this.#search) return;
    const [search, request] = [{}, { ...game, code: this.#board.draft }];
    const [wanted, progress] = [
      () => search === this.#search,
      byId("progress", HTMLProgressElement),
    ];
    this.#search = search;
    progress.value = 0;
    // Most searches end at once, and so show no progress.
    const timer = setTimeout(() => wanted() && this.#show("searching"), QUICK_MS);
    try {
      for (let calls = 1; ; calls += 1) {
        const hidden = await engine.callWhile(wanted, "duel/hide", request);
        if (!hidden) return;
        const { seed, chance } = hidden;
        if (seed) {
          store.attempts.noteMade({ ...game, seed });
          history.replaceState({ seed }, "");
          return this.#offer(game, seed);
        }
        progress.value = 1 - (1 - chance) ** calls; // The share of searches that are over by now.
      }
    } catch (error) {
      if (byId("controls").hidden) this.#show("setting");
      complain(error, "bad");
    } finally {
      clearTimeout(timer);
      if (wanted()) this.#search = null;
    }
  }

  /** The code goes from the page, which may now be shown to the friend. @param {Game} game @param {string} seed */
  #offer({ variant, rules }, seed) {
    const { catalog } = this.#shell;
    const settings = catalog.settings[variant][rules];
    this.#board.fill("");
    const game = catalog.variants[variant].title;
    // Translators: {game} is a game's title, and {settings} its rules, such as "4 positions · 6 colors".
    showText("made-recipe", tr("{game}, {settings}, seed {seed}", { game, settings, seed }));
    this.#show("made");
    this.#drawLink();
  }

  #drawLink() {
    const seed = history.state?.seed;
    if (!this.#game || !seed) return;
    const path = ownLink(this.#shell, { ...this.#game, seed }, SET_THE_CODE);
    this.#link.value = this.#shell.linkTo(path);
    this.#drawQr();
  }
}
