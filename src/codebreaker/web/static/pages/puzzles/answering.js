// What a player can do about a logic puzzle: answer it, take a hint, or give up.
/** @import {Calls} from "../../lib/types.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {NotesGrid} from "../../ui/board/notes.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Table} from "./table.js" */
import { EMPTY } from "../../lib/draft.js";
import { withFactOf } from "../../store/facts.js";
import { byId, onPress } from "../../ui/dom.js";
import { Facts } from "../facts.js";

/**
 * @param {Shell} shell
 * @param {{table: Table, board: Board, notes: NotesGrid, rows: History}} parts
 * @returns {() => void}
 */
export function setUpAnswering(shell, { table, board, notes, rows }) {
  const { engine, status } = shell;
  /** The calls that are on their way, so that a second press adds none. */
  const asking = new Set();
  let lastWrong = "";
  const given = () => ({ given: table.record.given ?? [], facts: table.record.facts ?? [] });
  const clues = () => {
    const { variant, rules, rows } = table.posed;
    return { variant, rules, rows, given: given().given, notes: notes.value };
  };
  const variant = () => board.variant;
  const facts = new Facts(shell, { variant, notes, rows, request: clues, another: hint });

  /**
   * Null if the puzzle has gone or ended meanwhile.
   * @template {keyof Calls} K
   * @param {K} name
   * @param {() => Calls[K][0]} request
   * @param {string} [key] what makes two presses the same one
   */
  async function ask(name, request, key = name) {
    if (!table.isPlaying || asking.has(key)) return null;
    const { posed } = table;
    const wanted = () => posed === table.posed && table.isPlaying;
    asking.add(key);
    try {
      return await engine.callPatiently(name, request(), wanted, (why) => status.say(why, "wait"));
    } catch (error) {
      shell.complain(error, "bad");
      return null;
    } finally {
      asking.delete(key);
    }
  }

  async function hint() {
    const told = await ask("hint/fact", clues);
    if (!told) return;
    if (told.fact) table.change({ ...withFactOf(told, given()), hints: table.record.hints + 1 });
    facts.tell(told, told.fact ? `Hint ${table.record.hints}` : "");
  }

  async function answer() {
    const { draft } = board;
    // At once, so that another answer can be typed while this one is on its way.
    if (!draft.includes(EMPTY)) board.spend();
    const marked = await ask("puzzle/answer", () => ({ ...table.written, draft }), draft);
    if (marked?.is_right) table.end("solved");
    if (marked?.is_right !== false) return;
    if (draft !== lastWrong) table.change({ slips: table.record.slips + 1 });
    lastWrong = draft;
    status.say(`Not this one: ${marked.text}.`, "bad");
    rows.mark(marked.rows);
  }

  async function giveUp() {
    const { posed } = table;
    const price = "You will see how to solve it, and it will not count as solved.";
    const isAgreed = await shell.ask("Show the answer?", price, "Show it");
    if (isAgreed && posed === table.posed) table.end("revealed");
  }

  for (const control of [byId("hint"), facts.previous, facts.more, facts.copy])
    board.returnFocusFrom(control);
  board.submitted.listen(answer);
  board.edited.listen(() => status.tone === "" && rows.mark([]));
  table.laid.listen(() => {
    lastWrong = "";
  });
  onPress("hint", () => facts.goOn());
  onPress("reveal", giveUp);
  return () => facts.list(table.isPlaying ? given().facts : []);
}
