// Each game's tile, which continues its latest unfinished round or else starts one.
/** @import {Variant} from "../../lib/types.js" */
/** @import {Home} from "./today.js" */
import { tr, trn } from "../../lib/words.js";
import { nameRound } from "../../store/match.js";
import { ratingOf } from "../../store/rating.js";
import { code } from "../../ui/board/peg.js";
import { byId, redraw } from "../../ui/dom.js";

/** Its bare path does that, as in the menu. @param {Home} home @param {Variant} variant */
function drawTile({ store }, variant) {
  const { key } = variant;
  const round = store.attempts.inProgress(key);
  /** @type {Record<string, string>} */
  const starts = {
    color: tr("Play colors"),
    shapes: tr("Play shapes"),
    digits: tr("Play digits"),
    dodger: tr("Take it on"),
  };
  const latest = round?.guesses.at(-1);
  const tile = byId(`${key}-tile`);
  tile.classList.toggle("begun", round !== undefined);
  tile.style.setProperty("--count", `${latest?.length ?? 4}`);
  byId(`${key}-sample`).hidden = Boolean(latest);
  redraw(byId(`${key}-latest`), latest ? [code(variant, latest)] : []);
  byId(`${key}-about`).hidden = Boolean(round);
  byId(`${key}-so-far`).textContent = round
    ? trn("{count} guess so far", "{count} guesses so far", round.guesses.length)
    : "";
  byId(`${key}-action`).textContent = round ? tr("Continue") : starts[key];
}

/** Its bare path continues the latest puzzle, if that is unfinished. @param {Home} home */
function drawPuzzlesTile({ store }) {
  const all = store.logic.all();
  const isBegun = all.length > 0 && !all[0].ended;
  const rating = tr("Your rating is {rating}", { rating: ratingOf(all) });
  byId("puzzles-tile").classList.toggle("begun", isBegun);
  byId("puzzles-about").textContent = all.some(({ ended }) => ended)
    ? rating
    : tr("One code fits. Find it.");
  byId("puzzles-action").textContent = isBegun ? tr("Continue") : tr("Solve one");
}

/** Its bare path would show an ended match. @param {Home} home */
function drawDuelTile({ store, hrefOf }) {
  const record = store.match.read();
  const match = record && !record.isOver ? record.match : null;
  const tile = byId("duel-tile", HTMLAnchorElement);
  tile.href = hrefOf(match ? "duel" : "duel?new");
  tile.classList.toggle("begun", match !== null);
  byId("duel-about").textContent = match ? nameRound(match) : tr("Set a code for a friend");
  byId("duel-action").textContent = match ? tr("Continue") : tr("Play together");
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
