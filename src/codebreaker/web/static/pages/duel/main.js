// The page for two players. This builds its parts and hands each what it needs.
import { tr } from "../../lib/words.js";
import { Board } from "../../ui/board/board.js";
import { throwConfetti } from "../../ui/board/confetti.js";
import { History } from "../../ui/board/history.js";
import { NotesGrid } from "../../ui/board/notes.js";
import { Sounds } from "../../ui/board/sounds.js";
import { byId } from "../../ui/dom.js";
import { Sheets } from "../../ui/sheets.js";
import { buildShell } from "../shell.js";
import { Address } from "./address.js";
import { setUpDisplay } from "./display.js";
import { Hiding } from "./hiding.js";
import { Lobby } from "./lobby.js";
import { Match } from "./match.js";
import { setUpMoves } from "./moves.js";
import { setUpOpponent } from "./opponent.js";
import { drawScore } from "./score.js";

function main() {
  const shell = buildShell();
  const { catalog, status } = shell;
  const board = new Board(catalog.variants.color, catalog.rules["4x6r"], status);
  const match = new Match(shell, board, new NotesGrid(board, status));
  const rows = new History(
    (row) => tr("Copy row {row}", { row }),
    (index, speak) => board.reuse(match.rows[index].guess, speak),
  );
  const address = new Address(shell);
  const [lobby, hiding] = [new Lobby(shell, address), new Hiding(shell, board, rows)];
  const [sheets, sounds] = [new Sheets(), new Sounds()];

  setUpDisplay(shell, { match, board, rows });
  setUpOpponent(shell, match);
  match.shown.listen((view) => drawScore(catalog, view));
  match.guessed.listen(
    () => match.isMovedHere && sounds.clue(match.rows[match.rows.length - 1].clue),
  );
  match.turned.listen(({ stage, is_cracked, is_coach_breaking, winner, match: { coach } }) => {
    sheets.close();
    if (!match.isMovedHere) return;
    if (stage === "scored") sounds.ending(is_cracked && !is_coach_breaking ? "won" : "revealed");
    if (stage !== "over") return;
    const hasPersonWon = winner === 0 || (winner === 1 && !coach);
    sounds.ending(hasPersonWon ? "won" : "revealed");
    if (hasPersonWon) throwConfetti(byId("secret"));
  });
  match.lost.listen(() => address.replace("new"));
  board.placed.listen(() => sounds.peg());
  sheets.giveWayTo(board);
  setUpMoves(shell, match, board);

  address.changed.listen((place) => {
    sheets.close();
    match.close();
    hiding.close();
    if (place.view === "lobby") lobby.open(place.game);
    if (place.view === "link") hiding.open(place.game);
    if (place.view === "match") match.open();
  });
  address.follow();
}

main();
