// Progress's card for the logic puzzles.
/** @import {Shell} from "../shell.js" */
import { today } from "../../lib/calendar.js";
import { digits, tr, trn } from "../../lib/words.js";
import { isClean, levelAfter } from "../../store/logic.js";
import { byId, make } from "../../ui/dom.js";

/** @param {Shell} shell */
export function drawPuzzles({ catalog, store }) {
  const all = store.logic.all();
  const solved = all.filter(({ status }) => status === "solved");
  const level = levelAfter(all, catalog.levels.length);
  const days = solved.filter(({ day }) => day).length;
  const isDone = solved.some(({ day }) => day === today());
  const lines = [
    trn(
      "{count} puzzle solved · you are at level {level}",
      "{count} puzzles solved · you are at level {level}",
      solved.length,
      { level },
    ),
    isDone
      ? trn(
          "Puzzle of the day: solved on {count} day, and today is one",
          "Puzzle of the day: solved on {count} days, and today is one",
          days,
        )
      : trn(
          "Puzzle of the day: solved on {count} day",
          "Puzzle of the day: solved on {count} days",
          days,
        ),
  ];
  const items = catalog.levels.map((skill, index) => {
    const own = solved.filter((record) => record.level === index + 1);
    // Translators: How many puzzles were solved with no hint and no wrong answer.
    const unaided = trn("{count} unaided", "{count} unaided", own.filter(isClean).length);
    const figure = own.length ? `${digits(own.length)} · ${unaided}` : "–";
    return make("li", {}, make("span", {}, `${index + 1}. ${skill}`), " ", make("b", {}, figure));
  });
  byId("puzzles-record").replaceChildren(
    ...lines.map((line) => make("p", { class: "small" }, line)),
    make("h3", {}, tr("Solved at each level")),
    make("ul", { class: "levels", "aria-label": tr("Puzzles solved at each level") }, ...items),
  );
}
