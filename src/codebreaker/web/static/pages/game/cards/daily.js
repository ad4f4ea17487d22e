// The daily's own parts of its page: its name, its card with the calendar, and the news at its end.
/** @import {View} from "../game.js" */
/** @import {Shell} from "../../shell.js" */
/** @import {Parts} from "../opening.js" */
import { daysBefore, minutesLeft, today } from "../../../lib/calendar.js";
import { nameWait, shortDay } from "../../../lib/dates.js";
import { addressOfDay, dailyOf } from "../../../lib/puzzles.js";
import { count, digits, percent } from "../../../lib/words.js";
import { isUntouched } from "../../../store/attempts.js";
import { Dailies } from "../../../store/results/dailies.js";
import { guessChart } from "../../../ui/chart.js";
import { dayAt, dayLink } from "../../../ui/day.js";
import { byId, make, redraw, showText } from "../../../ui/dom.js";
import { onEachMinute } from "../../../ui/minutes.js";
import { Month } from "../../../ui/month.js";

const TOO_LATE = " This one can no longer add to your streak.";

/** Whether it was begun on its own day, or would be now. @param {View} view */
const isOnItsDay = (view) => view.day === (isUntouched(view) ? today() : view.round.date);

/** Why a daily will not count, said once: before it is begun, or on its own day. @param {View} view */
function streakWarning(view) {
  const day = view.day ?? "";
  if (isOnItsDay(view)) return "";
  if (day === today())
    return "You began this daily on another day, so it cannot add to your streak.";
  if (!isUntouched(view)) return "";
  if (day < today()) return "This daily is from the archive. It does not count for your streak.";
  const whose = day === daysBefore(today(), -1) ? "tomorrow" : "a later day";
  return `This is ${whose}’s daily. Start it today, and it cannot add to your streak.`;
}

/** @param {Shell} shell @param {Parts} parts */
export function setUpDaily({ catalog, store, notices, hrefOf }, { game, opening }) {
  const dailies = new Dailies(store, catalog);
  const addressOf = (/** @type {string} */ day) => addressOfDay(catalog, day, today());
  const month = new Month((day) =>
    dayLink(dailies.on(day), { href: hrefOf(addressOf(day)), isToday: day === today() }),
  );
  /** @type {string | null} The day that was today's while it was on this board. */
  let playedLive = null;

  /** @param {string} day */
  const open = (day) => opening.show(dailyOf(catalog, day));

  /** @param {string} day @param {string} label */
  const linkTo = (day, label) =>
    make("a", { href: hrefOf(addressOf(day)), "data-day": day }, label);

  function drawFigures() {
    const { sums } = store.results.tally;
    const { wins, losses } = sums.daily;
    byId("dailies-played").textContent = digits(wins + losses);
    byId("dailies-won").textContent = percent(wins, wins + losses);
    const { days, isAtStake } = dailies.streak(today());
    byId("streak").textContent = digits(days);
    const stake = `Your streak is ${count(days, "day")}, if you solve yesterday’s code.`;
    showText("at-stake", isAtStake ? stake : null);
    byId("longest").textContent = digits(sums.longestStreak);
    byId("daily-chart").hidden = wins + losses === 0;
    redraw(byId("daily-chart"), [
      make("h3", {}, "Guesses needed"),
      guessChart("Daily", sums.daily),
    ]);
  }

  /** What there is to play next, besides the day on the board. @param {string | null} current */
  function whatIsNext(current) {
    const now = today();
    if (now === current || dailies.on(now).ending) return `Next code in ${nameWait(minutesLeft())}`;
    return linkTo(now, "Play today’s code");
  }

  /** Over the board, since on a phone the card is out of sight. @param {string} day */
  function offerYesterday(day) {
    const yesterday = daysBefore(today(), 1);
    if (day !== today() || dailies.on(yesterday).state !== "unfinished") {
      return notices.withdraw("yesterday");
    }
    const { days, isAtStake } = dailies.streak(day);
    const text = isAtStake ? `Save your ${days}-day streak.` : "A daily is unfinished.";
    notices.notify("yesterday", text, {
      label: "Finish yesterday’s puzzle",
      act: () => open(yesterday),
    });
  }

  /** @param {View} view @param {string} day */
  function drawName(view, day) {
    byId("name").textContent = `Daily · ${shortDay(day, today())}`;
    if (!view.round.claim) document.title = byId("name").textContent;
  }

  /** @param {View} view @param {string} day */
  function drawNews(view, day) {
    const streak = `Streak: ${count(dailies.streak(today()).days, "day")}`;
    const lead = isOnItsDay(view) || day === today() ? streak : "Not part of your streak";
    redraw(byId("daily-news"), [`${lead} · `, whatIsNext(day)]);
  }

  /** Only for a game that midnight overtook: a day picked from the calendar is left in peace. */
  function tellOfNewDay(/** @type {View} */ view, /** @type {string} */ day) {
    const isLive = day === today() || (isOnItsDay(view) && view.status === "playing");
    playedLive = isLive || playedLive === day ? day : null;
    if (!playedLive || day >= today() || dailies.on(today()).state !== "open") {
      return notices.withdraw("new-day");
    }
    const text = `A new daily is ready.${isOnItsDay(view) ? "" : TOO_LATE}`;
    notices.notify("new-day", text, { label: "Open it", act: () => open(today()) });
  }

  function draw() {
    const day = game.isOpen ? game.view.day : null;
    drawFigures();
    month.show(today(), day);
    redraw(byId("daily-next"), [whatIsNext(day ?? today())]);
    if (!day) return;
    drawName(game.view, day);
    drawNews(game.view, day);
    tellOfNewDay(game.view, day);
    offerYesterday(day);
  }

  // Another day opens without leaving the page, so an export's Python need not start again.
  addEventListener("click", (event) => {
    const day = dayAt(event);
    if (!day) return;
    event.preventDefault();
    open(day);
  });
  store.results.changed.listen(draw);
  store.attempts.watch(draw);
  onEachMinute(draw);
  game.shown.listen(draw);
  opening.opened.listen(() => {
    const warning = streakWarning(game.view);
    notices.withdraw("streak");
    if (warning) notices.notify("streak", warning);
  });
  draw();
}
