// A month of the daily. It is one stop for Tab, and arrows move between its days.
import { daysBefore, monthOf, monthsBefore, weekdayOf, weeksOf } from "../lib/calendar.js";
import { dayNumber, nameMonth, nameWeekday } from "../lib/dates.js";
import { dayAt } from "./day.js";
import { byId, make, onPress, redraw } from "./dom.js";

const FIRST_DAY = "0001-01-01";
const A_MONDAY = "2024-01-01";

/** @type {Record<string, (day: string) => string>} Where each key leads from a day. */
const STEPS = {
  ArrowLeft: (day) => daysBefore(day, 1),
  ArrowRight: (day) => daysBefore(day, -1),
  ArrowUp: (day) => daysBefore(day, 7),
  ArrowDown: (day) => daysBefore(day, -7),
  Home: (day) => daysBefore(day, weekdayOf(day)),
  End: (day) => daysBefore(day, weekdayOf(day) - 6),
  PageUp: (day) => monthsBefore(day, 1),
  PageDown: (day) => monthsBefore(day, -1),
};

export class Month {
  /** The day that Tab stops at. Its month is the one shown. */
  #cursor = "";
  #today = "";
  /** @type {string | null} The day whose game is on the board. */
  #current = null;
  #weeks = byId("weeks");
  #linkTo;

  /** @param {(day: string) => HTMLElement} linkTo */
  constructor(linkTo) {
    this.#linkTo = linkTo;
    const headings = [0, 1, 2, 3, 4, 5, 6].map((later) => {
      const day = daysBefore(A_MONDAY, -later);
      const short = make("span", { "aria-hidden": "true" }, nameWeekday(day));
      const spoken = make("span", { class: "spoken" }, nameWeekday(day, "long"));
      return make("div", { role: "columnheader" }, short, spoken);
    });
    byId("weekdays").append(...headings);
    onPress("earlier-month", () => this.#moveTo(STEPS.PageUp(this.#cursor)));
    onPress("later-month", () => this.#moveTo(STEPS.PageDown(this.#cursor)));
    this.#weeks.addEventListener("keydown", (event) => {
      const [day, step] = [dayAt(event), STEPS[event.key]];
      if (!day || !step) return;
      event.preventDefault();
      this.#moveTo(step(day));
      this.#weeks.querySelector(/** @type {"a"} */ ("[tabindex='0']"))?.focus();
    });
  }

  /** It turns to the `current` day's month when that day changes. @param {string} today @param {string | null} current */
  show(today, current) {
    const cursor = current === this.#current && this.#cursor ? this.#cursor : (current ?? today);
    [this.#today, this.#current] = [today, current];
    this.#moveTo(cursor);
  }

  /** @param {string} day */
  #moveTo(day) {
    this.#cursor = [FIRST_DAY, day, this.#today].sort()[1];
    const month = monthOf(this.#cursor);
    redraw(byId("month"), [nameMonth(month)]);
    byId("earlier-month").setAttribute("aria-disabled", `${month === monthOf(FIRST_DAY)}`);
    byId("later-month").setAttribute("aria-disabled", `${month === monthOf(this.#today)}`);
    const rows = weeksOf(month).map((week) =>
      make("div", { role: "row" }, ...week.map((each) => this.#cell(each))),
    );
    redraw(this.#weeks, rows, `[data-day="${this.#cursor}"]`);
  }

  /** @param {string | null} day */
  #cell(day) {
    const cell = make("div", { role: "gridcell" });
    if (!day) return cell;
    if (day > this.#today) {
      cell.append(make("span", { class: "day coming" }, `${dayNumber(day)}`));
      return cell;
    }
    const link = cell.appendChild(this.#linkTo(day));
    link.tabIndex = day === this.#cursor ? 0 : -1;
    if (day === this.#current) link.setAttribute("aria-current", "page");
    return cell;
  }
}
