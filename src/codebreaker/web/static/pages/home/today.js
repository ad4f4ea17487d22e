// Today's code and puzzle: how they stand, the streak, and the last seven days.
/** @import {Catalog} from "../../lib/types.js" */
/** @import {Logic} from "../../store/formats.js" */
/** @import {Day} from "../../store/results/dailies.js" */
/** @import {Store} from "../../store/store.js" */
import { daysBefore, minutesLeft, today } from "../../lib/calendar.js";
import { nameDay, nameWait, nameWeekday, shortDay } from "../../lib/dates.js";
import { addressOfDay, dailyOf, dayOfDaily } from "../../lib/puzzles.js";
import { tr, trn, trp } from "../../lib/words.js";
import { isUnfinished } from "../../store/attempts.js";
import { standings } from "../../store/friends/tables.js";
import { Dailies } from "../../store/results/dailies.js";
import { dayLabels, dayLink } from "../../ui/day.js";
import { byId, make, redraw, showText } from "../../ui/dom.js";
import { summarize } from "../../ui/standings.js";

/** @typedef {{catalog: Catalog, store: Store, hrefOf: (address: string) => string}} Home */

const LONG_STREAK = 7;

/** Never the code: others may be looking. @param {Day} standing */
function drawStanding(standing) {
  const { state, ending } = standing;
  const [headline, caveat] = state === "open" ? [tr("Not begun")] : dayLabels(standing);
  byId("standing").textContent = headline;
  byId("caveat").textContent = caveat ?? "";
  const action = state === "open" ? tr("Play the daily") : tr("Continue the daily");
  byId("play-daily").textContent = ending ? tr("See your result") : action;
  byId("code-task").classList.toggle("done", ending?.status === "won");
}

/** @param {Logic["status"]} [status] */
function drawPuzzle(status) {
  const news = {
    playing: trp("logic puzzle", "Unfinished"),
    solved: tr("Solved"),
    revealed: tr("Answer shown"),
  };
  byId("puzzle-standing").textContent = status ? news[status] : tr("One code fits. Find it.");
  byId("puzzle-task").classList.toggle("done", status === "solved");
}

/** A long streak takes the place of the welcome. @param {number} days @param {string} next What there is to do. */
function drawStreak(days, next) {
  const streak = trn("{count}-day streak", "{count}-day streak", days);
  const isLong = days >= LONG_STREAK;
  showText("headline", isLong ? streak : tr("Crack the hidden code."));
  showText(
    "lead",
    isLong
      ? next
      : tr("Each guess shows how many pegs are in the right spot, and how many are misplaced."),
  );
  byId("streak").textContent = isLong ? "" : days ? streak : tr("Start a streak");
  byId("streak").classList.toggle("alive", days > 0);
}

/** The time until the next, and any earlier day to finish. @param {Home} home @param {boolean} isAtStake */
function footnote({ catalog, store, hrefOf }, isAtStake) {
  const now = today();
  // Translators: {wait} is a time such as "11 hrs 5 mins".
  const wait = tr("Next code in {wait}", { wait: nameWait(minutesLeft()) });
  const unfinished = store.attempts.all().filter(isUnfinished);
  const days = unfinished.map(({ round }) => dayOfDaily(catalog, round));
  const day = isAtStake ? daysBefore(now, 1) : days.find((each) => each && each !== now);
  const parts = [make("span", {}, wait)];
  if (day) {
    // Translators: "Yesterday’s" is yesterday's daily code.
    const yesterdays = days.includes(day) ? tr("Finish yesterday’s") : tr("Play yesterday’s");
    // Translators: Finish the daily of that date.
    const earlier = tr("Finish {day}", { day: shortDay(day, now) });
    const label = day === daysBefore(now, 1) ? yesterdays : earlier;
    parts.push(make("a", { href: hrefOf(addressOfDay(catalog, day, now)) }, label));
  }
  return parts;
}

/** @param {Home} home */
export function drawToday(home) {
  const { catalog, store, hrefOf } = home;
  const [now, dailies] = [today(), new Dailies(store, catalog)];
  const { days, isAtStake } = dailies.streak(now);
  const week = [6, 5, 4, 3, 2, 1, 0].map((back) => {
    const day = daysBefore(now, back);
    const href = hrefOf(addressOfDay(catalog, day, now));
    const weekday = make("span", { "aria-hidden": "true" }, nameWeekday(day).slice(0, 2));
    return make("li", {}, weekday, dayLink(dailies.on(day), { href, isToday: back === 0 }));
  });
  byId("date").textContent = nameDay(now);
  const puzzle = store.logic.statusOn(now);
  const isDone = puzzle && puzzle !== "playing";
  const rest = isDone ? tr("Come back tomorrow.") : tr("The puzzle of the day is waiting.");
  drawStreak(days, dailies.canCount(now, now) ? tr("Solve today’s code to keep it going.") : rest);
  drawPuzzle(puzzle);
  // Translators: "Yesterday’s" is yesterday's daily code, and "it" is the streak.
  byId("at-stake").textContent = isAtStake ? tr("Solve yesterday’s to keep it") : "";
  drawStanding(dailies.on(now));
  redraw(byId("week"), week, ".today");
  showText("played-today", summarize(standings(store.friends.at(dailyOf(catalog, now)))));
  redraw(byId("next"), footnote(home, isAtStake));
}
