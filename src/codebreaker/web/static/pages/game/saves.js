// The one save slot of Color Codebreaker.
/** @import {Round} from "../../lib/types.js" */
import { count, describeRules } from "../../lib/catalog.js";
import { ROUND } from "../../store/formats.js";
import { onChange, Slot, UNSAVED } from "../../store/storage.js";
import { ask } from "../../ui/confirm.js";
import { byId, make } from "../../ui/dom.js";
import { say } from "../../ui/status.js";
import { onAction } from "./starting.js";
import { begin, mayGiveUp, page, revive, snapshot, view } from "./table.js";

const FORMAT = { ...ROUND, variant: (/** @type {unknown} */ key) => key === "color" };
/** @type {Slot<Round>} */
const slot = new Slot("localStorage", "save", FORMAT, "The saved game");

function draw() {
  const { value, fault } = slot.inspect();
  const isOver = value?.status && value.status !== "playing";
  const held = value && [
    `Saved: ${describeRules(value.rules)} · seed `,
    make("bdi", {}, value.seed),
    ` · ${count(value.guesses.length, "guess")}${isOver ? `, ${value.status}` : ""}`,
  ];
  byId("saved").replaceChildren(...(held ?? [fault ? `The slot is ${fault}.` : "No saved game."]));
  byId("resume").setAttribute("aria-disabled", `${!value}`);
  byId("unsave").setAttribute("aria-disabled", `${!value && !fault}`);
}

/** Whether `later` is `earlier` with no guess taken away. @param {Round} earlier @param {Round} later */
const continues = (earlier, later) =>
  earlier.id === later.id && later.guesses.join().startsWith(earlier.guesses.join());

async function save() {
  const { value, fault } = slot.inspect();
  if (fault || (value && !continues(value, view.round))) {
    const held = value ? `seed ${value.seed}, after ${count(value.guesses.length, "guess")}` : "";
    const loss = held ? `The slot holds ${held}.` : `What the slot holds is ${fault}.`;
    if (!(await ask("Replace the saved game?", `${loss} It will be lost.`, "Replace"))) return;
  }
  say(slot.overwrite(snapshot()) ? "Game saved in this browser." : UNSAVED, "toast");
  draw();
}

async function resume() {
  const saved = slot.read();
  if (!saved) return say("There is no saved game to resume.", "toast");
  const resumed = await revive(slot, saved, "resumed");
  draw();
  if (!resumed) return say("The saved game is damaged, and was left in place.", "toast");
  const losesNothing = continues(view.round, saved);
  if (losesNothing || (await mayGiveUp("Resume the saved game?", "Give up"))) begin(resumed, saved);
}

async function clear() {
  const { value, fault } = slot.inspect();
  if (!value && !fault) return say("There is no saved game to clear.", "toast");
  say(slot.remove() ? "The save slot is empty." : "Storage is blocked: nothing changed.", "toast");
  draw();
}

if (page.name === "color") {
  draw();
  onChange("save", draw);
  byId("notices").addEventListener("click", draw);
  onAction("save", save);
  onAction("resume", resume);
  onAction("unsave", clear);
}
