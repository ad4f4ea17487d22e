// The challenges that wait for the player, and the codes that they have set.
/** @import {Puzzle} from "../../lib/puzzles.js" */
/** @import {Shell} from "../shell.js" */
import { areNear, today } from "../../lib/calendar.js";
import { shortDay } from "../../lib/dates.js";
import { dayOfDaily, linkOf, puzzleAt } from "../../lib/puzzles.js";
import { SET_THE_CODE } from "../../lib/scores.js";
import { tr } from "../../lib/words.js";
import { challengers, standings } from "../../store/friends/tables.js";
import { button, byId, make, redraw } from "../../ui/dom.js";
import { copy } from "../../ui/passing-on.js";
import { summarize } from "../../ui/standings.js";
import { ownLink } from "../links.js";

/** @param {Shell} shell @param {Puzzle} puzzle @param {string} news @param {Node[]} extras */
function item({ catalog, hrefOf }, puzzle, news, ...extras) {
  const day = dayOfDaily(catalog, puzzle);
  const title = day
    ? `${tr("Daily")} · ${shortDay(day, today())}`
    : `${catalog.variants[puzzle.variant].title} · ${tr("seed {seed}", { seed: puzzle.seed })}`;
  const link = make(
    "a",
    { href: hrefOf(linkOf(puzzle, {}, day ? "daily" : puzzle.variant)) },
    title,
  );
  return make("li", {}, make("div", {}, link, make("p", { class: "small" }, news)), ...extras);
}

/** @param {Shell} shell */
export function drawChallenges(shell) {
  const { catalog, store } = shell;
  const items = store.friends.puzzleKeys.sort().flatMap((key) => {
    const puzzle = puzzleAt(catalog, key);
    const day = puzzle && dayOfDaily(catalog, puzzle);
    if (!puzzle || (day && !areNear(day, today()))) return [];
    if (store.results.tally.of(puzzle).length || store.attempts.isMade(puzzle)) return [];
    const toBeat = challengers(store.friends.at(puzzle));
    return toBeat.length ? item(shell, puzzle, summarize(toBeat)) : [];
  });
  byId("challenges-card").hidden = !items.length;
  redraw(byId("challenges"), items);
}

/** @param {Shell} shell */
export function drawSetCodes(shell) {
  const { store, status, linkTo } = shell;
  const field = byId("set-link", HTMLInputElement);
  const items = store.attempts.made().map((puzzle) => {
    const answers = standings(store.friends.at(puzzle));
    const copyLink = () => {
      field.value = linkTo(ownLink(shell, puzzle, SET_THE_CODE));
      copy(status, field, false, () => {
        field.hidden = false;
      });
    };
    const news = summarize(answers, answers.length) || tr("No answer yet");
    return item(shell, puzzle, news, button(tr("Copy link"), copyLink));
  });
  redraw(byId("set-codes"), items);
}
