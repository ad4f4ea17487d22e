// What a key means on the board.

/**
 * @typedef {({type: "peg" | "select", index: number} | {type: "key", sign: string}
 *   | {type: "step" | "shift", by: number} | {type: "drop" | "swap", index: number, position: number}
 *   | {type: "fill", code: string} | {type: "erase" | "erase last" | "submit"}) & {speak?: boolean}} Input
 * `speak` is for a button pressed by key: focus will not move to say what changed.
 */

/** @type {Record<string, Input>} */
const NAMED = {
  ArrowLeft: { type: "step", by: -1 },
  ArrowUp: { type: "step", by: -1 },
  ArrowRight: { type: "step", by: 1 },
  ArrowDown: { type: "step", by: 1 },
  Backspace: { type: "erase" },
  Delete: { type: "erase" },
  Enter: { type: "submit" },
};

/** Whether an input method is using the key in a text box. Safari says so only by its code. @param {KeyboardEvent} event */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** @param {KeyboardEvent} event */
const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey || event.isComposing;

/**
 * Digits also go by the key's place, as AZERTY needs Shift for them and the pad needs Num Lock.
 * @param {KeyboardEvent} event
 */
export function readDigit(event) {
  const digit = /^(\d)$/.exec(event.key) ?? /^(?:Digit|Numpad)(\d)$/.exec(event.code);
  return digit && !isShortcut(event) ? Number(digit[1]) : null;
}

/** @param {KeyboardEvent} event @returns {Input | null} */
export function readKey(event) {
  if (isShortcut(event)) return null;
  // Letters go by what is printed on the key, or by its place if the layout has no Latin ones, or an
  // input method has taken the key.
  const key = event.key.normalize("NFKC");
  const foreign = /^(Process|(?!\p{Script=Latin})[\p{L}\p{M}])$/u.test(key);
  const letter = foreign ? /^Key([A-J])$/.exec(event.code) : /^([a-j])$/i.exec(key);
  if (letter) return { type: "key", sign: letter[1].toUpperCase() };
  const digit = readDigit(event);
  if (digit !== null) return { type: "key", sign: `${digit}` };
  const named = NAMED[key === "Process" ? event.code : key] ?? null;
  return event.shiftKey && named?.type === "step" ? { ...named, type: "shift" } : named;
}
