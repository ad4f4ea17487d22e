// Each game's tile, which continues its latest unfinished round or else starts one.
/** @import {Variant} from "../../lib/types.js" */
/** @import {Home} from "./today.js" */
import { count } from "../../lib/words.js";
import { levelAfter } from "../../store/logic.js";
import { code } from "../../ui/board/peg.js";
import { byId, redraw } from "../../ui/dom.js";

/** Its bare path does that, as in the menu. @param {Home} home @param {Variant} variant */
function drawTile({ store }, variant) {
  const { key, noun } = variant;
  const round = store.attempts.inProgress(key);
  const latest = round?.guesses.at(-1);
  const tile = byId(`${key}-tile`);
  tile.classList.toggle("begun", round !== undefined);
  tile.style.setProperty("--count", `${latest?.length ?? 4}`);
  byId(`${key}-sample`).hidden = Boolean(latest);
  redraw(byId(`${key}-latest`), latest ? [code(variant, latest)] : []);
  byId(`${key}-about`).hidden = Boolean(round);
  byId(`${key}-so-far`).textContent = round ? `${count(round.guesses.length, "guess")} so far` : "";
  byId(`${key}-action`).textContent = round ? "Continue" : `Play ${noun}s`;
}

/** Its bare path continues the latest puzzle, if that is unfinished. @param {Home} home */
function drawPuzzlesTile({ catalog, store }) {
  const all = store.logic.all();
  const isBegun = all.length > 0 && !all[0].ended;
  const level = `You are at level ${levelAfter(all, catalog.levels.length)}`;
  byId("puzzles-tile").classList.toggle("begun", isBegun);
  byId("puzzles-about").textContent = all.some(({ ended }) => ended)
    ? level
    : "One code fits. Find it.";
  byId("puzzles-action").textContent = isBegun ? "Continue" : "Solve one";
}

/** Its bare path would show an ended match. @param {Home} home */
function drawDuelTile({ store, hrefOf }) {
  const record = store.match.read();
  const match = record && !record.isOver ? record.match : null;
  const tile = byId("duel-tile", HTMLAnchorElement);
  tile.href = hrefOf(match ? "duel" : "duel?new");
  tile.classList.toggle("begun", match !== null);
  byId("duel-about").textContent = match
    ? `Round ${match.rounds.length} of ${match.length}`
    : "Set a code for a friend";
  byId("duel-action").textContent = match ? "Continue" : "Play together";
}

/** Games to continue come first, so that a small screen shows them. */
function putBegunFirst() {
  const tiles = [...byId("games").children];
  const begun = tiles.filter((tile) => tile.classList.contains("begun"));
  if (begun.some((tile, index) => tile !== tiles[index])) byId("games").prepend(...begun);
}

/** @param {Home} home */
export function drawTiles(home) {
  drawPuzzlesTile(home);
  drawDuelTile(home);
  for (const variant of Object.values(home.catalog.variants)) drawTile(home, variant);
  putBegunFirst();
}
