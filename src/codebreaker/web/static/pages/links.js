// A puzzle's link between players: what this player's says, and taking in what a friend's does.
/** @import {Puzzle} from "../lib/puzzles.js" */
/** @import {Catalog, LinkRead} from "../lib/types.js" */
/** @import {Store} from "../store/store.js" */
import { today } from "../lib/calendar.js";
import { readMoves, writeMoves } from "../lib/moves.js";
import { dayOfDaily, linkOf, puzzleKey } from "../lib/puzzles.js";
import { guessesOf, HINTED, outcomeOf, UNSOLVED } from "../lib/scores.js";
import { readSender, writeSender } from "../lib/sender.js";
import { trn } from "../lib/words.js";
import { MAX_FRIENDS } from "../store/friends/friends.js";

/** @typedef {{catalog: Catalog, store: Pick<Store, "friends" | "player">}} Parts */

/** Relative to the site. @param {Parts} parts @param {Puzzle} puzzle @param {number} score @param {string[]} moves */
export function ownLink({ catalog, store: { player } }, puzzle, score, moves = []) {
  const key = puzzleKey(puzzle);
  const query = linkOf(puzzle, {
    claim: guessesOf(score),
    is_lost: outcomeOf(score) === UNSOLVED,
    is_hinted: outcomeOf(score) === HINTED,
  });
  if (!score && !(player.name && dayOfDaily(catalog, puzzle))) return query;
  const sender = writeSender(key, player.asSender(puzzle, score, today()));
  return `${query}${moves.length ? `${writeMoves(key, moves)}-` : "#"}${sender}`;
}

/**
 * `outcome` is null if the link is of the puzzle alone. A damaged part costs only what it held.
 * @param {Parts} parts
 * @param {Puzzle} puzzle
 * @param {Pick<LinkRead, "claim" | "against" | "is_lost">} link
 * @param {{search: string, hash: string}} address
 */
export function takeLink(
  { catalog, store },
  puzzle,
  { claim, against, is_lost },
  { search, hash },
) {
  // Some apps escape a link's "#".
  const fragment = hash || `#${/rules=\w+%23(.*)/.exec(search)?.[1] ?? ""}`;
  const key = puzzleKey(puzzle);
  const moves = readMoves(key, catalog.rules[puzzle.rules], fragment);
  const sender = readSender(key, Boolean(dayOfDaily(catalog, puzzle)), fragment);
  const isHinted = /[&;]hinted=1&/.test(search);
  const queried = claim ?? (against || is_lost ? UNSOLVED : isHinted ? HINTED : 0);
  const played = { score: sender ? sender.score : queried, ...(moves?.length && { moves }) };
  return {
    outcome: sender || queried ? store.friends.take(puzzle, played, sender || null) : null,
    sender: sender || null,
    damaged: sender === false ? "sender" : moves?.length === 0 ? "moves" : null,
  };
}

export const listIsFull = () =>
  trn(
    "You can keep {count} friend. To add another, remove one on Friends.",
    "You can keep {count} friends. To add another, remove one on Friends.",
    MAX_FRIENDS,
  );
