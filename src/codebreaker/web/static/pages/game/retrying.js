// "Find a better guess": the board names the guess to beat, and grades the one that is played.
/** @import {Retry} from "../../store/formats.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Parts} from "./opening.js" */
import { tr, trParts } from "../../lib/words.js";
import { code, withPegs } from "../../ui/board/peg.js";
import { button, byId, make } from "../../ui/dom.js";
import { gradeBadge } from "../../ui/review/moves.js";
import { retryMove } from "../replacing.js";
import { showReview } from "../reviewing.js";

/** @param {Shell} shell @param {Parts} parts */
export function setUpRetrying(shell, { game, opening }) {
  const { catalog, engine, page, store } = shell;
  const variant = catalog.variants[page.variant];
  const words = make("p", { "aria-live": "polite", "aria-atomic": "true" });
  const again = button(tr("Try again"), () => tryAgain());
  const back = button(tr("Review"), reviewAgain, { "aria-label": tr("Back to review") });
  const actions = make("span", { class: "onward" }, again, back);
  const panel = make("div", { id: "retry", class: "retry idle" }, words, actions);
  again.hidden = back.hidden = true;
  byId("rows").after(panel);
  let drawn = "";

  /** @param {(Node | string)[]} content */
  function say(...content) {
    words.replaceChildren(...content);
    // Not hidden, for a screen reader only listens to what was there before it changed.
    panel.classList.toggle("idle", !content.length);
  }

  /** @param {number} [row] Another move of the same game. */
  async function tryAgain(row) {
    const retry = store.retry.read();
    if (!retry) return;
    const { guesses } = game.view.round;
    if (await retryMove(shell, retry.ended, row ?? retry.row, guesses)) opening.show(retry.ended);
  }

  async function reviewAgain() {
    const retry = store.retry.read();
    const row = retry && (await showReview(shell, retry.ended));
    if (row) tryAgain(row);
  }

  /** @param {Retry} retry @param {string} guess */
  async function grade({ ended, row }, guess) {
    const asked = drawn;
    const request = { ...ended, row, guess };
    const verdict = await engine.callWhile(() => drawn === asked, "review/retry", request, {
      waiting: say,
    });
    if (!verdict) return;
    const headline = make(
      "b",
      { class: "verdict" },
      gradeBadge(verdict.grade),
      ...withPegs(variant, ` ${verdict.headline} `),
    );
    say(headline, ...withPegs(variant, verdict.comment));
    again.hidden = verdict.grade === "best";
    back.hidden = false;
  }

  game.shown.listen(({ round: { id, guesses }, status }) => {
    const now = `${id} ${guesses.length} ${status}`;
    if (drawn === now) return;
    drawn = now;
    again.hidden = back.hidden = true;
    const retry = store.retry.read();
    if (retry?.id !== id || status === "revealed" || guesses.length > retry.row) return say();
    if (guesses.length < retry.row) {
      const pegs = code(variant, retry.ended.guesses[retry.row - 1]);
      return say(...trParts("Can you beat your guess? {pegs}", { pegs }));
    }
    say(tr("Grading your guess…"));
    grade(retry, guesses[retry.row - 1]).catch(shell.complain);
  });
}
