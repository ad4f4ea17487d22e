// The daily: one attempt a day, which all tabs share and which outlives them.
/** @import {Round, View} from "../../lib/types.js" */

import { enqueue } from "../../engine/queue.js";
import { call, Refusal } from "../../engine/server.js";
import { clock, daysBefore, today } from "../../lib/calendar.js";
import { count } from "../../lib/catalog.js";
import { isUnderWay } from "../../store/attempts.js";
import { ROUND } from "../../store/formats.js";
import { onResults, tally } from "../../store/results.js";
import { load, names, onChange, remove, Slot } from "../../store/storage.js";
import { byId } from "../../ui/dom.js";
import { notify, say, withdraw } from "../../ui/status.js";
import { admit, onAction } from "./starting.js";
import { begin, on, page, revive, snapshot, view } from "./table.js";

const DAYS_KEPT = 7;
/** @type {Map<string, Slot<Round>>} */
const slots = new Map();

/** A day's attempt is stored under the day in its seed. @param {string} day */
function slotFor(day) {
  const slot =
    slots.get(day) ?? new Slot("localStorage", `daily:${day}`, ROUND, "The stored daily");
  slots.set(day, slot);
  return slot;
}
/** @param {Round} round */
const slotOf = (round) => slotFor(round.seed.slice(-10));

/** @param {Round} round */
const progress = (round) => round.guesses.length + round.practice.length;

/** The shared attempt, if another tab has taken it past `mine`. @param {Round} mine */
function newerThan(mine) {
  const shared = slotOf(mine).read();
  if (!shared) return null;
  const ahead = shared.id === mine.id ? progress(shared) > progress(mine) : !mine.practice.length;
  return ahead ? shared : null;
}

/** @param {Round | null} shared Whether it was put on the table. */
async function join(shared) {
  const revived = shared && (await revive(slotOf(shared), shared));
  if (revived) begin(revived, shared);
  return Boolean(revived);
}

/** Catches up with the shared attempt, and says whether it had to. @param {Round} mine */
export const catchUp = (mine) => join(newerThan(mine));

/** Opens the day's attempt, which is `fresh` if there is none yet. @param {View} [fresh] */
export async function openDaily(fresh) {
  const round = fresh ?? (await call("daily", clock()));
  if (!(await join(slotOf(round.round).read()))) begin(await admit(round));
}

function share() {
  const mine = snapshot();
  const shared = slotOf(mine).read();
  // Practice after the attempt has ended stays in its tab, so that the result can still be shared.
  const isAfterwards = shared && shared.id !== mine.id && shared.status !== "playing";
  if (!isAfterwards && !newerThan(mine)) slotOf(mine).write(mine);
}

function follow() {
  enqueue("edit", async () => {
    if (await catchUp(snapshot())) say(`Continued from another tab. ${view.latest}`);
  });
}

function drawPanel() {
  if (!view) return;
  const isToday = slotOf(view.round) === slotFor(today());
  const attempt = slotFor(today()).read();
  const earlier = slotFor(daysBefore(today(), 1)).read();
  byId("streak").textContent = `Streak: ${count(tally().streak, "day")}`;
  byId("today").hidden = isToday && (!attempt || attempt.id === view.round.id);
  byId("yesterday").hidden = !isUnderWay(earlier) || earlier?.id === view.round.id;
  if (isToday) withdraw("new-day");
  else {
    const act = () => enqueue("panel", () => openDaily());
    notify("new-day", "A new daily is ready.", { label: "Open it", act });
  }
}

function forgetOldDays() {
  for (const name of names("localStorage", "daily:")) {
    const isOld = name.slice(-10) < daysBefore(today(), DAYS_KEPT);
    if (isOld && load("localStorage", name, ROUND).value) remove("localStorage", name);
  }
}

if (page.name === "daily") {
  forgetOldDays();
  on("change", share);
  on("change", drawPanel);
  on("before-move", () => {
    if (!newerThan(snapshot())) return;
    setTimeout(follow);
    throw new Refusal("This daily was continued in another tab.");
  });
  onChange("daily:", () => view && newerThan(snapshot()) && follow());
  onResults(drawPanel);
  onAction("today", () => openDaily());
  onAction("yesterday", async () => void (await join(slotFor(daysBefore(today(), 1)).read())));
  document.addEventListener("visibilitychange", drawPanel);
  setInterval(drawPanel, 20_000);
}
