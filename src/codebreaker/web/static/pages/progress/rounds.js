// The lists of rounds: those to continue, and those lately finished.
/** @import {Catalog, Snapshot} from "../../lib/types.js" */
/** @import {Result} from "../../store/formats.js" */
/** @import {Shell} from "../shell.js" */
import { addressOf } from "../../lib/puzzles.js";
import { count } from "../../lib/words.js";
import { isUnfinished } from "../../store/attempts.js";
import { roundOf } from "../../store/formats.js";
import { UNSAVED } from "../../store/shelf.js";
import { button, byId, make } from "../../ui/dom.js";
import { retryMove } from "../replacing.js";
import { showReview } from "../reviewing.js";

const RECENT = 20;

/**
 * @param {Catalog} catalog
 * @param {Snapshot} round
 * @param {{id: string, heading: Node, action: HTMLElement}} parts
 */
function roundItem({ variants, settings }, round, { id, heading, action }) {
  const day = new Date(round.date).toUTCString().slice(5, 16);
  const about = `${variants[round.variant].title} · ${settings[round.variant][round.rules]} · ${day}`;
  const details = make("p", { class: "small" }, `${about} · seed `, make("bdi", {}, round.seed));
  action.setAttribute("aria-describedby", id);
  return make("li", {}, make("div", { id }, heading, details), action);
}

/** @param {Shell} shell */
export function drawUnfinished({ catalog, store, hrefOf }) {
  const unfinished = store.attempts.all().filter(isUnfinished);
  const items = unfinished.map(({ round }, index) => {
    const isPractice = round.practice.length || store.attempts.find(round).known.spent;
    const heading = `${count(round.guesses.length, "guess")} so far${isPractice ? " · practice" : ""}`;
    return roundItem(catalog, round, {
      id: `unfinished-${index}`,
      heading: make("b", {}, heading),
      action: make("a", { class: "button compact", href: hrefOf(addressOf(round)) }, "Continue"),
    });
  });
  byId("unfinished").replaceChildren(...items);
  byId("unfinished-card").hidden = !items.length;
}

/** A move to try again is put in play, and then its game's page is opened. @param {Shell} shell @param {Result} result */
async function review(shell, result) {
  const row = await showReview(shell, roundOf(result));
  const view = row && (await retryMove(shell, roundOf(result), row));
  if (!view) return;
  const attempt = { round: view.round, status: view.status, seen: Date.now() };
  if (shell.store.attempts.keep(attempt)) location.assign(shell.hrefOf(view.address));
  else shell.status.say(UNSAVED, "toast");
}

/** @param {Shell} shell @param {Result} result @param {number} index */
function recentItem(shell, result, index) {
  const used = count(result.guesses.length, "guess");
  /** @type {Record<string, string>} */
  const endings = { won: `Solved in ${used}`, lost: "Lost", revealed: `Revealed after ${used}` };
  const isCounted = result.guesses.length && shell.store.results.tally.first(result) === result;
  const outcome = [
    endings[result.status],
    ...(result.points == null ? [] : [count(result.points, "point")]),
    ...(isCounted ? [] : ["practice"]),
  ];
  const open = () => review(shell, result).catch((error) => shell.complain(error, "toast"));
  return roundItem(shell.catalog, result, {
    id: `round-${index}`,
    heading: make("a", { href: shell.hrefOf(addressOf(result, result.id)) }, outcome.join(" · ")),
    action: button("Review", open),
  });
}

/** The latest few, without sorting them all. @param {Iterable<Result>} results */
function latest(results) {
  const time = (/** @type {Result} */ result) => result.ended ?? result.started;
  /** @type {Result[]} */
  const kept = [];
  for (const result of results) {
    if (kept.length === RECENT && time(result) <= time(kept[RECENT - 1])) continue;
    kept.splice(kept.findLastIndex((other) => time(other) >= time(result)) + 1, 0, result);
    kept.length = Math.min(kept.length, RECENT);
  }
  return kept;
}

/** @param {Shell} shell */
export function drawRecent(shell) {
  const { results } = shell.store.results.tally;
  const items = latest(results.values()).map((result, index) => recentItem(shell, result, index));
  byId("recent").replaceChildren(...items);
  byId("no-rounds").hidden = results.size > 0;
}
