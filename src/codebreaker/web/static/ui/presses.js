// A doubled tap, click or Enter counts once, so its second half presses nothing that has just appeared.

const WITHIN_MS = 400;
const WITHIN_PIXELS = 20;

/** @typedef {{control: Element | null, group: Element | null, event: MouseEvent}} Press */

/** @param {MouseEvent} event @returns {Press} */
function pressOf(event) {
  const target = /** @type {Element} */ (event.target);
  // A label passes its click on to its input, which is the same press.
  const control = target.closest("label") ?? target.closest("button, a, input, summary, li");
  return { control, group: target.closest("[data-repeats]"), event };
}

/** iOS never counts clicks in `detail`, so this goes by time and place too. */
function follows(/** @type {MouseEvent} */ event, /** @type {MouseEvent} */ last) {
  const distance = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
  return event.timeStamp - last.timeStamp < WITHIN_MS && distance < WITHIN_PIXELS;
}

/** Controls that are meant to be pressed quickly are in a `data-repeats` group. */
function isDoubled(/** @type {Press} */ { control, group, event }, /** @type {Press} */ last) {
  if (!control || !(event.detail > 1 || follows(event, last.event))) return false;
  if (control !== last.control) return !group || group !== last.group;
  return control.matches(group ? ".primary" : "button");
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreDoubledPresses() {
  /** @type {Press | null} */
  let last = null;
  /** @param {MouseEvent} event */
  function judge(event) {
    if (event.detail === 0) return; // By key, or by script.
    const press = pressOf(event);
    const isSecond = last ? isDoubled(press, last) : event.detail > 1 && !press.group;
    if (isSecond) swallow(event);
    if (event.type === "click") last = isSecond && last ? { ...last, event } : press;
  }
  addEventListener("mousedown", judge, true);
  addEventListener("click", judge, true);
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    last = null;
    if (event.key === "Enter" && event.repeat) swallow(event);
  }
  addEventListener("keydown", onKey, true);
}
