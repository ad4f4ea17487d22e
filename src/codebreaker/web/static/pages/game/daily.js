// The daily's own panel: the streak, and the way to today's puzzle or yesterday's.
/** @import {Shell} from "../shell.js" */
/** @import {Game} from "./opening.js" */
import { daysBefore, today } from "../../lib/calendar.js";
import { addressOf, dailyOf, isSamePuzzle } from "../../lib/puzzles.js";
import { count } from "../../lib/words.js";
import { isUnfinished, isUntouched } from "../../store/attempts.js";
import { byId, onPress } from "../../ui/dom.js";
import { stakesNow } from "../replacing.js";

const TOO_LATE = " This one can no longer add to your streak.";

/** @param {Shell} shell @param {Game} game */
export function setUpDaily(shell, { table, opening }) {
  const { catalog, store, notices } = shell;
  const yesterdays = () => dailyOf(catalog, daysBefore(today(), 1));
  const openToday = () => opening.go("daily");

  function draw() {
    if (!table.isLaid) return;
    const { round } = table.view;
    const isToday = isSamePuzzle(round, dailyOf(catalog, today()));
    const earlier = store.attempts.find(yesterdays()).attempt;
    const isOnOffer = earlier && isUnfinished(earlier) && !isSamePuzzle(round, earlier.round);
    const { tally } = store.results;
    const atStake = earlier && stakesNow(shell, earlier)?.streak;
    byId("streak").textContent = atStake
      ? `Streak: ${count(atStake, "day")}, if you solve yesterday’s`
      : `Streak: ${count(tally.streak(today()), "day")}`;
    byId("today").hidden = isToday;
    byId("yesterday").hidden = !isOnOffer;
    byId("other-days").hidden = isToday && !isOnOffer;
    const counts = table.view.daily && !isUntouched(table.view);
    if (isToday) notices.withdraw("new-day");
    else
      notices.notify("new-day", `A new daily is ready.${counts ? "" : TOO_LATE}`, {
        label: "Open it",
        act: openToday,
      });
  }

  store.results.changed.listen(draw);
  onPress("today", openToday);
  onPress("yesterday", () => opening.go(addressOf(yesterdays())));
  document.addEventListener("visibilitychange", draw);
  setInterval(draw, 20_000);
  return draw;
}
