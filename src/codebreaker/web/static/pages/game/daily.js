// The daily's own panel: the streak, and the way to today's puzzle or yesterday's.
/** @import {Shell} from "../shell.js" */
/** @import {Game} from "./opening.js" */
import { daysBefore, today } from "../../lib/calendar.js";
import { addressOf, dailyOf, isSamePuzzle } from "../../lib/puzzles.js";
import { count } from "../../lib/words.js";
import { isUnfinished } from "../../store/attempts.js";
import { byId, onPress } from "../../ui/dom.js";

/** @param {Shell} shell @param {Game} game */
export function setUpDaily({ catalog, store, notices }, { table, opening }) {
  const yesterdays = () => dailyOf(catalog, daysBefore(today(), 1));
  const openToday = () => opening.go("daily");

  function draw() {
    if (!table.isLaid) return;
    const { round } = table.view;
    const isToday = isSamePuzzle(round, dailyOf(catalog, today()));
    const earlier = store.attempts.find(yesterdays()).attempt;
    const isOnOffer = earlier && isUnfinished(earlier) && !isSamePuzzle(round, earlier.round);
    byId("streak").textContent = `Streak: ${count(store.results.tally.streak(today()), "day")}`;
    byId("today").hidden = isToday;
    byId("yesterday").hidden = !isOnOffer;
    byId("other-days").hidden = isToday && !isOnOffer;
    if (isToday) notices.withdraw("new-day");
    else notices.notify("new-day", "A new daily is ready.", { label: "Open it", act: openToday });
  }

  store.results.changed.listen(draw);
  onPress("today", openToday);
  onPress("yesterday", () => opening.go(addressOf(yesterdays())));
  document.addEventListener("visibilitychange", draw);
  setInterval(draw, 20_000);
  return draw;
}
