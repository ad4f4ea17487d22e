// The other copies that a merge has kept, where two devices went different ways.
/** @import {Backup, Entry} from "../../store/backup/backup.js" */
/** @import {Shell} from "../shell.js" */
import { linkOf, pageOf } from "../../lib/puzzles.js";
import { count } from "../../lib/words.js";
import { UNSAVED } from "../../store/area.js";
import { scoreLine } from "../../store/match.js";
import { button, byId, make } from "../../ui/dom.js";
import { describeRound } from "./rounds.js";

/** What it is, and where it is played. @param {Shell} shell @param {Entry} spare */
function about({ catalog }, { name, value }) {
  if (name === "match") return { title: "A match", details: [scoreLine(value)], address: "duel" };
  if (name === "solver") {
    const rows = Object.values(value.boards).flat().length;
    return { title: "The solver’s board", details: [count(rows, "row")], address: "solver" };
  }
  const round = value.round ?? value;
  const title = `${value.round ? "A game" : "A saved game"}, after ${count(round.guesses.length, "guess")}`;
  const address = value.round ? linkOf(round, {}, pageOf(catalog, round)) : null;
  return { title, details: describeRound(catalog, round), address };
}

/** @param {Shell} shell @param {Backup} backup */
export function drawSpares(shell, backup) {
  const { store, status, ask, hrefOf } = shell;
  const items = backup.spares().map((spare, index) => {
    const [{ title, details, address }, described] = [
      about(shell, spare),
      { "aria-describedby": `spare-${index}` },
    ];
    /** @param {string} news */
    const report = (news) => {
      byId("spares-title").focus();
      status.say(news, "toast");
    };
    function use() {
      if (!backup.use(spare)) report(UNSAVED);
      else if (address) location.assign(hrefOf(address));
      else report("It is in the save slot now.");
    }
    async function remove() {
      if (!(await ask("Remove this copy?", "Its moves will be lost.", "Remove"))) return;
      report(store.local.change([[spare.key ?? "", null]]) ? "Removed." : UNSAVED);
    }
    const words = make(
      "div",
      { id: `spare-${index}` },
      make("b", {}, title),
      make("p", { class: "small" }, ...details),
    );
    const actions = [button("Use this one", use, described), button("Remove", remove, described)];
    return make("li", {}, words, make("span", { class: "buttons" }, ...actions));
  });
  byId("spares").replaceChildren(...items);
  byId("spares-card").hidden = !items.length;
}
