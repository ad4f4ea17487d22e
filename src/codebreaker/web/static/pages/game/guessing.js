// From the player's input to a guess.
/** @import {Input} from "../../ui/keys.js" */

import { dropQueued, enqueue } from "../../engine/queue.js";
import { Refusal } from "../../engine/server.js";
import { describeClue, EMPTY } from "../../ui/peg.js";
import { board, emit, move, on, view } from "./table.js";

const DOUBLED_WITHIN = 500;
/** The repeated guess that the player has been warned about. */
let warned = "";
let submittedAt = Number.NEGATIVE_INFINITY;

async function submit() {
  if (view.status !== "playing") return;
  const code = board.draft;
  const isEmpty = [...code].every((letter) => letter === EMPTY);
  if (isEmpty && board.appends && performance.now() - submittedAt < DOUBLED_WITHIN) return;
  const earlier = view.round.guesses.indexOf(code);
  if (earlier >= 0 && warned !== code) {
    warned = code;
    const clue = describeClue(view.rows[earlier].clue);
    throw new Refusal(
      `Row ${earlier + 1} already has this guess (${clue}). Submit again to repeat it.`,
    );
  }
  await move({ type: "guess", code });
  submittedAt = performance.now();
}

/** @param {Input} input */
function edit(input) {
  if (view.status !== "playing") return;
  warned = "";
  board.edit(input);
  emit("change");
}

on("input", (/** @type {Input} */ input) => {
  if (input.type === "submit") enqueue("submit", submit);
  else enqueue("edit", () => edit(input));
});
on("show", () => {
  warned = "";
});
on("end", dropQueued);
