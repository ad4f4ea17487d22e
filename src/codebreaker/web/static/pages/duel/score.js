// The running score, and the points of each round.
/** @import {Catalog, MatchView} from "../../lib/types.js" */
import { tr } from "../../lib/words.js";
import { namesOf } from "../../store/match.js";
import { byId, make, redraw, showText } from "../../ui/dom.js";

/** Whose turn it is, if anyone's. @param {MatchView} view */
function playerOn({ stage, setter }) {
  if (stage === "setting") return setter;
  return ["passing", "breaking"].includes(stage) ? 1 - setter : null;
}

/** @param {string} head @param {(number | string)[]} cells */
const line = (head, cells) =>
  make(
    "tr",
    {},
    make("th", { scope: "row" }, head),
    ...cells.map((cell) => make("td", {}, `${cell}`)),
  );

/** @param {MatchView} view */
function drawCard({ match, earned, scores }) {
  const heads = [tr("Round"), ...namesOf(match)].map((text) =>
    make("th", { scope: "col" }, make("bdi", {}, text)),
  );
  const rounds = earned.map(({ setter, points }, index) =>
    line(`${index + 1}`, setter ? ["", points] : [points, ""]),
  );
  redraw(byId("score-card"), [
    make("thead", {}, make("tr", {}, ...heads)),
    make("tbody", {}, ...rounds),
    make("tfoot", {}, line(tr("Total"), scores)),
  ]);
}

/** @param {Catalog} catalog @param {MatchView} view */
export function drawScore(catalog, view) {
  const { match, scores, winner } = view;
  const players = namesOf(match).map((name, player) =>
    make(
      "li",
      { class: player === winner ? "winner" : "", "aria-current": `${player === playerOn(view)}` },
      make("bdi", { translate: "no" }, name),
      " ",
      make("b", {}, `${scores[player]}`),
    ),
  );
  redraw(byId("score"), players);
  drawCard(view);
  const settings = catalog.settings[match.variant][match.rules];
  const coaches = {
    beginner: tr("beginner coach"),
    skilled: tr("skilled coach"),
    expert: tr("expert coach"),
  };
  showText("most", `${view.most_points}`);
  showText("match-settings", match.coach ? `${settings} · ${coaches[match.coach]}` : settings);
}
