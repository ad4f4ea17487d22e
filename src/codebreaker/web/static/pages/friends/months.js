// The month's table for the daily, and the winners of earlier months.
/** @import {Shell} from "../shell.js" */
import { daysBefore, monthOf, today } from "../../lib/calendar.js";
import { dayNumber, nameDay, nameMonth } from "../../lib/dates.js";
import { HINTED, LATE } from "../../lib/scores.js";
import { digits, listing, tr, trn } from "../../lib/words.js";
import { daysOf, earlierMonths, monthTable } from "../../store/friends/tables.js";
import { byId, make, onPress, redraw, showText } from "../../ui/dom.js";
import { copy } from "../../ui/passing-on.js";
import { nameOfFriend } from "../../ui/standings.js";

const MEDALS = ["🥇", "🥈", "🥉"];

/** @param {string} seen @param {string} spoken */
const seenAndSpoken = (seen, spoken) => [
  make("span", { "aria-hidden": "true" }, seen),
  make("span", { class: "spoken" }, spoken),
];

/** @param {number} [score] */
function cell(score) {
  if (!score) return make("td");
  if (score < HINTED) return make("td", { class: "won" }, `${score}`);
  if (score > LATE) return make("td", {}, ...seenAndSpoken("·", tr("Played on another day")));
  return score === HINTED
    ? make("td", { class: "hinted" }, ...seenAndSpoken("✓", tr("Solved with hints")))
    : make("td", { class: "lost" }, ...seenAndSpoken("✕", tr("Unsolved")));
}

/** @param {number} points */
const writePoints = (points) => trn("{count} point", "{count} points", points);

/** The result draws them. @param {Shell} shell */
export function setUpMonths({ store, status }) {
  const text = byId("standings-text", HTMLTextAreaElement);
  const shownMonth = () =>
    /^#(\d{4}-(0[1-9]|1[0-2]))$/.exec(location.hash)?.[1] ?? monthOf(today());
  /** @param {{person?: {name: string}}} row */
  const nameOf = ({ person }) => (person ? nameOfFriend(person) : tr("You"));

  function drawTable() {
    const month = shownMonth();
    const rows = monthTable(store, month);
    const isShown = (/** @type {string} */ day, /** @type {number} */ index) =>
      day <= today() ||
      (day === daysBefore(today(), -1) && rows.some(({ scores }) => scores[index]));
    // The latest day comes first, so that it is in view on a phone.
    const days = daysOf(month).filter(isShown).reverse();
    const heads = days.map((day) =>
      make("th", { scope: "col" }, ...seenAndSpoken(`${dayNumber(day)}`, nameDay(day))),
    );
    const head = [tr("Player"), tr("Points")].map((label) => make("th", { scope: "col" }, label));
    const body = rows.map((row) =>
      make(
        "tr",
        row.person ? {} : { class: "mine" },
        make(
          "th",
          { scope: "row" },
          make(
            "div",
            {},
            make("b", { class: "place" }, `${row.place}`),
            " ",
            make("span", {}, nameOf(row)),
          ),
        ),
        make("td", {}, digits(row.points)),
        ...days.map((day) => cell(row.scores[dayNumber(day) - 1])),
      ),
    );
    const lines = rows.map(({ person, place, points }) => {
      const name = person
        ? nameOfFriend(person)
        : nameOfFriend({ name: store.player.name || tr("Me") });
      const rank = (points && MEDALS[place - 1]) || `${place}.`;
      // Translators: A line of shared standings, such as "4. Ana: 12 points".
      return tr("{rank} {name}: {points}", { rank, name, points: writePoints(points) });
    });
    showText("month", nameMonth(month));
    redraw(byId("month-table"), [
      make("thead", {}, make("tr", {}, ...head, ...heads)),
      make("tbody", {}, ...body),
    ]);
    text.value = [`${tr("Codebreaker daily")} · ${nameMonth(month)}`, ...lines].join("\n");
    byId("month-played").hidden = !rows.length;
    byId("month-empty").hidden = rows.length > 0;
    byId("this-month").hidden = month === monthOf(today());
  }

  function drawEarlier() {
    const items = earlierMonths(store, today()).map((month) => {
      const winners = monthTable(store, month).filter(({ place, points }) => place === 1 && points);
      const names = listing(winners.map(nameOf));
      const won = trn("Winner: {names}", "Winners: {names}", winners.length, { names });
      const about = winners.length ? `${won} · ${writePoints(winners[0].points)}` : "";
      const link = make("a", { href: `#${month}` }, nameMonth(month));
      return make("li", {}, make("div", {}, link, make("p", { class: "small" }, about)));
    });
    byId("earlier-card").hidden = !items.length;
    redraw(byId("earlier"), items);
  }

  addEventListener("hashchange", () => {
    drawTable();
    byId("month").focus();
  });
  onPress("copy-standings", () =>
    copy(status, text, true, () => {
      text.hidden = false;
    }),
  );
  return () => {
    drawTable();
    drawEarlier();
  };
}
