// A game's one save slot.
/** @import {Snapshot} from "../../../lib/types.js" */
/** @import {Shell} from "../../shell.js" */
/** @import {Parts} from "../opening.js" */
import { isSamePuzzle } from "../../../lib/puzzles.js";
import { count } from "../../../lib/words.js";
import { unsaved } from "../../../store/area.js";
import { byId, make, onPress } from "../../../ui/dom.js";
import { resume } from "../resuming.js";

/** Whether `later` has all of `earlier`'s guesses. @param {Snapshot} earlier @param {Snapshot} later */
const continues = (earlier, later) =>
  isSamePuzzle(earlier, later) && later.guesses.join().startsWith(earlier.guesses.join());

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
    const isOver = value?.status && value.status !== "playing";
    const held = value && [
      `Saved: ${catalog.settings[value.variant][value.rules]} · seed `,
      make("bdi", { translate: "no" }, value.seed),
      ` · ${count(value.guesses.length, "guess")}${isOver ? `, ${value.status}` : ""}`,
    ];
    byId("saved").replaceChildren(
      ...(held ?? [fault ? `The slot is ${fault}.` : "No saved game."]),
    );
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
    if (fault || (value && !continues(value, game.view.round))) {
      const held = value ? `seed ${value.seed}, after ${count(value.guesses.length, "guess")}` : "";
      const loss = held ? `The slot holds ${held}.` : `What the slot holds is ${fault}.`;
      if (!(await ask("Replace the saved game?", `${loss} It will be lost.`, "Replace"))) return;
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
    report(isSaved ? "Game saved in this browser." : unsaved());
  }

  async function resumeSave() {
    const saved = slot.read();
    if (!saved) return report("There is no saved game to resume.");
    if ((await resume(shell, parts, saved, saved)) === "damaged") {
      slot.refuse();
      report("The saved game is damaged, and was left in place.");
    }
  }

  function clear() {
    const text = store.local.get(slot.name);
    if (text === null) return report("There is no saved game to clear.");
    if (!slot.remove()) return report("Storage is blocked: nothing changed.");
    cleared = text;
    report("The save slot is empty. You can undo that.");
  }

  function undoClear() {
    const isBack = cleared !== null && store.local.put(slot.name, cleared);
    byId("resume").focus();
    report(isBack ? "The saved game is back." : unsaved());
  }

  draw();
  store.local.watch(slot.name, draw);
  byId("notices").addEventListener("click", draw); // One of them may have discarded it.
  onPress("save", save);
  onPress("resume", resumeSave);
  onPress("unsave", clear);
  onPress("unclear", undoClear);
}
