// The warning that a draft cannot be the code.
/** @import {Board} from "../../ui/board/board.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Game} from "./game.js" */
import { EMPTY } from "../../lib/draft.js";
import { together, tr } from "../../lib/words.js";
import { clueOf } from "../../rules/clue.js";
import { faultOf } from "../../rules/game.js";
import { describeClue } from "../../ui/board/peg.js";
import { isBusy } from "../../ui/busy.js";
import { byId } from "../../ui/dom.js";

/** Milliseconds. A row that is typed over the last one is not judged at every peg. */
const PAUSE = 500;
/** Milliseconds. A warning that has been up for less has not been seen. */
const GLANCE = 400;

/**
 * @param {Shell} shell
 * @param {{game: Game, board: Board, rows: History}} parts
 * @returns {(code: string) => string | null} Why a guess takes a second Submit, if it outran the warning.
 */
export function setUpWarning({ engine, status, complain }, { game, board, rows }) {
  let [timer, shownAt] = [0, Number.POSITIVE_INFINITY];
  const isOn = () => game.isPlaying && Boolean(game.record.value?.hints?.checking);

  /** The page can judge a whole code by itself. @param {string} code */
  function judge(code) {
    const would = game.view.rows.map(({ guess }) => clueOf(code, guess));
    const index = game.view.rows.findIndex(({ clue }, at) => `${clue}` !== `${would[at]}`);
    if (index < 0)
      return { text: tr("This could be the code: it fits every clue so far."), rows: [] };
    const [row, clue] = [index + 1, describeClue(would[index], board.variant)];
    // Translators: {clue} is such as "1 exact, 0 misplaced" or "1 bull, 2 cows".
    const text = tr("This cannot be the code: row {row} would have scored {clue}.", { row, clue });
    return { text, rows: [row] };
  }

  /** @param {string} draft */
  async function check(draft) {
    const { view } = game;
    const isIdle = () => !isBusy(byId("hint")) && !["bad", "coach"].includes(status.tone);
    const wanted = () => isOn() && view === game.view && draft === board.draft && isIdle();
    if (!wanted()) return;
    const request = {
      variant: view.variant.look,
      rules: view.round.rules,
      rows: view.rows,
      draft,
    };
    const ask = () =>
      engine.callWhile(wanted, "hint/draft", request, { waiting() {} }).catch(complain);
    const hint = faultOf(draft, board.size) ? await ask() : judge(draft);
    if (!hint) return;
    status.say(hint.text, "check");
    rows.mark(hint.rows);
    shownAt = performance.now();
  }

  /** Withdraws the verdict on the last draft, and asks for one on this. */
  function reconsider() {
    clearTimeout(timer);
    shownAt = Number.POSITIVE_INFINITY;
    if (status.tone === "check") {
      status.say("");
      rows.mark([]);
    }
    const { draft } = board;
    if (!isOn() || !draft.replaceAll(EMPTY, "") || draft === game.view.rows.at(-1)?.guess) return;
    timer = setTimeout(() => check(draft), board.isAtEnd && !draft.includes(EMPTY) ? 0 : PAUSE);
  }

  board.edited.listen(() => isOn() && status.tone === "coach" && status.say(""), reconsider);
  game.record.changed.listen(reconsider);
  return (code) => {
    if (!isOn() || performance.now() - shownAt > GLANCE) return null;
    const verdict = judge(code);
    rows.mark(verdict.rows);
    return verdict.rows.length ? together(verdict.text, tr("Submit again to play it.")) : null;
  };
}
