// Merging a backup from a file or a link into this browser, and erasing what is here.
/** @import {Backup, Entry} from "../../store/backup/backup.js" */
/** @import {Shell} from "../shell.js" */
import { Refusal } from "../../engine/engine.js";
import { listing, together, tr, trn } from "../../lib/words.js";
import { unsaved } from "../../store/area.js";
import { readBackup, requireWithinLimit } from "../../store/backup/file.js";
import { unpackBackup } from "../../store/backup/link.js";
import { byId, onPress } from "../../ui/dom.js";

/** `2 new results, 1 puzzle and 3 settings`. @param {Backup} backup @param {Entry[]} entries */
function countKinds(backup, entries) {
  const counters = entries.flatMap(({ name }) => backup.kindOf(name)?.counted ?? []);
  return listing(
    [...new Set(counters)].map((counted) =>
      counted(counters.filter((it) => it === counted).length),
    ),
  );
}

/** @param {Backup} backup @param {ReturnType<Backup["plan"]>} plan @param {number} results In the whole backup. */
function describeImport(backup, { added, blocked }, results) {
  const others = added.filter(({ name }) => !name.startsWith("result:"));
  const fresh = added.length - others.length;
  const known = results - fresh - blocked;
  const lines = [
    trn("Imported {count} new result.", "Imported {count} new results.", fresh),
    // Translators: {counts} is a list such as "1 puzzle and 3 settings".
    others.length && tr("Also added: {counts}.", { counts: countKinds(backup, others) }),
    // Translators: {number} is how many of a backup's results.
    known > 0 && tr("Already here: {number}.", { number: known }),
    blocked && tr("Skipped, as an unreadable copy is stored: {number}.", { number: blocked }),
  ];
  return together(...lines);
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
    status.say(tr("Checking the backup…"), "wait");
    try {
      const { entries, results } = await readBackup(await read(), backup, shell);
      const news = backup.plan(entries).added;
      if (asksFirst && !news.length)
        return status.say(tr("All that this link holds is here already."));
      if (asksFirst) status.say("");
      const counts = countKinds(backup, news);
      // Translators: {counts} is a list such as "2 new results and 3 settings".
      const offer = tr("The link adds: {counts}. No game that is here will be lost.", { counts });
      if (asksFirst && !(await ask(tr("Add this progress?"), offer, tr("Add it")))) return;
      const plan = backup.plan(entries);
      if (!store.local.change(plan.changes)) return status.say(unsaved(), "bad");
      if (plan.added.length) store.protect();
      announce();
      status.say(describeImport(backup, plan, results));
    } catch (error) {
      if (!(error instanceof Refusal)) return shell.complain(error);
      shell.complain(new Refusal(together(tr("Nothing was imported."), error.message)));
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
    const loss = tr(
      "Your results, streak, games, puzzles and settings will be gone from this browser. Export first to keep them.",
    );
    if (!(await ask(tr("Erase everything?"), loss, tr("Erase")))) return;
    const isErased = store.erase();
    announce();
    status.say(
      isErased
        ? tr("Everything was erased.")
        : tr("Storage is blocked, so nothing could be erased."),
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
