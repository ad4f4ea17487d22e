// The daily's own parts of its page: its name, its card with the calendar, and the news at its end.
/** @import {View} from "../game.js" */
/** @import {Shell} from "../../shell.js" */
/** @import {Parts} from "../opening.js" */

import { areNear, daysBefore, minutesLeft, today } from "../../../lib/calendar.js";
import { nameWait, shortDay } from "../../../lib/dates.js";
import { addressOfDay, dailyOf } from "../../../lib/puzzles.js";
import { digits, percent, tr, trn } from "../../../lib/words.js";
import { isGivenUp, isUntouched } from "../../../store/attempts.js";
import { Dailies } from "../../../store/results/dailies.js";
import { guessChart } from "../../../ui/chart.js";
import { dayAt, dayLink } from "../../../ui/day.js";
import { byId, make, redraw, showText } from "../../../ui/dom.js";
import { onEachMinute } from "../../../ui/minutes.js";
import { Month } from "../../../ui/month.js";

/** What to say as a day other than today's is opened. @param {View} view */
function streakNotice(view) {
  const [day, now] = [view.day ?? "", today()];
  if (view.status !== "playing" || isGivenUp(view.round)) return "";
  if (areNear(day, now))
    return day > now && isUntouched(view)
      ? tr("This is tomorrow’s daily. It counts for your streak.")
      : "";
  if (day < now) return tr("This daily is from the archive. It does not count for your streak.");
  return tr(
    "This daily is for a later day. It counts for your streak only if you solve it within a day of then.",
  );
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
    const stake = trn(
      "Your streak is {count} day, if you solve yesterday’s code.",
      "Your streak is {count} days, if you solve yesterday’s code.",
      days,
    );
    showText("at-stake", isAtStake ? stake : null);
    byId("longest").textContent = digits(longest);
    byId("daily-chart").hidden = wins + losses === 0;
    redraw(byId("daily-chart"), [
      make("h3", {}, tr("Guesses needed")),
      guessChart(tr("Daily"), sums.daily),
    ]);
  }

  /** What there is to play next, besides the day on the board. @param {string | null} current */
  function whatIsNext(current) {
    const now = today();
    if (now !== current && !dailies.on(now).ending) return linkTo(now, tr("Play today’s code"));
    // Translators: {wait} is such as "11 hrs 5 mins".
    return tr("Next code in {wait}", { wait: nameWait(minutesLeft()) });
  }

  /** Over the board, since on a phone the card is out of sight. @param {string} day */
  function offerYesterday(day) {
    const yesterday = daysBefore(today(), 1);
    const [{ state }, { days, isAtStake }] = [dailies.on(yesterday), dailies.streak(today())];
    const joinsRuns =
      dailies.canCount(yesterday, today()) && dailies.on(daysBefore(yesterday, 1)).state === "won";
    if (day !== today() || (state !== "unfinished" && !joinsRuns))
      return notices.withdraw("yesterday");
    const news = joinsRuns
      ? tr("Yesterday’s can still add to your streak.")
      : tr("A daily is unfinished.");
    const text = isAtStake
      ? trn("Save your {count}-day streak.", "Save your {count}-day streak.", days)
      : news;
    notices.notify("yesterday", text, {
      label: state === "open" ? tr("Play yesterday’s puzzle") : tr("Finish yesterday’s puzzle"),
      act: () => open(yesterday),
    });
  }

  /** @param {string} day */
  function drawName(day) {
    byId("name").textContent = `${tr("Daily")} · ${shortDay(day, today())}`;
    document.title = byId("name").textContent;
  }

  /** @param {string} day */
  function drawNews(day) {
    const streak = trn("Streak: {count} day", "Streak: {count} days", dailies.streak(today()).days);
    const lead =
      dailies.on(day).state === "won" || areNear(day, today())
        ? streak
        : tr("Not part of your streak");
    redraw(byId("daily-news"), [`${lead} · `, whatIsNext(day)]);
    const isSolved = !game.isPlaying && store.logic.statusOn(today()) === "solved";
    byId("day-puzzle").hidden = isSolved;
    byId("more-codes").hidden = !isSolved;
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
    notices.notify("new-day", tr("A new daily is ready."), {
      label: tr("Open it"),
      act: () => open(today()),
    });
  }

  function draw() {
    const day = game.isOpen ? game.view.day : null;
    drawFigures();
    month.show(today(), day);
    redraw(byId("daily-next"), [whatIsNext(day ?? today())]);
    if (!day) return;
    drawName(day);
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
  store.logic.watch(draw);
  onEachMinute(draw);
  game.shown.listen(draw);
  opening.opened.listen(() => {
    const warning = streakNotice(game.view);
    notices.withdraw("streak");
    if (warning) notices.notify("streak", warning);
  });
  draw();
}
