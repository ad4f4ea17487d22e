// The lists of rounds: those to continue, and those lately finished.
/** @import {Catalog, Snapshot} from "../../lib/types.js" */
/** @import {Result} from "../../store/formats.js" */
/** @import {Shell} from "../shell.js" */
import { today } from "../../lib/calendar.js";
import { shortDay } from "../../lib/dates.js";
import { dayOfDaily, linkOf, pageOf, resultFragment } from "../../lib/puzzles.js";
import { tr, trn, trParts } from "../../lib/words.js";
import { unsaved } from "../../store/area.js";
import { isUnfinished } from "../../store/attempts.js";
import { roundOf } from "../../store/formats.js";
import { button, byId, make } from "../../ui/dom.js";
import { retryMove } from "../replacing.js";
import { showReview } from "../reviewing.js";

/** A daily is played on its own page. @param {Shell} shell @param {Snapshot} round @param {string} [id] */
const hrefTo = ({ catalog, hrefOf }, round, id) =>
  hrefOf(linkOf(round, {}, pageOf(catalog, round))) + resultFragment(id);

/** Which puzzle it was, and when. @param {Catalog} catalog @param {Snapshot} round */
export function describeRound(catalog, round) {
  const [day, played] = [dayOfDaily(catalog, round), shortDay(round.date, today())];
  if (day) {
    const dates = { day: shortDay(day, today()), played };
    if (day === round.date) return [tr("Daily of {day}", dates)];
    // Translators: {day} and {played} are both dates.
    return [tr("Daily of {day} · played {played}", dates)];
  }
  const choices = catalog.settings[round.variant];
  const settings = Object.keys(choices).length > 1 ? [choices[round.rules]] : [];
  const about = [catalog.variants[round.variant].title, played, ...settings].join(" · ");
  // A number stays on the line of what it counts.
  const text = about.replace(/(\d) (?=\p{L})/gu, "$1\u00a0");
  const seed = make("bdi", { translate: "no" }, round.seed);
  return [`${text} · `, ...trParts("seed {seed}", { seed })];
}

/**
 * @param {Catalog} catalog
 * @param {Snapshot} round
 * @param {{id: string, heading: Node, action: HTMLElement}} parts
 */
function roundItem(catalog, round, { id, heading, action }) {
  const details = make("p", { class: "small" }, ...describeRound(catalog, round));
  action.setAttribute("aria-describedby", id);
  return make("li", {}, make("div", { id }, heading, details), action);
}

/** @param {Shell} shell */
export function drawUnfinished(shell) {
  const { catalog, store } = shell;
  const unfinished = store.attempts.all().filter(isUnfinished);
  const items = unfinished.map(({ round }, index) => {
    const isPractice = store.attempts.find(round).round.practice.length;
    const soFar = trn("{count} guess so far", "{count} guesses so far", round.guesses.length);
    const heading = isPractice ? `${soFar} · ${tr("practice")}` : soFar;
    return roundItem(catalog, round, {
      id: `unfinished-${index}`,
      heading: make("b", {}, heading),
      action: make("a", { class: "button compact", href: hrefTo(shell, round) }, tr("Continue")),
    });
  });
  byId("unfinished").replaceChildren(...items);
  byId("unfinished-card").hidden = !items.length;
}

/** A move to try again is put in play, and then its game's page is opened. @param {Shell} shell @param {Result} result @param {number} row */
export async function goToMove(shell, result, row) {
  if (!(await retryMove(shell, roundOf(result), row))) return;
  const isStored =
    shell.store.attempts.slot(result).inspect().value?.round.id === shell.store.retry.read()?.id;
  if (isStored) location.assign(hrefTo(shell, result));
  else shell.status.say(unsaved(), "toast");
}

/** @param {Shell} shell @param {Result} result */
async function review(shell, result) {
  const row = await showReview(shell, roundOf(result));
  if (row) await goToMove(shell, result, row);
}

/** @param {Shell} shell @param {Result} result @param {number} index */
function recentItem(shell, result, index) {
  const used = result.guesses.length;
  /** @type {Record<string, string>} */
  const endings = {
    won: trn("Solved in {count} guess", "Solved in {count} guesses", used),
    lost: tr("Lost"),
    revealed: trn("Revealed after {count} guess", "Revealed after {count} guesses", used),
  };
  const first = shell.store.results.tally.first(result);
  const isCounted = result.guesses.length && first?.id === result.id;
  const outcome = [
    endings[result.status],
    ...(result.points == null ? [] : [trn("{count} point", "{count} points", result.points)]),
    ...(isCounted ? [] : [tr("practice")]),
  ];
  const open = () => review(shell, result).catch((error) => shell.complain(error, "toast"));
  return roundItem(shell.catalog, result, {
    id: `round-${index}`,
    heading: make("a", { href: hrefTo(shell, result, result.id) }, outcome.join(" · ")),
    action: button(tr("Review"), open),
  });
}

/** @param {Shell} shell */
export function drawRecent(shell) {
  const { latest } = shell.store.results.tally;
  byId("recent").replaceChildren(...latest.map((each, index) => recentItem(shell, each, index)));
  byId("recent-card").hidden = !latest.length;
}
