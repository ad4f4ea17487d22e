// Starting a round, and giving one up.
/** @import {View} from "../../lib/types.js" */

import { enqueue } from "../../engine/queue.js";
import { call, play, Refusal } from "../../engine/server.js";
import { clock } from "../../lib/calendar.js";
import { wasStarted } from "../../store/attempts.js";
import { isRules } from "../../store/formats.js";
import { Slot } from "../../store/storage.js";
import { byId, showText } from "../../ui/dom.js";
import { readRules, showRules } from "../../ui/rules-form.js";
import { begin, mayGiveUp, move, on, page, snapshot, view } from "./table.js";

/** Only Color Codebreaker has these. */
const form = page.name === "color" ? byId("choose", HTMLFormElement) : null;
const seedField = byId("seed-field", HTMLInputElement);
/** @type {Slot<{rules: string}>} */
const preferences = new Slot("localStorage", "preferences", { rules: isRules }, "A stored setting");

/** A new round, not yet on the table. @param {string} [seed] @param {string} [rules] */
export const draw = (seed, rules = form ? readRules(form) : page.rules) =>
  call("start", { variant: page.variant, rules, seed, now: clock() });

/** The new round, as practice if its puzzle has been started before. @param {View} fresh */
export const admit = async (fresh) =>
  wasStarted(fresh.round) ? play(fresh.round, { type: "repeated" }) : fresh;

/** Today's daily is the daily by whichever address it is opened. @param {View} fresh */
export const dailyAddress = (fresh) => `daily${fresh.link.slice(fresh.link.indexOf("?"))}`;

/**
 * Runs a job from a button beside the board, if this page has it. A double click runs it once.
 * @param {string} id
 * @param {() => Promise<void>} job
 */
export function onAction(id, job) {
  byId(id)?.addEventListener("click", (event) => {
    if (event.detail < 2) enqueue("panel", job);
  });
}

async function newCode() {
  if (await mayGiveUp("Start a new code?", "Give up")) begin(await admit(await draw()));
}

/** @param {string | null} cause What is wrong with the typed seed. */
function complain(cause) {
  showText("seed-error", cause);
  seedField.setAttribute("aria-invalid", `${cause !== null}`);
}

async function startSeed() {
  const fresh = await draw(seedField.value).catch((error) => {
    if (error instanceof Refusal) {
      complain(error.message);
      seedField.focus();
    }
    throw error;
  });
  if (fresh.daily) location.assign(dailyAddress(fresh));
  else if (await mayGiveUp("Start this code?", "Give up")) begin(await admit(fresh));
}

onAction("new", newCode);
onAction("next", newCode);
onAction("restart", async () => {
  if (!(await mayGiveUp("Restart this code, as practice?", "Give up"))) return;
  begin(await play(snapshot(), { type: "restart", now: clock() }));
});
onAction("reveal", async () => {
  if (view.status !== "playing") return;
  if (await mayGiveUp("Reveal the answer?", "Give up")) await move({ type: "reveal" });
});

if (form) {
  showRules(form, preferences.read()?.rules ?? page.rules);
  form.addEventListener("change", (event) => {
    if (event.target !== seedField) preferences.write({ rules: readRules(form) });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    enqueue("panel", startSeed);
  });
  seedField.addEventListener("input", () => complain(null));
  let shown = "";
  on("show", () => {
    if (shown === view.round.id) return;
    shown = view.round.id;
    seedField.value = view.round.seed;
    complain(null);
  });
}
