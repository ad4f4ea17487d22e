// The other copies that a merge has kept, where two devices went different ways.
/** @import {Backup, Entry} from "../../store/backup/backup.js" */
/** @import {RowEntry} from "../../lib/types.js" */
/** @import {Logic} from "../../store/formats.js" */
/** @import {Shell} from "../shell.js" */
import { linkOf, logicQuery, pageOf } from "../../lib/puzzles.js";
import { tr, trn } from "../../lib/words.js";
import { unsaved } from "../../store/area.js";
import { scoreLine } from "../../store/match.js";
import { codeList } from "../../ui/board/peg.js";
import { button, byId, make } from "../../ui/dom.js";
import { describeRound } from "./rounds.js";

/** @param {Logic} puzzle */
function describeLogic({ status, hints, slips }) {
  const titles = {
    playing: tr("A logic puzzle, unfinished"),
    solved: tr("A logic puzzle, solved"),
    revealed: tr("A logic puzzle, with its answer shown"),
  };
  const counts = [
    trn("{count} hint", "{count} hints", hints),
    trn("{count} wrong answer", "{count} wrong answers", slips),
  ];
  return { title: titles[status], details: [counts.join(" · ")] };
}

/**
 * What it is, where it is played, and the guesses that tell it from another copy.
 * @param {Shell} shell
 * @param {Entry} spare
 * @returns {{title: string, details: (Node | string)[], address: string | null, variant: string,
 *   guesses: string[]}}
 */
function about({ catalog }, { name, value }) {
  const { variant } = value.round ?? value.match ?? value;
  if (name === "match") {
    const guesses = value.match.rounds.at(-1)?.guesses ?? [];
    return { title: tr("A match"), details: [scoreLine(value)], address: "duel", variant, guesses };
  }
  if (name === "solver") {
    const rows = Object.values(value.boards).flat().length;
    return {
      title: tr("The solver’s board"),
      details: [trn("{count} row", "{count} rows", rows)],
      address: "solver",
      variant,
      guesses: (value.boards[value.rules] ?? []).map((/** @type {RowEntry} */ row) => row.guess),
    };
  }
  if (value.written) {
    const guesses = value.written.match(/[A-J]+/g) ?? [];
    return { ...describeLogic(value), address: `puzzles?${logicQuery(value)}`, variant, guesses };
  }
  const round = value.round ?? value;
  const used = round.guesses.length;
  const title = value.round
    ? trn("A game, after {count} guess", "A game, after {count} guesses", used)
    : trn("A saved game, after {count} guess", "A saved game, after {count} guesses", used);
  const address = value.round ? linkOf(round, {}, pageOf(catalog, round)) : null;
  return {
    title,
    details: describeRound(catalog, round),
    address,
    variant,
    guesses: round.guesses,
  };
}

/** @param {Shell} shell @param {Backup} backup */
export function drawSpares(shell, backup) {
  const { catalog, store, status, ask, hrefOf } = shell;
  const items = backup.spares().map((spare, index) => {
    const [{ title, details, address, variant, guesses }, described] = [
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
      guesses.length ? codeList(catalog.variants[variant], guesses) : "",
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
