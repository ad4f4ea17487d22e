// The other copies that a merge has kept, where two devices went different ways.
/** @import {Backup, Entry} from "../../store/backup/backup.js" */
/** @import {Shell} from "../shell.js" */
import { linkOf, pageOf } from "../../lib/puzzles.js";
import { tr, trn } from "../../lib/words.js";
import { unsaved } from "../../store/area.js";
import { scoreLine } from "../../store/match.js";
import { button, byId, make } from "../../ui/dom.js";
import { describeRound } from "./rounds.js";

/** What it is, and where it is played. @param {Shell} shell @param {Entry} spare */
function about({ catalog }, { name, value }) {
  if (name === "match")
    return { title: tr("A match"), details: [scoreLine(value)], address: "duel" };
  if (name === "solver") {
    const rows = Object.values(value.boards).flat().length;
    return {
      title: tr("The solver’s board"),
      details: [trn("{count} row", "{count} rows", rows)],
      address: "solver",
    };
  }
  const round = value.round ?? value;
  const used = round.guesses.length;
  const title = value.round
    ? trn("A game, after {count} guess", "A game, after {count} guesses", used)
    : trn("A saved game, after {count} guess", "A saved game, after {count} guesses", used);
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
      if (!backup.use(spare)) report(unsaved());
      else if (address) location.assign(hrefOf(address));
      else report(tr("It is in the save slot now."));
    }
    async function remove() {
      if (!(await ask(tr("Remove this copy?"), tr("Its moves will be lost."), tr("Remove"))))
        return;
      report(store.local.change([[spare.key ?? "", null]]) ? tr("Removed.") : unsaved());
    }
    const words = make(
      "div",
      { id: `spare-${index}` },
      make("b", {}, title),
      make("p", { class: "small" }, ...details),
    );
    const actions = [
      button(tr("Use this one"), use, described),
      button(tr("Remove"), remove, described),
    ];
    return make("li", {}, words, make("span", { class: "buttons" }, ...actions));
  });
  byId("spares").replaceChildren(...items);
  byId("spares-card").hidden = !items.length;
}
