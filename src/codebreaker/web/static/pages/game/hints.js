// The coach during a game. Its calls carry the clues alone, and play never waits for them.
/** @import {Calls, Hint} from "../../lib/types.js" */

import { enqueue } from "../../engine/queue.js";
import { callPatiently, Refusal } from "../../engine/server.js";
import { isText, isTexts } from "../../store/formats.js";
import { Slot } from "../../store/storage.js";
import { ask } from "../../ui/confirm.js";
import { button, byId, make } from "../../ui/dom.js";
import { EMPTY } from "../../ui/peg.js";
import { say } from "../../ui/status.js";
import { board, emit, move, notes, on, page, rows, view } from "./table.js";

const STEPS = /** @type {const} */ (["hint/survey", "hint/fact", "hint/guess"]);
const CUES = ["Step 1 of 3 · next, a proven fact", "Step 2 of 3 · next, the best guess"];
const FACT = 1;
const checking = byId("checking", HTMLInputElement);

/**
 * What the coach has said in round `id`: `step` hints after `rows` rows, and the facts `given`.
 * @typedef {{id: string, rows: number, step: number, given: string[], checking: boolean}} Told
 * @type {Slot<Told>}
 */
const slot = new Slot(
  "sessionStorage",
  `hints:${page.name}`,
  { id: isText, rows: Number.isInteger, step: (step) => step in STEPS, given: isTexts },
  "This tab’s record of hints",
);
/** @type {Told} */
let told = slot.read() ?? { id: "", rows: 0, step: 0, given: [], checking: false };
/** Counts requests. Only the latest is answered, and only in the position that it was about. */
let latest = 0;
/** Presses of Hint that have not had their step yet. */
let presses = 0;
let isStalled = false;
let checked = "";
let isWarning = false;

const clues = () => ({ variant: page.variant, rules: view.round.rules, rows: view.rows });

/** Whether the round is practice by now. A first attempt is asked first. */
async function acceptHelp() {
  if (view.status !== "playing") return false;
  if (view.round.practice.includes("hinted")) return true;
  const cost = "It will not count toward your bests, a streak or a scored challenge.";
  if (!view.why_practice && !(await ask("A hint makes this game practice", cost, "Continue"))) {
    return false;
  }
  await move({ type: "hinted" });
  return true;
}

/**
 * @template {`hint/${string}` & keyof Calls} K
 * @param {K} name
 * @param {Calls[K][0]} body
 * @param {boolean} needsDraft Whether a change to the draft makes the answer unwelcome.
 * @returns {Promise<Hint | null>}
 */
async function consult(name, body, needsDraft) {
  const [ticket, draft] = [++latest, board.draft];
  const wanted = () => ticket === latest && (!needsDraft || draft === board.draft);
  try {
    const hint = await callPatiently(name, body, wanted, (reason) => {
      isStalled = true;
      say(reason, "wait");
    });
    if (hint) {
      say(hint.text, name === "hint/draft" ? "check" : "coach");
      rows.mark(hint.rows);
    }
    return hint;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(error.message, "bad");
    return null;
  }
}

const cue = make("span");
const another = button("Another fact", () => enqueue("edit", () => press(FACT)));
byId("advice").append(make("p", { class: "cue" }, cue, another));

/** Says what the next press will give away. @param {number} step The one just given. */
function showCue(step) {
  cue.textContent = CUES[step] ?? "Step 3 of 3 · submit it, or change it first";
  another.hidden = step !== FACT;
}

/** @param {number} [step] A step to go back to. */
async function press(step) {
  if (!(await acceptHelp())) return;
  if (step !== undefined && presses > 0) return;
  told.step = step ?? told.step;
  // A press while the coach is away asks again, rather than for the step after.
  presses = isStalled ? 1 : presses + 1;
  if (presses === 1) giveHints();
}

async function giveHints() {
  while (presses > 0) {
    isStalled = false;
    const name = STEPS[told.step];
    const body = { ...clues(), given: told.given, notes: notes.value };
    const asking = consult(name, body, name === "hint/guess");
    const ticket = latest;
    const hint = await asking;
    if (ticket !== latest) return;
    presses = hint && !hint.guess ? presses - 1 : 0;
    if (!hint) return;
    isWarning = false;
    showCue(told.step);
    told = { ...told, step: (told.step + 1) % STEPS.length, given: [...told.given, ...hint.given] };
    slot.write(told);
    if (hint.guess) {
      checked = hint.guess;
      board.fill(hint.guess);
      emit("change");
    }
  }
}

function checkDraft() {
  const draft = board.draft;
  if (draft === checked || view.status !== "playing") return;
  checked = draft;
  if (isWarning) {
    say("");
    rows.mark([]);
  }
  isWarning = false;
  if (!told.checking || draft.includes(EMPTY) || draft === view.rows.at(-1)?.guess) return;
  // Wait for a pause, so that a row typed over the last one is not judged at every peg.
  setTimeout(
    async () => {
      if (draft !== board.draft || !told.checking || presses || view.status !== "playing") return;
      if (draft === view.rows.at(-1)?.guess) return;
      isWarning = (await consult("hint/draft", { ...clues(), draft }, true)) !== null;
    },
    board.isAtEnd ? 300 : 1500,
  );
}

for (const control of [byId("hint"), another, checking]) board.returnFocusFrom(control);
byId("hint").addEventListener("click", () => enqueue("edit", () => press()));

checking.addEventListener("change", () => {
  const wanted = checking.checked;
  enqueue("panel", async () => {
    const allowed = wanted && (await acceptHelp());
    told.checking = checking.checked = allowed;
    if (allowed === wanted) slot.write(told);
    checked = "";
    checkDraft();
  });
});

on("show", () => {
  const { id } = view.round;
  if (told.id !== id) told = { id, rows: 0, step: 0, given: [], checking: false };
  if (told.rows !== view.rows.length) told = { ...told, rows: view.rows.length, step: 0 };
  told.checking &&= view.round.practice.includes("hinted");
  checking.checked = told.checking;
  latest += 1;
  presses = 0;
  isWarning = false;
});
on("change", checkDraft);
