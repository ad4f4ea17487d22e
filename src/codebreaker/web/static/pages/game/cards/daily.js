// The daily's own parts of its page: its name, its card with the calendar, and the news at its end.
/** @import {View} from "../game.js" */
/** @import {Shell} from "../../shell.js" */
/** @import {Parts} from "../opening.js" */
import { areNear, daysBefore, minutesLeft, today } from "../../../lib/calendar.js";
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

/** What to say as a day other than today's is opened. @param {View} view */
function streakNotice(view) {
  const [day, now] = [view.day ?? "", today()];
  if (view.status !== "playing" || view.round.practice.some((reason) => reason !== "hinted"))
    return "";
  if (areNear(day, now))
    return day > now && isUntouched(view)
      ? "This is tomorrow’s daily. It counts for your streak."
      : "";
  if (day < now) return "This daily is from the archive. It does not count for your streak.";
  return "This daily is for a later day. It counts for your streak only if you solve it within a day of then.";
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
    const { days, longest, isAtStake } = dailies.streak(today());
    byId("streak").textContent = digits(days);
    const stake = `Your streak is ${count(days, "day")}, if you solve yesterday’s code.`;
    showText("at-stake", isAtStake ? stake : null);
    byId("longest").textContent = digits(longest);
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
    const [{ state }, { days, isAtStake }] = [dailies.on(yesterday), dailies.streak(today())];
    const joinsRuns =
      dailies.canCount(yesterday, today()) && dailies.on(daysBefore(yesterday, 1)).state === "won";
    if (day !== today() || (state !== "unfinished" && !joinsRuns))
      return notices.withdraw("yesterday");
    const news = joinsRuns ? "Yesterday’s can still add to your streak." : "A daily is unfinished.";
    const text = isAtStake ? `Save your ${days}-day streak.` : news;
    notices.notify("yesterday", text, {
      label: `${state === "open" ? "Play" : "Finish"} yesterday’s puzzle`,
      act: () => open(yesterday),
    });
  }

  /** @param {View} view @param {string} day */
  function drawName(view, day) {
    byId("name").textContent = `Daily · ${shortDay(day, today())}`;
    if (!view.round.claim) document.title = byId("name").textContent;
  }

  /** @param {string} day */
  function drawNews(day) {
    const streak = `Streak: ${count(dailies.streak(today()).days, "day")}`;
    const lead =
      dailies.on(day).state === "won" || areNear(day, today()) ? streak : "Not part of your streak";
    redraw(byId("daily-news"), [`${lead} · `, whatIsNext(day)]);
  }

  /** Only for a game that midnight overtook: a day picked from the calendar is left in peace. */
  function tellOfNewDay(/** @type {View} */ view, /** @type {string} */ day) {
    const isLive =
      day === today() ||
      (view.round.date === day && view.status === "playing" && areNear(day, today()));
    playedLive = isLive || playedLive === day ? day : null;
    if (!playedLive || day >= today() || dailies.on(today()).state !== "open") {
      return notices.withdraw("new-day");
    }
    notices.notify("new-day", "A new daily is ready.", {
      label: "Open it",
      act: () => open(today()),
    });
  }

  function draw() {
    const day = game.isOpen ? game.view.day : null;
    drawFigures();
    month.show(today(), day);
    redraw(byId("daily-next"), [whatIsNext(day ?? today())]);
    if (!day) return;
    drawName(game.view, day);
    drawNews(day);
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
    const warning = streakNotice(game.view);
    notices.withdraw("streak");
    if (warning) notices.notify("streak", warning);
  });
  draw();
}
