// Exporting, importing and erasing what the browser keeps.
/** @import {Result} from "../../lib/types.js" */
import { today } from "../../lib/calendar.js";
import { count, digits } from "../../lib/catalog.js";
import { faultIn, NEWER, RESULT, VERSION } from "../../store/formats.js";
import { record, recount, tally } from "../../store/results.js";
import { eraseAll, UNSAVED } from "../../store/storage.js";
import { ask } from "../../ui/confirm.js";
import { byId, download, onPress } from "../../ui/dom.js";
import { say } from "../../ui/status.js";

const MAX_MEGABYTES = 20;

function exportResults() {
  const results = [...tally().results.values()];
  const text = `${JSON.stringify({ version: VERSION, results }, null, 1)}\n`;
  download(new Blob([text], { type: "application/json" }), `codebreaker-${today()}.json`);
  say(`Exported ${count(results.length, "result")}.`);
}

/** Throws an error whose message is the cause. @param {File} file @returns {Promise<Result[]>} */
async function readExport(file) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is over ${MAX_MEGABYTES} MB`);
  const text = await file.text();
  let whole;
  try {
    whole = JSON.parse(text);
  } catch {
    throw new Error(text.trim() ? "it is not JSON in UTF-8, or it was cut short" : "it is empty");
  }
  const fault = faultIn(whole, { results: Array.isArray });
  const isOurs = fault === NEWER || Array.isArray(whole?.results);
  if (fault) throw new Error(`it is ${isOurs ? fault : "not a Codebreaker export"}`);
  for (const [index, result] of whole.results.entries()) {
    const fault = faultIn(result, RESULT);
    if (fault) throw new Error(`result ${index + 1} is ${fault}`);
  }
  return whole.results;
}

/** @param {File} file */
async function importResults(file) {
  let results;
  try {
    results = await readExport(file);
  } catch (error) {
    return say(`Nothing was imported: ${/** @type {Error} */ (error).message}.`, "bad");
  }
  const outcome = record(results);
  if (!outcome) return say(UNSAVED, "bad");
  const { added, blocked } = outcome;
  const known = results.length - added - blocked;
  const lines = [`Imported ${count(added, "new result")}.`];
  if (known) lines.push(`Already here: ${digits(known)}.`);
  if (blocked) lines.push(`Skipped, as an unreadable copy is stored: ${blocked}.`);
  say(lines.join(" "));
}

async function eraseEverything() {
  const loss = "Your results, streak, saved game and settings will be gone from this browser.";
  if (!(await ask("Erase everything?", `${loss} Export first to keep your results.`, "Erase")))
    return;
  const isErased = eraseAll();
  recount();
  say(isErased ? "Everything was erased." : "Storage is blocked, so nothing could be erased.");
}

const picker = byId("import", HTMLInputElement);
picker.addEventListener("change", async () => {
  if (picker.files?.[0]) await importResults(picker.files[0]);
  picker.value = ""; // So that the same file can be chosen again.
});
onPress("export", exportResults);
onPress("erase", eraseEverything);
