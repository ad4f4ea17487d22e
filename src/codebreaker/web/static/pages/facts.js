// The facts that the coach has given: a reason read out a step at a time, a list, and the notes.
/** @import {CallOptions} from "../engine/engine.js" */
/** @import {Hint} from "../lib/types.js" */
/** @import {Given} from "../store/facts.js" */
/** @import {NotesGrid} from "../ui/board/notes.js" */
/** @import {ListParts} from "./fact-list.js" */
/** @import {Shell} from "./shell.js" */
import { gap, tr } from "../lib/words.js";
import { withoutPegs, withPegs } from "../ui/board/peg.js";
import { button, byId, make } from "../ui/dom.js";
import { FactList } from "./fact-list.js";

export class Facts {
  #cue = make("span");
  #caution = make("span", {}, gap(), tr("Check your notes."));
  /** The complaint about the notes, which is known by its element for as long as it is shown. */
  #complaint = make("span", {}, tr("A note goes against a fact."));
  #copied = make("span", {}, tr("Added to notes."));
  #list;
  #asked = "";
  #parts;

  /**
   * @param {Shell} shell
   * @param {ListParts & {notes: NotesGrid, keep: (changes: Partial<Given>) => void,
   *   another: () => void}} parts
   */
  constructor(shell, parts) {
    this.shell = shell;
    this.#parts = parts;
    this.#list = new FactList(shell, parts);
    this.more = button("", () => this.goOn());
    // Translators: A button that goes back to the previous part of a reason.
    this.previous = button(tr("Previous"), () => this.#read(this.#unread + 1));
    this.copy = button(tr("Add to notes"), () => this.#copy());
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

  /** What to store, now that a hint has arrived. @param {Hint} hint */
  add(hint) {
    return this.#list.add(hint);
  }

  /** Says a hint that has just been stored, or the first part of its reason. @param {Hint} hint @param {string} cue */
  tell(hint, cue) {
    if (hint.steps.length > 1) return void this.#read(hint.steps.length - 1);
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

  /** Says the part of the latest reason that leaves so many unread. @param {number} wanted */
  async #read(wanted) {
    const standing = () => `${this.#parts.given().given} ${this.#unread}`;
    const before = standing();
    const fact = (await this.#list.hints()).at(-1);
    if (before !== standing()) return;
    // A reason that an earlier version began may have fewer parts now.
    const parts = fact?.steps.length ?? 1;
    const unread = Math.min(wanted, parts - 1);
    this.#parts.keep({ unread });
    const part = fact?.steps.at(-1 - unread);
    if (!fact || !part) return;
    this.#say(part.text, unread ? part.rows : fact.rows, part.supposing);
    // Translators: A long reason is read one part at a time.
    const cue = tr("Part {part} of {parts}", { part: parts - unread, parts });
    this.#cue.textContent = parts > 1 ? cue : "";
    this.#offer(true, unread > 0 && unread < parts - 1);
    this.#checkNotes();
  }

  /**
   * What follows from a supposition may be false, so it is never shown without it.
   * @param {string} text
   * @param {number[]} rows
   * @param {string | null} supposing
   */
  #say(text, rows, supposing = null) {
    const { variant } = this.#parts.board;
    const lead = supposing
      ? [make("i", { class: "supposing" }, ...withPegs(variant, supposing), " ")]
      : [];
    this.shell.status.say(withoutPegs(text), "coach", [...lead, ...withPegs(variant, text)]);
    this.#parts.rows.mark(rows);
  }

  /** @param {boolean} isFact */
  #offer(isFact, hasPrevious = false) {
    this.more.textContent = this.#unread ? tr("Next part") : tr("Another fact");
    this.more.hidden = !isFact;
    const hadFocus = document.activeElement === this.previous;
    this.previous.hidden = !hasPrevious;
    if (hadFocus && this.previous.hidden) this.more.focus();
    this.copy.hidden = !isFact || this.#unread > 0;
  }

  list() {
    this.#list.draw();
    this.#checkNotes();
    const { dataset } = document.documentElement;
    if (!("reworded" in dataset)) return;
    // The language has just changed, perhaps because the latest hint was not understood.
    delete dataset.reworded;
    const latest = this.#parts.given().asked?.at(-1);
    if (latest && latest.rows === this.#parts.request().rows.length) this.#read(this.#unread);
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
    const copied = this.#copied.textContent;
    if (status.tone !== "coach") return status.say(copied, "toast");
    // The hint stays, so this goes beside it, and is spoken once.
    if (!this.#copied.isConnected) status.add(` ${copied}`);
    this.#cue.replaceChildren(this.#copied);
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
    if (!isWrong && this.#complaint.isConnected) status.say("");
    if (isWrong && isEdit) status.say(this.#complaint.textContent, "bad", [this.#complaint]);
    else if (isWrong && status.tone === "coach" && !this.#unread) status.append(this.#caution);
  }
}
