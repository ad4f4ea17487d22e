// Dragging a peg from the palette to the entry row, or from one position to another.
/** @import {Input} from "./keys.js" */
import { byId, make } from "../dom.js";

/** A press that moves less than this is a tap. */
const SLACK = 8;
/** A peg that is let go this near the entry row still lands in it. */
const REACH = 16;

/** @param {Element} element @param {PointerEvent} event */
function isOver(element, { clientX, clientY }, margin = 0) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [isAcross, isDown] = [
    clientX >= left - margin && clientX <= right + margin,
    clientY >= top - margin && clientY <= bottom + margin,
  ];
  return isAcross && isDown;
}

/** The nearest position, if the pointer is at the entry row. @param {PointerEvent} event */
function slotAt(event) {
  if (!isOver(/** @type {Element} */ (byId("entry").parentElement), event, REACH)) return null;
  const slots = [...byId("entry").children];
  const { left, width } = byId("entry").getBoundingClientRect();
  const index = Math.floor(((event.clientX - left) / width) * slots.length);
  return slots[Math.max(0, Math.min(slots.length - 1, index))];
}

/** @param {Element} element */
const indexOf = (element) => [...(element.parentElement?.children ?? [])].indexOf(element);

/** What a drop means. A peg let go where it was picked up was only tapped. @param {Element} source @param {PointerEvent} event @returns {Input | null} */
function meaningOf(source, event) {
  const [index, slot, isInRow] = [indexOf(source), slotAt(event), source.matches(".slot")];
  if (slot === source || isOver(source, event)) return { type: isInRow ? "select" : "peg", index };
  return slot && { type: isInRow ? "swap" : "drop", index, position: indexOf(slot) };
}

/** @param {HTMLElement} board @param {(input: Input) => void} report */
export function listenForDrags(board, report) {
  /** @type {{source: Element, peg: Node, start: PointerEvent} | null} */
  let held = null;
  const dragged = make("span", { class: "dragged" });
  let droppedAt = Number.NEGATIVE_INFINITY;

  /** @param {Element | null} target */
  function aim(target) {
    for (const slot of byId("entry").children) slot.classList.toggle("aimed", slot === target);
  }

  function letGo() {
    held = null;
    dragged.remove();
    aim(null);
  }

  board.addEventListener("pointerdown", (start) => {
    letGo();
    droppedAt = Number.NEGATIVE_INFINITY;
    const source = /** @type {Element} */ (start.target).closest("#palette > *, .slot.filled");
    const peg = source?.querySelector(".peg");
    if (source && peg && start.isPrimary && start.button === 0) held = { source, peg, start };
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== held?.start.pointerId) return;
    const { clientX, clientY } = event;
    if (!dragged.isConnected) {
      if (Math.hypot(clientX - held.start.clientX, clientY - held.start.clientY) < SLACK) return;
      dragged.replaceChildren(held.peg.cloneNode(true));
      board.append(dragged);
    }
    dragged.style.translate = `${clientX}px ${clientY}px`;
    aim(slotAt(event));
  });
  addEventListener("pointerup", (event) => {
    if (event.pointerId !== held?.start.pointerId) return;
    const input = dragged.isConnected && meaningOf(held.source, event);
    if (dragged.isConnected) droppedAt = event.timeStamp;
    letGo();
    if (input) report(input);
  });
  addEventListener("pointercancel", letGo);
  // Whether a click follows a short drag depends on the browser. It must not count as well.
  /** @param {MouseEvent} event */
  function ignoreIfDragged(event) {
    if (event.detail === 0 || event.timeStamp - droppedAt > 100) return;
    event.preventDefault();
    event.stopPropagation();
  }
  board.addEventListener("click", ignoreIfDragged, true);
}
