// How a control, or a whole board, shows that it waits and takes nothing more meanwhile.
import { byId } from "./dom.js";

/** @param {HTMLElement} control */
export const isBusy = (control) => control.classList.contains("waiting");

/** Does nothing if the control is busy already. @param {HTMLElement} control @param {() => unknown} work */
export async function whileBusy(control, work) {
  if (isBusy(control)) return;
  control.classList.add("waiting");
  control.setAttribute("aria-disabled", "true");
  try {
    await work();
  } finally {
    control.classList.remove("waiting");
    control.removeAttribute("aria-disabled");
  }
}

/** The entry row and its controls. @param {boolean} isLocked */
export function lockInput(isLocked) {
  byId("entry").inert = byId("controls").inert = isLocked;
}

/** A board that is `loading` is dimmed and inert. @param {string} status Or how its game stands. */
export function showBoardStatus(status) {
  byId("table").dataset.status = status;
  lockInput(status === "loading");
  for (const id of ["ending", "panels", "open-options"]) {
    byId(id).inert = status === "loading";
  }
}
