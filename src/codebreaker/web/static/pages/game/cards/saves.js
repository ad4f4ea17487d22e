// A game's one save slot.
/** @import {Catalog, Snapshot} from "../../../lib/types.js" */
/** @import {Shell} from "../../shell.js" */
/** @import {Parts} from "../opening.js" */

import { isSamePuzzle } from "../../../lib/puzzles.js";
import { together, tr, trn, trParts, trp } from "../../../lib/words.js";
import { unsaved } from "../../../store/area.js";
import { explainFault } from "../../../store/records.js";
import { withCommas } from "../../../ui/board/peg.js";
import { byId, make, onPress } from "../../../ui/dom.js";
import { resume } from "../resuming.js";

/** Whether `later` has all of `earlier`'s guesses. @param {Snapshot} earlier @param {Snapshot} later */
const continues = (earlier, later) =>
  isSamePuzzle(earlier, later) && later.guesses.join().startsWith(earlier.guesses.join());

/** @param {Catalog} catalog @param {Snapshot & {status?: string | null}} save */
function describeSave(catalog, { variant, rules, seed, guesses, status }) {
  /** @type {Record<string, string[]>} */
  const endings = {
    won: [trp("saved game", "won")],
    lost: [trp("saved game", "lost")],
    revealed: [trp("saved game", "revealed")],
  };
  const made = trn("{count} guess", "{count} guesses", guesses.length);
  const values = {
    settings: catalog.settings[variant][rules],
    seed: make("bdi", { translate: "no" }, seed),
    progress: withCommas([made, ...(endings[status ?? ""] ?? [])]),
  };
  // Translators: Such as "Saved: 4 positions · 6 colors · no repeats · seed 42 · 5 guesses, won".
  return trParts("Saved: {settings} · seed {seed} · {progress}", values);
}

/** @param {Snapshot} save */
const describeHeld = ({ seed, guesses }) =>
  trn(
    "The slot holds seed {seed}, after {count} guess.",
    "The slot holds seed {seed}, after {count} guesses.",
    guesses.length,
    { seed },
  );

/** @param {Shell} shell @param {Parts} parts */
export function setUpSaves(shell, parts) {
  const { catalog, store, status, ask } = shell;
  const { game } = parts;
  const slot = store.saves[shell.page.name];
  /** @type {string | null} What "Clear saved game" removed, just as it was stored. */
  let cleared = null;

  function draw() {
    const { value, fault } = slot.inspect();
    if (value || fault) cleared = null;
    const otherwise = fault ? explainFault(fault) : tr("No saved game.");
    byId("saved").replaceChildren(...(value ? describeSave(catalog, value) : [otherwise]));
    byId("resume").setAttribute("aria-disabled", `${!value}`);
    byId("unsave").setAttribute("aria-disabled", `${!value && !fault}`);
    byId("unclear").hidden = cleared === null;
  }

  /** @param {string} news */
  function report(news) {
    draw();
    status.say(news, "toast");
  }

  async function save() {
    const { value, fault } = slot.inspect();
    const held = value && !continues(value, game.view.round) && describeHeld(value);
    const loss = fault ? explainFault(fault) : held;
    if (loss) {
      // Translators: "It" is what the save slot holds.
      const text = together(loss, tr("It will be lost."));
      if (!(await ask(tr("Replace the saved game?"), text, tr("Replace")))) return;
    }
    const { draft, notes, hints } = game.record.value ?? {};
    const isSaved = slot.overwrite({
      ...game.view.round,
      draft,
      notes,
      hints,
      status: game.view.status,
    });
    if (isSaved) store.protect();
    report(isSaved ? tr("Game saved in this browser.") : unsaved());
  }

  async function resumeSave() {
    const saved = slot.read();
    if (!saved) return report(tr("There is no saved game to resume."));
    if ((await resume(shell, parts, saved, saved)) === "damaged") {
      slot.refuse();
      report(tr("The saved game is damaged, and was left in place."));
    }
  }

  function clear() {
    const text = store.local.get(slot.name);
    if (text === null) return report(tr("There is no saved game to clear."));
    if (!slot.remove()) return report(tr("Storage is blocked: nothing changed."));
    cleared = text;
    report(tr("The save slot is empty. You can undo that."));
  }

  function undoClear() {
    const isBack = cleared !== null && store.local.put(slot.name, cleared);
    byId("resume").focus();
    report(isBack ? tr("The saved game is back.") : unsaved());
  }

  draw();
  store.local.watch(slot.name, draw);
  byId("notices").addEventListener("click", draw); // One of them may have discarded it.
  onPress("save", save);
  onPress("resume", resumeSave);
  onPress("unsave", clear);
  onPress("unclear", undoClear);
}
