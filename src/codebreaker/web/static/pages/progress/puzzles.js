// Progress's card for the logic puzzles.
/** @import {Shell} from "../shell.js" */
import { today } from "../../lib/calendar.js";
import { count, digits } from "../../lib/words.js";
import { isClean, levelAfter } from "../../store/logic.js";
import { byId, make } from "../../ui/dom.js";

/** @param {Shell} shell */
export function drawPuzzles({ catalog, store }) {
  const all = store.logic.all();
  const solved = all.filter(({ status }) => status === "solved");
  const level = levelAfter(all, catalog.levels.length);
  const days = count(solved.filter(({ day }) => day).length, "day");
  const isDone = solved.some(({ day }) => day === today());
  const lines = [
    `${count(solved.length, "puzzle")} solved · you are at level ${level}`,
    `Puzzle of the day: solved on ${days}${isDone ? ", and today is one" : ""}`,
  ];
  const items = catalog.levels.map((skill, index) => {
    const own = solved.filter((record) => record.level === index + 1);
    const figure = own.length
      ? `${digits(own.length)} · ${digits(own.filter(isClean).length)} unaided`
      : "–";
    return make("li", {}, make("span", {}, `${index + 1}. ${skill}`), " ", make("b", {}, figure));
  });
  byId("puzzles-record").replaceChildren(
    ...lines.map((line) => make("p", { class: "small" }, line)),
    make("h3", {}, "Solved at each level"),
    make("ul", { class: "levels", "aria-label": "Puzzles solved at each level" }, ...items),
  );
}
