// What a player can do in a match.
/** @import {MatchMove} from "../../lib/types.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Match} from "./match.js" */
import { EMPTY } from "../../lib/draft.js";
import { tr, trn } from "../../lib/words.js";
import { namesOf } from "../../store/match.js";
import { lockInput, whileBusy } from "../../ui/busy.js";
import { byId, onPress } from "../../ui/dom.js";
import { setUpGuessing } from "../guessing.js";

/** @type {Record<string, MatchMove["action"]>} */
const GOING_ON = { passing: "take", scored: "next", over: "rematch" };

/** @param {Shell} shell @param {Match} match @param {Board} board */
export function setUpMoves({ ask, status, complain }, match, board) {
  /** The code leaves the screen at the press, however slow the line. A refused one comes back. */
  async function hide() {
    const { draft } = board;
    if (!draft.includes(EMPTY)) {
      board.fill("");
      lockInput(true);
      status.say(tr("Hiding the code…"));
    }
    await match.move("set", draft).catch((error) => {
      lockInput(false);
      board.fill(draft);
      board.focus();
      complain(error);
    });
  }

  async function giveUp() {
    const { view } = match;
    if (!view) return;
    const name = namesOf(view.match)[view.setter];
    const loss = trn(
      "You will see the code, and {name} will get {count} point.",
      "You will see the code, and {name} will get {count} points.",
      view.most_points,
      { name },
    );
    const isAgreed = await ask(tr("Give up this round?"), loss, tr("Give up"));
    if (isAgreed && view === match.view) await match.move("give up").catch(complain);
  }

  const goOn = () => match.view && match.move(GOING_ON[match.view.stage]).catch(complain);
  setUpGuessing(status, board, match);
  board.submitted.listen(() => match.view?.stage === "setting" && whileBusy(byId("submit"), hide));
  onPress("go-on", () => whileBusy(byId("go-on"), goOn));
  onPress("give-up", () => whileBusy(byId("give-up"), giveUp));
}
