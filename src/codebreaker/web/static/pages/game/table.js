// The round on the table: what every part of a game page shares.
/** @import {Input} from "../../ui/keys.js" */
/** @import {Slot} from "../../store/storage.js" */
/** @import {Move, Round, View} from "../../lib/types.js" */

import { play, Refusal } from "../../engine/server.js";
import { catalog, count } from "../../lib/catalog.js";
import { activeSlot, isUnderWay, noteStarted } from "../../store/attempts.js";
import { Board } from "../../ui/board.js";
import { ask } from "../../ui/confirm.js";
import { byId } from "../../ui/dom.js";
import { History } from "../../ui/history.js";
import { say } from "../../ui/status.js";
import { NotesGrid } from "./notes.js";

/**
 * `show`: a new view. `change`: anything worth storing. `end`: a move made here ended the round.
 * `before-move`: a listener may throw a Refusal.
 * @typedef {"input" | "show" | "change" | "end" | "before-move"} Topic
 * @type {Record<Topic, ((input: any) => void)[]>}
 */
const listeners = { input: [], show: [], change: [], end: [], "before-move": [] };
/** @param {Topic} topic @param {(input: any) => void} listener */
export const on = (topic, listener) => listeners[topic].push(listener);
/** @param {Topic} topic @param {Input} [input] */
export function emit(topic, input) {
  for (const listener of listeners[topic]) listener(input);
}

export const { page } = catalog;
export const variant = catalog.variants[page.variant];
export const active = activeSlot(page.name);
export const notes = new NotesGrid(variant, () => emit("change"));
export const board = new Board(variant, catalog.rules[page.rules], (input) => emit("input", input));
export const rows = new History("Reuse guess", (index, speak) =>
  emit("input", { type: "fill", code: view.rows[index].guess, speak }),
);
for (const id of ["history", "notes"]) board.returnFocusFrom(byId(id));

/** @type {View} Set by the first `begin`. The queue holds back all input until then. */
export let view;

/** The round as it is stored. @returns {Round} */
export const snapshot = () => ({
  ...view.round,
  draft: board.draft,
  notes: notes.value,
  status: view.status,
});

/**
 * Has the server replay a stored round. One that it refuses is reported as damaged.
 * @param {Slot<Round>} slot
 * @param {Round} stored
 */
export async function revive(slot, stored, type = "look") {
  try {
    return await play(stored, { type });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    slot.refuse();
    return null;
  }
}

/** Makes a move in the round on the table. @param {Move} move */
export async function move(move) {
  emit("before-move");
  const next = await play(view.round, move);
  emit("before-move");
  const ends = view.status === "playing" && next.status !== "playing";
  view = next;
  if (move.type === "guess") board.fill(board.appends ? "" : move.code);
  emit("show");
  if (ends) emit("end");
  emit("change");
  if (move.type === "guess" || ends) say(view.latest);
  if (!ends) return;
  byId("headline").focus({ preventScroll: true });
  byId("ending").scrollIntoView({ block: "nearest" });
}

/** Puts a round on the table. @param {View} next @param {Round | null} [kept] Its draft and notes. */
export function begin(next, kept) {
  const isFirst = view === undefined;
  const rules = catalog.rules[next.round.rules];
  view = next;
  if (board.rules !== rules) board.setUp(variant, rules);
  board.fill(kept?.draft ?? (board.appends ? "" : next.rows.at(-1)?.guess));
  notes.setUp(rules, kept?.notes);
  noteStarted(next.round);
  emit("show");
  emit("change");
  say(view.latest);
  if (view.status === "playing") board.focus();
  else byId("headline").focus({ preventScroll: true });
  if (!isFirst) scrollTo(0, 0);
}

/** Asks first if there are guesses to lose. @param {string} question @param {string} yes */
export async function mayGiveUp(question, yes) {
  const made = count(view.rows.length, "guess");
  return !isUnderWay(snapshot()) || ask(question, `That gives up this game, after ${made}.`, yes);
}

on("change", () => active.write(snapshot()));
