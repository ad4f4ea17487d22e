// The facts that the coach has given: a reason read out a step at a time, a list, and the notes.
/** @import {CallOptions} from "../engine/engine.js" */
/** @import {Calls, Hint} from "../lib/types.js" */
/** @import {Fact, Given} from "../store/facts.js" */
/** @import {Board} from "../ui/board/board.js" */
/** @import {History} from "../ui/board/history.js" */
/** @import {NotesGrid} from "../ui/board/notes.js" */
/** @import {Shell} from "./shell.js" */
import { withPegs } from "../ui/board/peg.js";
import { button, byId, make } from "../ui/dom.js";
import { reasonItem } from "../ui/reason.js";

const COPIED = "Added to notes.";
const WRONG = "A note goes against a fact.";

export class Facts {
  /** @type {Fact[]} */
  #listed = [];
  #cue = make("span");
  #caution = make("span", {}, " Check your notes.");
  #asked = "";
  #parts;

  /**
   * @param {Shell} shell
   * @param {{board: Board, notes: NotesGrid, rows: History, request: () => Calls["hint/notes"][0],
   *   given: () => Given, keep: (changes: Partial<Given>) => void, another: () => void}} parts
   */
  constructor(shell, parts) {
    this.shell = shell;
    this.#parts = parts;
    this.more = button("", () => this.goOn());
    this.previous = button("Previous", () => this.#read(this.#unread + 1));
    this.copy = button("Add to notes", () => this.#copy());
    const controls = [this.previous, this.copy, this.more];
    byId("coaching").append(
      make("p", { class: "cue", "data-repeats": "" }, this.#cue, ...controls),
    );
    byId("copy-facts").addEventListener("click", () => this.#copy());
    for (const control of controls) parts.board.returnFocusFrom(control);
    parts.notes.edited.listen(() => this.#checkNotes(true));
  }

  get #unread() {
    return this.#parts.given().unread ?? 0;
  }

  /** Says a hint that has just been stored, or the first part of its reason. @param {Hint} hint @param {string} cue */
  tell(hint, cue) {
    if (hint.steps.length > 1) return this.#read(hint.steps.length - 1);
    this.#cue.textContent = cue;
    this.#say(hint.text, hint.rows);
    this.#offer(hint.fact !== null);
    this.#checkNotes();
  }

  /** The next part of the latest reason, if it has one. */
  goOn(otherwise = this.#parts.another) {
    if (this.#unread > 0) this.#read(this.#unread - 1);
    else otherwise();
  }

  /** Says the part of the latest reason that leaves so many `unread`. @param {number} unread */
  #read(unread) {
    this.#parts.keep({ unread });
    const fact = this.#parts.given().facts.at(-1);
    const part = fact?.steps.at(-1 - unread);
    if (!fact || !part) return;
    this.#say(part.text, unread ? part.rows : fact.rows, part.supposing);
    this.#cue.textContent = `Part ${fact.steps.length - unread} of ${fact.steps.length}`;
    this.#offer(true, unread > 0 && unread < fact.steps.length - 1);
    this.#checkNotes();
  }

  /**
   * What follows from a supposition may be false, so it is never shown without it.
   * @param {string} text
   * @param {number[]} rows
   * @param {string | null} supposing
   */
  #say(text, rows, supposing = null) {
    const lead = supposing ? [make("i", { class: "supposing" }, `What if ${supposing}? `)] : [];
    this.shell.status.say(text, "coach", [...lead, ...withPegs(this.#parts.board.variant, text)]);
    this.#parts.rows.mark(rows);
  }

  /** Beside a hint, which stays. @param {string} text */
  #remark(text) {
    if (this.#cue.textContent !== text) this.shell.status.add(` ${text}`);
    this.#cue.textContent = text;
  }

  /** @param {boolean} isFact */
  #offer(isFact, hasPrevious = false) {
    this.more.textContent = this.#unread ? "Next part" : "Another fact";
    this.more.hidden = !isFact;
    const hadFocus = document.activeElement === this.previous;
    this.previous.hidden = !hasPrevious;
    if (hadFocus && this.previous.hidden) this.more.focus();
    this.copy.hidden = !isFact || this.#unread > 0;
  }

  /** Draws the list, leaving open the reasons that are. */
  list() {
    const { facts } = this.#parts.given();
    const isSame = (/** @type {Fact} */ fact, /** @type {number} */ index) =>
      fact.fact === facts[index]?.fact;
    if (!this.#listed.every(isSame)) this.#listed = [];
    if (!this.#listed.length) byId("facts").replaceChildren();
    for (const fact of facts.slice(this.#listed.length)) {
      const mark = () => this.#parts.rows.mark(fact.rows);
      byId("facts").append(reasonItem(this.#parts.board.variant, fact, mark));
    }
    this.#listed = facts;
    byId("proven").hidden = byId("open-facts").hidden = !facts.length;
    this.#checkNotes();
  }

  /** The notes beside the facts, unless either changes meanwhile. @param {CallOptions} [options] */
  #compare(options) {
    const [{ engine, complain }, request] = [this.shell, this.#parts.request()];
    const asked = JSON.stringify(request);
    this.#asked = asked;
    return engine
      .callWhile(() => asked === this.#asked, "hint/notes", request, options)
      .catch(complain);
  }

  async #copy() {
    const [{ status }, checked] = [this.shell, await this.#compare()];
    if (!checked) return;
    this.#parts.notes.replace(checked.mended);
    if (status.tone === "coach") this.#remark(COPIED);
    else status.say(COPIED, "toast");
  }

  /** Marks what is wrong, and says so for as long as it is. */
  async #checkNotes(isEdit = false) {
    const [{ status }, { notes, given }] = [this.shell, this.#parts];
    this.#asked = "";
    if (!given().given.length) return void notes.flag();
    const checked = await this.#compare({ waiting() {} });
    if (!checked) return;
    const isWrong = notes.flag(checked.wrong, checked.present);
    if (!isWrong) this.#caution.remove();
    if (!isWrong && status.text === WRONG) status.say("");
    if (isWrong && isEdit) status.say(WRONG, "bad");
    else if (isWrong && status.tone === "coach" && !this.#unread) status.append(this.#caution);
  }
}
