// The ending's figures. Their room is kept from the start, and they are filled in when they come.
/** @import {Skill, Snapshot} from "../../../lib/types.js" */
/** @import {Shell} from "../../shell.js" */
/** @import {Parts} from "../opening.js" */
import { digits, gap, percent, together, tr } from "../../../lib/words.js";
import { byId } from "../../../ui/dom.js";
import { GOOD_ACCURACY, lessonLink } from "../../../ui/review/review.js";
import { measureSkill } from "../../measuring.js";

/** An export's Python may still be downloading. */
const PATIENCE_MS = 3000;

/** @param {Skill | null} skill @param {string} news */
function draw(skill, news) {
  const about = skill?.proven ? "" : "≈";
  byId("accuracy").textContent = skill ? about + percent(skill.accuracy) : "–";
  const par = skill ? about + digits(skill.par, 1) : "–";
  document.getElementById("par")?.replaceChildren(par);
  byId("coach-count").textContent = skill ? `${skill.coach}` : "–";
  byId("turning").textContent = news;
  byId("skill").classList.toggle("known", skill !== null);
}

/** @param {number} row */
const nameTurningPoint = (row) => tr("Guess {row} was your turning point.", { row });

/** @param {Shell} shell @param {Parts} parts */
export function setUpSkill(shell, { game }) {
  /** @type {Snapshot | null} The ended round that the figures are for. */
  let shown = null;
  const longest = together(nameTurningPoint(10), tr("Take the lesson"));
  byId("turning").parentElement?.setAttribute("data-longest", longest);

  /** Says how it went, and leads to the lesson for the worst mistake. @param {Skill} skill @param {boolean} isWon */
  function conclude(skill, isWon) {
    const [worst] = skill.mistakes;
    if (!worst) return draw(skill, tr("You made no mistakes."));
    const isGood = isWon && skill.accuracy >= GOOD_ACCURACY;
    const news = isGood ? tr("You played well.") : nameTurningPoint(worst.row);
    draw(skill, news);
    if (!isGood) byId("turning").append(gap(), lessonLink(shell.hrefOf, worst.kind));
  }

  game.shown.listen(async ({ round, status }) => {
    const isDue = status !== "playing" && round.guesses.length > 0;
    byId("skill").hidden = !isDue;
    if (isDue && shown?.id === round.id) return;
    shown = isDue ? round : null;
    if (!isDue) return;
    draw(null, tr("The coach is looking at your game…"));
    const wanted = () => shown === round;
    const away = () =>
      wanted() && draw(null, tr("The coach is not ready. This will fill in when it is."));
    const timer = setTimeout(away, PATIENCE_MS);
    const skill = await measureSkill(shell, round, wanted, away).catch(shell.complain);
    clearTimeout(timer);
    if (skill) conclude(skill, status === "won");
  });
}
