// Drawing a match's board at each stage. The code is drawn only when Python has sent it to show.
/** @import {MatchView} from "../../lib/types.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Match} from "./match.js" */
import { tr } from "../../lib/words.js";
import { nameRound, namesOf } from "../../store/match.js";
import { code, covered, describeGuess, spell } from "../../ui/board/peg.js";
import { lockInput, showBoardStatus } from "../../ui/busy.js";
import { byId, redraw, showText } from "../../ui/dom.js";

/** The name of the button that leaves a pause. @param {MatchView} view */
function wayOn({ stage, match, setter }) {
  if (stage === "passing") return tr("I am {name}", { name: namesOf(match)[1 - setter] });
  return stage === "over" ? tr("Rematch") : tr("Next round");
}

/** @param {Shell} shell @param {{match: Match, board: Board, rows: History}} parts */
export function setUpDisplay({ status }, { match: played, board, rows }) {
  /** The coach says its own rows, with what it has learned from them. */
  function drawRows() {
    const [{ variant }, made] = [board, played.rows];
    rows.show(variant, made, played.isGuessing(), variant.max_guesses);
    byId("left").textContent = `${variant.max_guesses - made.length}`;
    if (!made.length) status.say("");
    else if (!played.view?.is_coach_breaking) status.say(describeGuess(variant, made));
  }

  played.guessed.listen(drawRows, () => {
    // Until Python has counted the guess.
    byId("score").setAttribute("aria-busy", "true");
    lockInput(!played.isBreaking());
  });
  played.shown.listen(() => byId("score").removeAttribute("aria-busy"));
  played.turned.listen((view) => {
    const { stage, match, headline, secret } = view;
    const isWatched = stage === "breaking" && view.is_coach_breaking;
    const round = nameRound(match);
    document.title = `${round} · ${tr("Two players")}`;
    showText("name", round);
    showBoardStatus(view.is_cracked ? "won" : "playing");
    byId("table").dataset.stage = stage;
    byId("table").classList.toggle("over", headline !== null);
    byId("table").classList.toggle("watched", isWatched);
    byId("controls").hidden = headline !== null || isWatched;
    byId("watching").hidden = !isWatched;
    byId("thinking").hidden = !played.isGuessing();
    byId("give-up").hidden = !view.can_give_up;
    byId("ending").hidden = headline === null;
    byId("another").hidden = stage !== "over";
    byId("leave").hidden = stage === "over";
    showText("submit", stage === "setting" ? tr("Hide the code") : tr("Submit guess"));
    showText("prompt", view.prompt);
    showText("headline", headline);
    showText("verdict", view.verdict);
    showText("go-on", wayOn(view));
    const lid = secret ? code(board.variant, secret) : covered(board.size.positions);
    if (secret && headline && !view.is_coach_breaking) lid.classList.add("opening");
    redraw(byId("secret"), [lid]);
    drawRows();
    if (secret && ["scored", "over"].includes(stage))
      status.say(tr("The code was {code}.", { code: spell(board.variant, secret) }));
    if (headline) return byId("headline").focus({ preventScroll: true });
    if (isWatched) byId("coach-guess").focus();
    else board.focus();
    if (!played.rows.length) status.add(view.prompt);
  });
}
