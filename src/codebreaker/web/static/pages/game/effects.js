// How a move made on this board is answered, besides its clue. Opening a round has no effects.
/** @import {Board} from "../../ui/board/board.js" */
/** @import {Table} from "./table.js" */
import { throwConfetti } from "../../ui/board/confetti.js";
import { Sounds } from "../../ui/board/sounds.js";
import { byId } from "../../ui/dom.js";

/** @param {Table} table @param {Board} board */
export function setUpEffects(table, board) {
  const sounds = new Sounds();
  board.placed.listen(() => sounds.peg());
  table.scored.listen((row) => sounds.clue(row.clue));
  table.ended.listen(({ status }) => {
    byId("secret").firstElementChild?.classList.add("opening");
    if (status !== "playing") sounds.ending(status);
    if (status === "won") throwConfetti(byId("secret"));
  });
}
