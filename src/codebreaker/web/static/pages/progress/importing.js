// Merging a backup from a file or a link into this browser, and erasing what is here.
/** @import {Backup, Entry} from "../../store/backup/backup.js" */
/** @import {Shell} from "../shell.js" */
import { Refusal } from "../../engine/engine.js";
import { count, digits, listing } from "../../lib/words.js";
import { UNSAVED } from "../../store/area.js";
import { readBackup, requireWithinLimit } from "../../store/backup/file.js";
import { unpackBackup } from "../../store/backup/link.js";
import { byId, onPress } from "../../ui/dom.js";

/** `2 new results, 1 puzzle and 3 settings`. @param {Backup} backup @param {Entry[]} added */
function describe(backup, added, always = ["result"]) {
  const counts = new Map(always.map((noun) => [noun, 0]));
  for (const { name } of added) {
    const noun = backup.kindOf(name)?.noun ?? "";
    counts.set(noun, (counts.get(noun) ?? 0) + 1);
  }
  const parts = [...counts].map(([noun, number]) =>
    count(number, noun === "result" ? "new result" : noun),
  );
  return { text: listing(parts), results: counts.get("result") ?? 0 };
}

/** @param {Shell} shell @param {Backup} backup */
export function setUpImporting(shell, backup) {
  const { store, status, ask } = shell;
  const picker = byId("import", HTMLInputElement);

  /** To every part of this page, the menu with its theme too. */
  function announce() {
    dispatchEvent(new StorageEvent("storage"));
    store.results.changed.emit();
  }

  /** All of it or none. @param {() => Promise<string>} read */
  async function merge(read, asksFirst = false) {
    status.say("Checking the backup…", "wait");
    try {
      const { entries, results } = await readBackup(await read(), backup, shell);
      const news = backup.plan(entries).added;
      if (asksFirst && !news.length) return status.say("All that this link holds is here already.");
      if (asksFirst) status.say("");
      const offer = `It adds ${describe(backup, news, []).text}. No game that is here will be lost.`;
      if (asksFirst && !(await ask("Add this progress?", offer, "Add it"))) return;
      const { changes, added, blocked } = backup.plan(entries);
      if (!store.local.change(changes)) return status.say(UNSAVED, "bad");
      if (added.length) store.protect();
      const { text, results: fresh } = describe(backup, added);
      const lines = [`Imported ${text}.`];
      if (results > fresh + blocked)
        lines.push(`Already here: ${digits(results - fresh - blocked)}.`);
      if (blocked) lines.push(`Skipped, as an unreadable copy is stored: ${blocked}.`);
      announce();
      status.say(lines.join(" "));
    } catch (error) {
      shell.complain(
        error instanceof Refusal ? new Refusal(`Nothing was imported: ${error.message}`) : error,
      );
    }
  }

  /** The data leaves the address only once it is dealt with, so a reload meanwhile loses nothing. */
  async function mergeAddress() {
    const fragment = location.hash;
    if (!/^#ba/.test(fragment)) return;
    byId("data-title").scrollIntoView();
    await merge(() => unpackBackup(fragment), true);
    history.replaceState(null, "", location.pathname);
  }

  async function eraseEverything() {
    const loss =
      "Your results, streak, games, puzzles and settings will be gone from this browser.";
    if (!(await ask("Erase everything?", `${loss} Export first to keep them.`, "Erase"))) return;
    const isErased = store.erase();
    announce();
    status.say(
      isErased ? "Everything was erased." : "Storage is blocked, so nothing could be erased.",
    );
  }

  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = ""; // So that the same file can be chosen again.
    if (!file) return;
    merge(() => {
      requireWithinLimit(file.size);
      return file.text();
    });
  });
  onPress("erase", eraseEverything);
  addEventListener("hashchange", mergeAddress);
  mergeAddress();
}
