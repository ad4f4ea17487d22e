// Setting a code for a link: the search for its seed, a call at a time, and passing the link on.
/** @import {Board} from "../../ui/board/board.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Game} from "./address.js" */
import { isLoopback } from "../../lib/hosts.js";
import { covered } from "../../ui/board/peg.js";
import { byId, onPress, showText } from "../../ui/dom.js";
import { setUpQr } from "../../ui/qr.js";

const QUICK_MS = 150;
const PROMPT = "Choose a code for a friend to crack. You will get a link to send.";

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
    board.submitted.listen(() => this.#hide());
    byId("share-sheet").hidden = !navigator.share;
    byId("made-local").hidden = !isLoopback(shell.publicUrl);
    this.#link.addEventListener("focus", () => this.#link.select());
    onPress("copy-link", () => this.#copy());
    onPress("share-sheet", () => this.#handToDevice());
    for (const id of ["cancel", "set-another"]) onPress(id, () => this.#ask());
  }

  /** A link that was made at this entry of the history is shown again. @param {Game} game */
  open(game) {
    const { catalog } = this.#shell;
    this.#game = game;
    this.#board.setUp(catalog.variants[game.variant], catalog.rules[game.rules]);
    this.#rows.show(this.#board.variant, [], false);
    this.#rows.showRest(this.#board.variant, []);
    document.title = "Set a code · Codebreaker";
    showText("name", "Set a code");
    showText("link-settings", catalog.settings[game.variant][game.rules]);
    showText("prompt", PROMPT);
    showText("submit", "Make the link");
    byId("secret").replaceChildren(covered(this.#board.size.positions));
    byId("table").classList.remove("watched");
    if (history.state?.link) this.#offer(game, history.state);
    else this.#ask();
  }

  close() {
    if (this.#game) this.#board.fill("");
    this.#game = this.#search = null;
  }

  /** @param {"setting" | "searching" | "made"} stage */
  #show(stage) {
    Object.assign(byId("table").dataset, { stage, status: "playing" });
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
    this.#shell.status.add(PROMPT);
  }

  async #hide() {
    const [game, { engine, status, store, complain }] = [this.#game, this.#shell];
    if (!game || this.#search) return;
    const [search, request] = [{}, { ...game, code: this.#board.draft }];
    const [wanted, progress] = [
      () => search === this.#search,
      byId("progress", HTMLProgressElement),
    ];
    const waiting = (/** @type {string} */ why) => status.say(why, "wait");
    this.#search = search;
    progress.value = 0;
    // Most searches end at once, and so show no progress.
    const timer = setTimeout(() => wanted() && this.#show("searching"), QUICK_MS);
    try {
      for (let calls = 1; ; calls += 1) {
        const hidden = await engine.callPatiently("duel/hide", request, wanted, waiting);
        if (!hidden) return;
        const { seed, link, chance } = hidden;
        if (seed && link) {
          store.attempts.noteMade({ ...game, seed });
          history.replaceState({ seed, link }, "");
          return this.#offer(game, { seed, link });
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

  /** The code goes from the page, which may now be shown to the friend. @param {Game} game @param {{seed: string, link: string}} made */
  #offer({ variant, rules }, { seed, link }) {
    const { catalog, publicUrl } = this.#shell;
    const settings = catalog.settings[variant][rules];
    this.#board.fill("");
    this.#link.value = new URL(link, publicUrl).href;
    showText("made-recipe", `${catalog.variants[variant].title}, ${settings}, seed ${seed}`);
    this.#show("made");
    this.#drawQr();
  }

  async #copy() {
    const { status } = this.#shell;
    try {
      await navigator.clipboard.writeText(this.#link.value);
      status.say("Copied the link.", "toast");
    } catch {
      this.#link.focus();
      status.say("This browser would not copy it. The link is selected for you to copy.", "toast");
    }
  }

  async #handToDevice() {
    try {
      await navigator.share({
        text: "I set a code for you. Can you crack it?",
        url: this.#link.value,
      });
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return;
      this.#shell.status.say("Sharing did not work here. Copy the link instead.", "toast");
    }
  }
}
