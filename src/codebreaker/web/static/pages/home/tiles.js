// Each game's tile, which continues its latest unfinished round or else starts one.
/** @import {Variant} from "../../lib/types.js" */
/** @import {Attempt} from "../../store/formats.js" */
/** @import {Home} from "./today.js" */
import { addressOf, isSomeDaily } from "../../lib/puzzles.js";
import { count } from "../../lib/words.js";
import { isUnfinished } from "../../store/attempts.js";
import { levelAfter } from "../../store/logic.js";
import { code } from "../../ui/board/peg.js";
import { byId, redraw } from "../../ui/dom.js";

/** @param {Home} home @param {Variant} variant @param {Attempt[]} attempts Its own, the latest first. */
function drawTile({ hrefOf }, variant, attempts) {
  const { key, noun } = variant;
  const round = attempts.find(isUnfinished)?.round;
  const latest = round?.guesses.at(-1);
  // The bare path would show the latest round's ending.
  const fresh = attempts[0]?.status === "playing" || !attempts.length ? key : `${key}?new`;
  const tile = byId(`${key}-tile`, HTMLAnchorElement);
  tile.href = hrefOf(round ? addressOf(round) : fresh);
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
function liftBegun() {
  const tiles = [...byId("games").children];
  const begun = tiles.filter((tile) => tile.classList.contains("begun"));
  if (begun.some((tile, index) => tile !== tiles[index])) byId("games").prepend(...begun);
}

/** @param {Home} home */
export function drawTiles(home) {
  const { catalog, store } = home;
  drawPuzzlesTile(home);
  drawDuelTile(home);
  const attempts = store.attempts.all().filter(({ round }) => !isSomeDaily(catalog, round));
  for (const variant of Object.values(catalog.variants)) {
    drawTile(
      home,
      variant,
      attempts.filter(({ round }) => round.variant === variant.key),
    );
  }
  liftBegun();
}
