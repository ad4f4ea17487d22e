// The buttons that export, import and erase what the browser keeps.
/** @import {Shell} from "../shell.js" */
import { Refusal } from "../../engine/engine.js";
import { today } from "../../lib/calendar.js";
import { count, digits } from "../../lib/words.js";
import { UNSAVED } from "../../store/area.js";
import { importResults, writeExport } from "../../store/transfer.js";
import { byId, download, onPress } from "../../ui/dom.js";

/** @param {number} number */
const andPuzzles = (number) => (number ? ` and ${count(number, "puzzle")}` : "");

/** @param {Shell} shell */
export function setUpTransfer(shell) {
  const { store, status, ask } = shell;
  const picker = byId("import", HTMLInputElement);

  function exportResults() {
    const results = [...store.results.tally.results.values()];
    const puzzles = store.logic.all().filter(({ ended }) => ended);
    const text = writeExport({ results, puzzles }, store.formats);
    const file = new Blob([text], { type: "application/json" });
    download(file, `codebreaker-${today()}.json`);
    status.say(`Exported ${count(results.length, "result")}${andPuzzles(puzzles.length)}.`);
  }

  /** @param {File} file */
  async function importFile(file) {
    status.say("Checking the file…", "wait");
    const outcome = await importResults(file, shell);
    if (!outcome) return status.say(UNSAVED, "bad");
    const { added, known, blocked, puzzles } = outcome;
    if (added || puzzles) store.protect();
    if (puzzles) store.results.changed.emit();
    const lines = [`Imported ${count(added, "new result")}${andPuzzles(puzzles)}.`];
    if (known) lines.push(`Already here: ${digits(known)}.`);
    if (blocked) lines.push(`Skipped, as an unreadable copy is stored: ${blocked}.`);
    status.say(lines.join(" "));
  }

  /** @param {unknown} error */
  function refuseFile(error) {
    if (error instanceof Refusal) status.say(`Nothing was imported: ${error.message}`, "bad");
    else shell.complain(error, "bad");
  }

  async function eraseEverything() {
    const loss =
      "Your results, streak, games, puzzles and settings will be gone from this browser.";
    const warning = `${loss} Export first to keep your results.`;
    if (!(await ask("Erase everything?", warning, "Erase"))) return;
    const isErased = store.erase();
    store.results.changed.emit();
    status.say(
      isErased ? "Everything was erased." : "Storage is blocked, so nothing could be erased.",
    );
  }

  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = ""; // So that the same file can be chosen again.
    if (file) importFile(file).catch(refuseFile);
  });
  onPress("export", exportResults);
  onPress("erase", eraseEverything);
}
