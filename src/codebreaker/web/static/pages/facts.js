// The facts that the coach has given: a reason read out a step at a time, a list, and the notes.
/** @import {Calls, Hint, Variant} from "../lib/types.js" */
/** @import {Fact} from "../store/facts.js" */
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
  /** @type {{hint: Hint, index: number} | null} The reason that is being read out. */
  #reading = null;
  #cue = make("span");
  #asked = "";
  #parts;

  /**
   * @param {Shell} shell
   * @param {{variant: () => Variant, notes: NotesGrid, rows: History,
   *   request: () => Calls["hint/notes"][0], another: () => void}} parts
   */
  constructor(shell, parts) {
    this.shell = shell;
    this.#parts = parts;
    this.more = button("", () => this.goOn());
    this.previous = button("Previous", () => this.#read(-1));
    this.copy = button("Add to notes", () => this.#copy());
    const cue = make(
      "p",
      { class: "cue", "data-repeats": "" },
      this.#cue,
      this.previous,
      this.copy,
      this.more,
    );
    byId("coaching").append(cue);
    byId("copy-facts").addEventListener("click", () => this.#copy());
    parts.notes.edited.listen(() => this.#checkNotes(true));
  }

  get #stepsLeft() {
    return this.#reading ? this.#reading.hint.steps.length - 1 - this.#reading.index : 0;
  }

  /** Says a hint, or the first step of its reason. @param {Hint} hint @param {string} cue */
  tell(hint, cue) {
    this.#reading = hint.steps.length > 1 ? { hint, index: 0 } : null;
    this.#cue.textContent = cue;
    if (this.#reading) return this.#read(0);
    this.#say(hint.text, hint.rows);
    this.#offer(hint.fact !== null);
  }

  /** The next part of the reason that is on show, or else another fact. */
  goOn() {
    if (this.#stepsLeft) this.#read(1);
    else this.#parts.another();
  }

  /** @param {number} by */
  #read(by) {
    if (!this.#reading) return;
    const [{ hint }, index] = [this.#reading, this.#reading.index + by];
    this.#reading.index = index;
    const { text, rows, supposing } = hint.steps[index];
    // The last step brings what the hint says after its steps.
    if (this.#stepsLeft) this.#say(text, rows, supposing);
    else this.#say(hint.text.slice(hint.text.lastIndexOf(text)), hint.rows);
    this.#cue.textContent = `Part ${index + 1} of ${hint.steps.length}`;
    this.#offer(true);
  }

  /**
   * What follows from a supposition may be false, so it is never shown without it.
   * @param {string} text
   * @param {number[]} rows
   * @param {string | null} supposing
   */
  #say(text, rows, supposing = null) {
    const lead = supposing ? [make("i", { class: "supposing" }, `What if ${supposing}? `)] : [];
    this.shell.status.say(text, "coach", [...lead, ...withPegs(this.#parts.variant(), text)]);
    this.#parts.rows.mark(rows);
  }

  /** Beside a hint, which stays. @param {string} text */
  #remark(text) {
    if (this.#cue.textContent !== text) this.shell.status.add(` ${text}`);
    this.#cue.textContent = text;
  }

  /** @param {boolean} isFact */
  #offer(isFact) {
    this.more.textContent = this.#stepsLeft ? "Next part" : "Another fact";
    this.more.hidden = !isFact;
    const hadFocus = document.activeElement === this.previous;
    this.previous.hidden = !(this.#reading?.index && this.#stepsLeft);
    if (hadFocus && this.previous.hidden) this.more.focus();
    this.copy.hidden = !isFact || this.#stepsLeft > 0;
  }

  /** Draws the list, leaving open the reasons that are. @param {Fact[]} facts */
  list(facts) {
    const isSame = (/** @type {Fact} */ fact, /** @type {number} */ index) =>
      fact.fact === facts[index]?.fact;
    if (!this.#listed.every(isSame)) [this.#listed, this.#reading] = [[], null];
    if (!this.#listed.length) byId("facts").replaceChildren();
    for (const fact of facts.slice(this.#listed.length)) {
      const mark = () => this.#parts.rows.mark(fact.rows);
      byId("facts").append(reasonItem(this.#parts.variant(), fact, mark));
    }
    this.#listed = facts;
    byId("proven").hidden = byId("open-facts").hidden = !facts.length;
    this.#checkNotes();
  }

  async #copy() {
    const { shell } = this;
    const request = this.#parts.request();
    try {
      const { mended } = await shell.engine.call("hint/notes", request);
      if (JSON.stringify(request) !== JSON.stringify(this.#parts.request())) return;
      this.#parts.notes.replace(mended);
      if (shell.status.tone === "coach") this.#remark(COPIED);
      else shell.status.say(COPIED, "toast");
    } catch (error) {
      shell.complain(error, "toast");
    }
  }

  /** Marks what is wrong. A hint says so itself, so only an edit is answered in words. */
  async #checkNotes(isEdit = false) {
    const [{ engine, status }, { notes }] = [this.shell, this.#parts];
    const request = this.#parts.request();
    const asked = JSON.stringify(request);
    this.#asked = asked;
    if (!request.given?.length) return void notes.flag();
    const wanted = () => asked === this.#asked;
    const checked = await engine.callPatiently("hint/notes", request, wanted, () => {});
    if (!checked) return;
    const isWrong = notes.flag(checked.wrong, checked.present);
    if (isWrong && isEdit) status.say(WRONG, "bad");
    else if (!isWrong && status.text === WRONG) status.say("");
  }
}
