// Telling a friend how a logic puzzle went, without giving its code away.
/** @import {Logic} from "../../store/formats.js" */
/** @import {Shell} from "../shell.js" */
/** @import {LogicPuzzle} from "./logic-puzzle.js" */
import { today } from "../../lib/calendar.js";
import { shortDay } from "../../lib/dates.js";
import { together, tr, trn } from "../../lib/words.js";
import { byId, onPress } from "../../ui/dom.js";
import { copy, share } from "../../ui/passing-on.js";

/** @param {Logic} result */
function describeResult({ status, hints, slips }) {
  if (status !== "solved") return tr("I had to see the answer.");
  const help = [
    hints && trn("I took {count} hint.", "I took {count} hints.", hints),
    slips && trn("I gave {count} wrong answer.", "I gave {count} wrong answers.", slips),
  ].filter(Boolean);
  return help.length ? together(tr("I solved it."), ...help) : tr("I solved it with no help.");
}

/** @param {LogicPuzzle} puzzle */
function message({ day, opened: { difficulty }, standing }) {
  const title = day
    ? tr("Codebreaker puzzle of {day}, difficulty {difficulty}", {
        day: shortDay(day, today()),
        difficulty,
      })
    : tr("Codebreaker logic puzzle, difficulty {difficulty}", { difficulty });
  return `${title}\n${together(describeResult(standing), tr("Can you find the code?"))}`;
}

/** @param {Shell} shell @param {LogicPuzzle} puzzle */
export function setUpSharing({ status, linkTo }, puzzle) {
  const [holder, field] = [byId("to-copy"), byId("share-text", HTMLTextAreaElement)];
  onPress("share", () => {
    const [text, url] = [message(puzzle), linkTo(puzzle.link)];
    field.value = `${text}\n${url}`;
    if (typeof navigator.share === "function") share(status, { text, url });
    else copy(status, field, true, () => holder.removeAttribute("hidden"));
  });
  puzzle.record.changed.listen(() => holder.setAttribute("hidden", ""));
}
