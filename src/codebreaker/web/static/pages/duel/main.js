// The page for two players. This builds its parts and hands each what it needs.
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
import { setUpMoves } from "./moves.js";
import { setUpOpponent } from "./opponent.js";
import { drawScore } from "./score.js";
import { Table } from "./table.js";

function main() {
  const shell = buildShell();
  const { catalog, status } = shell;
  const board = new Board(catalog.variants.color, catalog.rules["4x6r"], status);
  const notes = new NotesGrid(board.variant, status);
  const rows = new History("Copy row", (index, speak) => {
    const code = table.isGuessing && table.view?.rows[index].guess;
    if (code) board.take({ type: "fill", code, speak });
  });
  for (const id of ["history", "notes"]) board.returnFocusFrom(byId(id));
  const [address, table] = [new Address(shell), new Table(shell, board, notes)];
  const [lobby, hiding] = [new Lobby(shell, address), new Hiding(shell, board, rows)];
  const [sheets, sounds] = [new Sheets(), new Sounds()];

  table.shown.listen(
    setUpDisplay(shell, { table, board, rows }),
    (view) => drawScore(catalog, view),
    setUpOpponent(shell, table),
  );
  table.turned.listen(() => sheets.close());
  table.moved.listen(({ stage, rows, is_cracked, is_coach_breaking, winner, match }) => {
    const last = rows.at(-1);
    if (last) sounds.clue(last.clue);
    if (stage === "scored") sounds.ending(is_cracked && !is_coach_breaking ? "won" : "revealed");
    if (stage !== "over") return;
    const hasPersonWon = winner === 0 || (winner === 1 && !match.coach);
    sounds.ending(hasPersonWon ? "won" : "revealed");
    if (hasPersonWon) throwConfetti(byId("secret"));
  });
  table.lost.listen(() => address.replace("new"));
  board.placed.listen(() => sounds.peg());
  sheets.giveWayTo(board);
  setUpMoves(shell, table, board);

  address.changed.listen((place) => {
    sheets.close();
    table.close();
    hiding.close();
    if (place.view === "lobby") lobby.open(place.game);
    if (place.view === "link") hiding.open(place.game);
    if (place.view === "match") table.open();
  });
  address.follow();
}

main();
