// Joining the notes and drafts of copies of one board, in a way that their order does not change.
/** @import {Notes} from "../formats.js" */

/** @typedef {{draft?: string, notes?: Notes, seen?: number}} Copy */

/** Every mark of any. A cell with both is a yes. @param {Copy[]} copies @returns {Notes | undefined} */
function joinNotes(copies) {
  if (!copies.some(({ notes }) => notes)) return undefined;
  const all = (/** @type {keyof Notes} */ mark) =>
    [...new Set(copies.flatMap(({ notes }) => notes?.[mark] ?? []))].sort();
  const yes = all("yes");
  return { no: all("no").filter((cell) => !yes.includes(cell)), yes, out: all("out") };
}

/**
 * `kept`, with the notes of all that it has `covered`, and the latest draft that the player typed in
 * those that are `level` with it. The draft's time goes with it, for the next merge to compare.
 * @template {Copy} T
 * @param {T} kept
 * @param {T[]} covered
 * @param {T[]} level
 * @param {(copy: T) => string[]} submitted The last of these stays in the entry row, and is no draft.
 */
export function joinAnnotations(kept, covered, level, submitted) {
  const typed = level.filter(
    (copy) => /[A-J]/.test(copy.draft ?? "") && copy.draft !== submitted(copy).at(-1),
  );
  const [{ draft, seen } = kept] = typed.sort(
    (a, b) => (b.seen ?? 0) - (a.seen ?? 0) || (`${a.draft}` < `${b.draft}` ? -1 : 1),
  );
  return { ...kept, draft, seen, notes: joinNotes(covered) };
}
