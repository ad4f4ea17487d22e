// Going on from a round that was put aside. That makes a new round, which is practice.
/** @import {Snapshot} from "../../lib/types.js" */
/** @import {Annotations, Attempt} from "../../store/formats.js" */
/** @import {Slot} from "../../store/slot.js" */
/** @import {Shell} from "../shell.js" */
/** @import {Parts} from "./opening.js" */
import { tr, trn } from "../../lib/words.js";
import { newRound } from "../../store/attempts.js";
import { replaceRound } from "../replacing.js";

/**
 * @param {Shell} shell
 * @param {Parts} parts
 * @param {Snapshot} saved
 * @param {Annotations} annotations
 */
export async function resume(shell, { game, opening }, saved, { draft, notes, hints }) {
  const { guesses, revealed, claim } = saved;
  const practice = [...new Set([...saved.practice, "resumed"])];
  const round = newRound(saved, { guesses, revealed, claim, practice });
  const status = game.replay(round, await game.findSecret(round))?.status;
  if (!status) return "damaged";
  const offer = {
    question: tr("Resume the saved game?"),
    action: tr("Resume as practice"),
    keeps: guesses,
  };
  if (!(await replaceRound(shell, { round, status, draft, notes, hints }, offer)))
    return "declined";
  opening.show(round);
  return "resumed";
}

/**
 * Under version 1, two tabs could each have a round at one puzzle. The second stays on offer.
 * @param {Shell} shell
 * @param {Parts} parts
 * @param {Slot<Attempt>} slot
 */
export function offerOldRound(shell, parts, slot) {
  const old = slot.read();
  if (old?.round.variant !== shell.page.variant) return;
  const { seed, guesses } = old.round;
  const act = async () =>
    (await resume(shell, parts, old.round, old)) === "resumed" && slot.remove();
  const text = trn(
    "This tab had its own game of seed {seed}, with {count} guess.",
    "This tab had its own game of seed {seed}, with {count} guesses.",
    guesses.length,
    { seed },
  );
  shell.notices.notify(slot.name, text, { label: tr("Resume it"), act });
}
