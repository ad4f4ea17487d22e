// Drawing a round: the heading, the lid, the rows and the ending, and how a move is answered.
/** @import {Board} from "../../ui/board/board.js" */
/** @import {History} from "../../ui/board/history.js" */
/** @import {Shell} from "../shell.js" */
/** @import {View} from "./game.js" */
/** @import {Parts} from "./opening.js" */

import { Refusal } from "../../engine/engine.js";
import { titleOf, together, tr } from "../../lib/words.js";
import { isUnfinished } from "../../store/attempts.js";
import { throwConfetti } from "../../ui/board/confetti.js";
import { code, covered } from "../../ui/board/peg.js";
import { Sounds } from "../../ui/board/sounds.js";
import { showBoardStatus } from "../../ui/busy.js";
import { byId, isFocusLost, showText } from "../../ui/dom.js";
import { explainFirstClue, headline, latest, whyPractice } from "./commentary.js";

/** @param {Shell} shell @param {View} view */
function drawView({ catalog }, view) {
  const [{ round, variant, rows, secret }, why] = [view, whyPractice(view.round)];
  const { positions } = catalog.rules[round.rules];
  showBoardStatus(view.status);
  showText("settings", catalog.settings[round.variant][round.rules]);
  showText("seed", round.seed);
  showText("used", `${rows.length}`);
  showText("left", `${variant.max_guesses - rows.length}`);
  showText("best", `${Math.max(0, ...rows.map(({ clue }) => clue[0]))}/${positions}`);
  showText("standing", why ? tr("Practice") : tr("First attempt"));
  byId("standing").classList.toggle("practice", Boolean(why));
  // Translators: It follows the word "Practice". {reasons} is such as "you took a hint".
  showText("why", why && tr(": {reasons}", { reasons: why }));
  document.title = byId("name").textContent;
  byId("secret").replaceChildren(secret ? code(variant, secret) : covered(positions));
  byId("table").classList.toggle("over", Boolean(secret));
  for (const id of ["controls", "thinking", "new", "reveal", "invite"]) {
    document.getElementById(id)?.toggleAttribute("hidden", Boolean(secret));
  }
  for (const id of ["ending", "replay"])
    document.getElementById(id)?.toggleAttribute("hidden", !secret);
  byId("headline").textContent = headline(view);
}

/** @param {Shell} shell @param {Parts} parts @param {Board} board @param {History} rows */
export function setUpDisplay(shell, { game, opening }, board, rows) {
  const [{ status, store }, sounds] = [shell, new Sounds()];

  /** Says the latest move. To someone who has had no clue before, it also says what this one means. */
  function comment() {
    const { view } = game;
    const isNewcomer = () =>
      !store.results.tally.results.size &&
      store.attempts
        .all()
        .every((other) => other.round.id === view.round.id || !isUnfinished(other));
    if (view.secret) byId("headline").focus({ preventScroll: true });
    if (game.isPlaying && view.rows.length === 1 && isNewcomer()) {
      status.say(together(latest(view), explainFirstClue(view)), "lesson");
    } else status.say(latest(view));
  }

  game.shown.listen((view) => {
    drawView(shell, view);
    rows.show(view.variant, view.rows, game.isPlaying, view.variant.max_guesses);
  });
  opening.opened.listen(comment, () => {
    if (!game.isPlaying) return;
    board.focus();
    board.keepInView();
  });
  game.followed.listen((view) => {
    if (isFocusLost() && view.secret) byId("headline").focus({ preventScroll: true });
    else if (isFocusLost()) board.focus();
    status.say(together(tr("Changed in another tab."), latest(view)));
  });
  board.placed.listen(() => sounds.peg());
  game.moved.listen(comment, ({ round, rows, status }) => {
    if (!round.revealed) sounds.clue(rows[rows.length - 1].clue);
    if (status === "playing") return;
    byId("ending").scrollIntoView({ block: "nearest" });
    byId("secret").firstElementChild?.classList.add("opening");
    sounds.ending(status);
    if (status === "won") throwConfetti(byId("secret"));
  });
}

/** With no server to refuse a link, its explanation takes the game's place. @param {unknown} error */
export function explainBrokenLink(error) {
  const explanation = document.getElementById("broken-link");
  if (!(error instanceof Refusal && explanation instanceof HTMLTemplateElement)) throw error;
  for (const id of ["heading", "table", "panels", "controls"]) byId(id).hidden = true;
  byId("table").dataset.status = "refused";
  document.body.classList.remove("game");
  explanation.after(explanation.content);
  byId("cause").textContent = error.message;
  const heading = /** @type {HTMLElement} */ (byId("cause").previousElementSibling);
  document.title = titleOf(heading.textContent);
  heading.focus();
  return null;
}
