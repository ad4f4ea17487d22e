// What a player can do in a match.
/** @import {MatchMove} from "../../lib/types.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Table} from "./table.js" */
import { EMPTY } from "../../lib/draft.js";
import { onPress } from "../../ui/dom.js";

/** @type {Record<string, MatchMove["action"]>} */
const GOING_ON = { passing: "take", scored: "next", over: "rematch" };

/** @param {Shell} shell @param {Table} table @param {Board} board */
export function setUpMoves({ ask, status }, table, board) {
  /** The row is cleared at once, so that the next can be typed. A refused one comes back. */
  function guess() {
    const { draft } = board;
    const isUntouched = () => [...board.draft].every((peg) => peg === EMPTY);
    if (isUntouched() && table.sent.length) return; // A doubled Enter.
    board.fill("");
    table.move("guess", draft, () => {
      if (!table.isGuessing || !isUntouched()) return;
      board.fill(draft);
      table.keepWorkings();
    });
  }

  /** The code leaves the screen at the press, however slow the line. A refused one comes back. */
  function hide() {
    const { draft } = board;
    if (table.isSetting) return;
    if (!draft.includes(EMPTY)) {
      board.fill("");
      status.say("Hiding the code…");
    }
    table.move("set", draft, () => table.view?.stage === "setting" && board.fill(draft));
  }

  async function giveUp() {
    const { view } = table;
    if (!view) return;
    const setter = view.match.names[view.setter];
    const price = `You will see the code, and ${setter} will get ${view.most_points} points.`;
    const isAgreed = await ask("Give up this round?", price, "Give up");
    if (isAgreed && view === table.view) table.move("give up");
  }

  board.submitted.listen(() => {
    if (table.view?.stage === "setting") hide();
    else if (table.isGuessing) guess();
  });
  onPress("go-on", () => table.view && table.move(GOING_ON[table.view.stage]));
  onPress("give-up", giveUp);
}
