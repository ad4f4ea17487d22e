// Drawing a match's board at each stage. The code is drawn only when Python has sent it to show.
/** @import {MatchView} from "../../lib/types.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Table} from "./table.js" */
import { code, covered } from "../../ui/board/peg.js";
import { byId, redraw, showText } from "../../ui/dom.js";

/** The name of the button that leaves a pause. @param {MatchView} view */
function wayOn({ stage, match, setter }) {
  if (stage === "passing") return `I am ${match.names[1 - setter]}`;
  return stage === "over" ? "Rematch" : "Next round";
}

/**
 * @param {Shell} shell
 * @param {{table: Table, board: Board, rows: History}} parts
 * @returns {(view: MatchView) => void}
 */
export function setUpDisplay({ status }, { table, board, rows }) {
  const drawRest = () => rows.showRest(board.variant, table.sent);
  table.waiting.listen(drawRest);
  table.turned.listen((view) => {
    if (view.headline) return byId("headline").focus({ preventScroll: true });
    if (view.is_coach_breaking && view.stage === "breaking") byId("coach-guess").focus();
    else board.focus();
    if (!view.latest) status.add(view.prompt);
  });

  /** @param {MatchView} view */
  function drawLid({ secret, left, headline, is_coach_breaking }) {
    const lid = secret ? code(board.variant, secret) : covered(board.size.positions);
    if (secret && headline && !is_coach_breaking) lid.classList.add("opening");
    redraw(byId("secret"), [lid]);
    byId("left").textContent = `${left}`;
  }

  return (view) => {
    const { stage, match, headline } = view;
    const isWatched = stage === "breaking" && view.is_coach_breaking;
    const round = `Round ${match.rounds.length} of ${match.length}`;
    document.title = `${round} · Two players`;
    showText("name", round);
    Object.assign(byId("table").dataset, { stage, status: view.is_cracked ? "won" : "playing" });
    byId("table").classList.toggle("over", headline !== null);
    byId("table").classList.toggle("watched", isWatched);
    byId("controls").hidden = headline !== null || isWatched;
    byId("watching").hidden = !isWatched;
    byId("thinking").hidden = !table.isGuessing;
    byId("give-up").hidden = !view.can_give_up;
    byId("ending").hidden = headline === null;
    byId("another").hidden = stage !== "over";
    byId("leave").hidden = stage === "over";
    showText("submit", stage === "setting" ? "Hide the code" : "Submit guess");
    showText("prompt", view.prompt);
    showText("headline", headline);
    showText("verdict", view.verdict);
    showText("go-on", wayOn(view));
    drawLid(view);
    rows.show(board.variant, view.rows, table.isGuessing);
    drawRest();
    // The coach says its own rows, with what it has learned from them.
    if (!isWatched || !view.latest) status.say(view.latest);
  };
}
