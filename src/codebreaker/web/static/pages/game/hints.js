// The coach during a game. Its calls carry the clues alone, and only a hint that arrives is paid for.
/** @import {Board} from "../../ui/board/board.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {NotesGrid} from "../../ui/board/notes.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Game} from "./game.js" */
import { tr } from "../../lib/words.js";
import { whileBusy } from "../../ui/busy.js";
import { byId, onPress } from "../../ui/dom.js";
import { lossByHelp } from "../consequences.js";
import { Facts } from "../facts.js";
import { stakesNow } from "../replacing.js";

const [SURVEY, FACT, GUESS] = [0, 1, 2];
const STEPS = /** @type {const} */ (["hint/survey", "hint/fact", "hint/guess"]);

/** @param {number} step */
const cueOf = (step) =>
  [
    // Translators: Under a hint. It says what the next press of Hint will give.
    tr("Step 1 of 3 · next, a proven fact"),
    tr("Step 2 of 3"),
    // Translators: Under a hint that has put a suggested guess on the board.
    tr("Step 3 of 3 · submit it, or change it first"),
  ][step];

/** @param {Shell} shell @param {{game: Game, board: Board, notes: NotesGrid, rows: History}} parts */
export function setUpHints(shell, { game, board, notes, rows }) {
  const checking = byId("checking", HTMLInputElement);

  /** After a guess, the steps start again. */
  function progress() {
    const [stored, rows] = [game.isPlaying && game.record.value?.hints, game.view?.rows.length];
    const before = { step: SURVEY, given: [], checking: false, ...stored };
    return before.rows === rows
      ? { ...before, rows }
      : { ...before, rows, step: SURVEY, unread: 0 };
  }

  function request() {
    const { round, rows, variant } = game.view;
    return {
      variant: variant.look,
      dodges: variant.dodges,
      rules: round.rules,
      rows,
      given: progress().given,
      notes: notes.value,
    };
  }

  const facts = new Facts(shell, {
    ...{ board, notes, rows, request, given: progress },
    keep: (changes) => game.record.annotate({ hints: { ...progress(), ...changes } }),
    another: () => whileBusy(byId("hint"), () => consult(FACT)),
  });

  /** A first attempt is asked before it is spent. @param {string} action */
  async function mayHelp(action) {
    const stakes = stakesNow(shell, game.view);
    if (!stakes?.isFirst) return true;
    return shell.ask(tr("A hint makes this game practice"), lossByHelp(stakes), action);
  }

  /** @param {number} step */
  async function consult(step) {
    const { view } = game;
    // With no clue yet, the first step has nothing to tell, and so it costs nothing.
    const isFree = !view.rows.length && step === SURVEY;
    if (!game.isPlaying || !(isFree || (await mayHelp(tr("Take a hint"))))) return;
    const { draft } = board;
    // A suggested guess must not land on pegs that the player has placed since.
    const wanted = () => view === game.view && (step !== GUESS || draft === board.draft);
    const hint =
      wanted() &&
      (await shell.engine.callWhile(wanted, STEPS[step], request()).catch(shell.complain));
    if (!hint) return;
    const next = isFree ? GUESS : (step + 1) % STEPS.length;
    const hints = { ...progress(), ...facts.add(hint), step: next };
    const fields = { hints, draft: hint.guess ?? board.draft };
    if (isFree ? game.record.annotate(fields) : game.takeHelp(fields)) {
      // Translators: Under a hint. The next press of Hint will suggest a first guess.
      facts.tell(hint, isFree ? tr("That hint was free · next, a first guess") : cueOf(step));
    }
  }

  function draw() {
    checking.checked = progress().checking;
    facts.list();
  }

  for (const control of [byId("hint"), checking]) board.returnFocusFrom(control);
  onPress("hint", () => facts.goOn(() => whileBusy(byId("hint"), () => consult(progress().step))));
  checking.addEventListener("change", async () => {
    if (!checking.checked) game.record.annotate({ hints: { ...progress(), checking: false } });
    else if (await mayHelp(tr("Turn on the warning")))
      game.takeHelp({ hints: { ...progress(), checking: true } });
    draw();
  });
  game.record.changed.listen(draw);
}
