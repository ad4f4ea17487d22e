// Today's daily: how it stands, the streak, and the last seven days.
/** @import {Catalog} from "../../lib/types.js" */
/** @import {Day} from "../../store/results/dailies.js" */
/** @import {Store} from "../../store/store.js" */
import { daysBefore, minutesLeft, today } from "../../lib/calendar.js";
import { nameDay, nameWait, nameWeekday, shortDay } from "../../lib/dates.js";
import { addressOfDay, dayOfDaily } from "../../lib/puzzles.js";
import { digits } from "../../lib/words.js";
import { isUnfinished } from "../../store/attempts.js";
import { Dailies } from "../../store/results/dailies.js";
import { dayLink, describeDay } from "../../ui/day.js";
import { byId, make, redraw } from "../../ui/dom.js";

/** @typedef {{catalog: Catalog, store: Store, hrefOf: (address: string) => string}} Home */

/** Never the code: others may be looking. @param {Day} standing */
function drawStanding(standing) {
  const { state, ending } = standing;
  const [headline, caveat] = (state === "open" ? "Not begun" : describeDay(standing)).split(", ");
  byId("standing").textContent = headline;
  byId("caveat").textContent = caveat ?? "";
  const action = state === "open" ? "Play the daily" : "Continue the daily";
  byId("play-daily").textContent = ending ? "See your result" : action;
}

/** The time until the next, and any earlier day to finish. @param {Home} home @param {boolean} isAtStake */
function footnote({ catalog, store, hrefOf }, isAtStake) {
  const [now, wait] = [today(), `Next code in ${nameWait(minutesLeft())}`];
  const unfinished = store.attempts.all().filter(isUnfinished);
  const days = unfinished.map(({ round }) => dayOfDaily(catalog, round));
  const day = isAtStake ? daysBefore(now, 1) : days.find((each) => each && each !== now);
  const parts = [make("span", {}, wait)];
  if (day) {
    const label = `${days.includes(day) ? "Finish" : "Play"} ${day === daysBefore(now, 1) ? "yesterday’s" : shortDay(day, now)}`;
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
  byId("streak").textContent = days ? `${digits(days)}-day streak` : "Start a streak";
  byId("streak").classList.toggle("alive", days > 0);
  byId("at-stake").textContent = isAtStake ? "if you solve yesterday’s" : "";
  drawStanding(dailies.on(now));
  redraw(byId("week"), week, ".today");
  redraw(byId("next"), footnote(home, isAtStake));
}
