// Which logic puzzle is on the table. The address bar always has its link, which holds its rows.
/** @import {Sheets} from "../../ui/sheets.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Choice} from "./choice.js" */
/** @import {Table} from "./table.js" */
import { Refusal } from "../../engine/engine.js";
import { logicQuery } from "../../lib/puzzles.js";
import { byId, onPress } from "../../ui/dom.js";
import { setUpQr } from "../../ui/qr.js";

/** @param {Shell} shell @param {Table} table @param {Choice} choice @param {Sheets} sheets */
export function setUpOpening({ engine, status, store, hrefOf, complain }, table, choice, sheets) {
  let latest = 0;

  /** @param {string | null} cause Why the address opens nothing, if it does not. */
  function explain(cause) {
    document.body.classList.toggle("refused", cause !== null);
    byId("problem").hidden = cause === null;
    byId("cause").textContent = cause;
    if (cause) byId("broken").focus();
  }

  /** @param {string} query @param {{isNewEntry?: boolean}} options */
  async function open(query, { isNewEntry = false } = {}) {
    const turn = ++latest;
    sheets.close(); // It would hide the news of a wait.
    const waiting = (/** @type {string} */ why) => status.say(why, "wait");
    try {
      const request = choice.request(query);
      const posed = await engine.callPatiently(
        "puzzle/open",
        request,
        () => turn === latest,
        waiting,
      );
      if (!posed) return;
      const href = new URL(hrefOf(posed.link), location.href).href;
      // The link alone does not say that this is the day's puzzle.
      posed.day ??= isNewEntry ? null : (history.state?.day ?? null);
      const write = isNewEntry && href !== location.href ? "pushState" : "replaceState";
      history[write]({ ...(isNewEntry ? {} : history.state), day: posed.day }, "", href);
      explain(null);
      choice.adopt(query, posed);
      table.lay(posed);
    } catch (error) {
      if (error instanceof Refusal && !isNewEntry) explain(error.message);
      else complain(error, "toast");
    }
  }

  /** A bare path continues the latest puzzle, if that is unfinished. */
  function openAddress() {
    const [last] = location.search ? [] : store.logic.all();
    open(last && !last.ended ? logicQuery(last) : location.search.slice(1));
  }

  async function copyLink() {
    const field = byId("link", HTMLInputElement);
    try {
      await navigator.clipboard.writeText(field.value);
      status.say("Copied the link.", "toast");
    } catch {
      field.select();
      status.say("This browser would not copy it. The link is selected for you to copy.", "toast");
    }
  }

  for (const id of ["new", "next"]) onPress(id, () => open(choice.next, { isNewEntry: true }));
  onPress("make", () => open("", { isNewEntry: true }));
  for (const id of ["today", "today-next"]) onPress(id, () => open("daily", { isNewEntry: true }));
  onPress("copy-link", copyLink);
  table.shown.listen(
    () => choice.draw(),
    setUpQr({ engine, complain }, byId("link", HTMLInputElement)),
  );
  addEventListener("popstate", () => {
    if (!table.isLaid || !table.posed.link.endsWith(location.search)) return openAddress();
    explain(null);
  });
  openAddress();
}
