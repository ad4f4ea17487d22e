// Which logic puzzle is on the board. The address bar always has its link, which holds its rows.
/** @import {Sheets} from "../../ui/sheets.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Choice} from "./choice.js" */
/** @import {LogicPuzzle} from "./logic-puzzle.js" */
import { Refusal } from "../../engine/engine.js";
import { logicQuery } from "../../lib/puzzles.js";
import { showBoardStatus } from "../../ui/busy.js";
import { byId, onPress } from "../../ui/dom.js";
import { copy } from "../../ui/passing-on.js";
import { setUpQr } from "../../ui/qr.js";

/** @param {Shell} shell @param {LogicPuzzle} puzzle @param {Choice} choice @param {Sheets} sheets */
export function setUpOpening({ engine, status, store, hrefOf, complain }, puzzle, choice, sheets) {
  let latest = 0;

  /** @param {string | null} cause Why the address opens nothing, if it does not. */
  function explain(cause) {
    document.body.classList.toggle("refused", cause !== null);
    byId("problem").hidden = cause === null;
    byId("cause").textContent = cause;
    if (cause) showBoardStatus("refused");
    if (cause) byId("broken").focus();
  }

  /** @param {string} query @param {{isNewEntry?: boolean}} options */
  async function open(query, { isNewEntry = false } = {}) {
    const turn = ++latest;
    sheets.close(); // It would hide the news of a wait.
    if (!isNewEntry) {
      puzzle.record.open(null);
      showBoardStatus("loading");
    }
    try {
      const opened = await engine.callWhile(
        () => turn === latest,
        "puzzle/open",
        choice.request(query),
      );
      if (!opened) return;
      const href = new URL(hrefOf(opened.link), location.href).href;
      const write = isNewEntry && href !== location.href ? "pushState" : "replaceState";
      history[write](isNewEntry ? null : history.state, "", href);
      explain(null);
      choice.adopt(query, opened);
      puzzle.open(opened);
    } catch (error) {
      if (error instanceof Refusal && !isNewEntry) explain(error.message);
      else complain(error, "toast");
    }
  }

  /** A bare path continues the latest puzzle, if that is unfinished. */
  function openAddress() {
    const [last] = location.search ? [] : store.logic.all();
    open(last && !last.ended ? (last.query ?? logicQuery(last)) : location.search.slice(1));
  }

  for (const id of ["new", "next"]) onPress(id, () => open(choice.next, { isNewEntry: true }));
  onPress("make", () => open("", { isNewEntry: true }));
  for (const id of ["today", "today-next"]) onPress(id, () => open("daily", { isNewEntry: true }));
  onPress("copy-link", () => copy(status, byId("link", HTMLInputElement)));
  puzzle.record.changed.listen(
    () => choice.draw(),
    setUpQr({ engine, complain }, byId("link", HTMLInputElement)),
  );
  addEventListener("popstate", () => {
    if (!puzzle.isOpen || !puzzle.opened.link.endsWith(location.search)) return openAddress();
    explain(null);
  });
  openAddress();
}
