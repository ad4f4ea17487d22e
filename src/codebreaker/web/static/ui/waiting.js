// A sign that shows once a wait is long enough to notice.
import { byId } from "./dom.js";

const AFTER_MS = 400;

/** @returns {(isWaiting: boolean) => void} */
export function waitingSign() {
  const sign = byId("waiting");
  let timer = 0;
  return (isWaiting) => {
    clearTimeout(timer);
    sign.replaceChildren();
    if (isWaiting) timer = setTimeout(() => sign.replaceChildren("Working…"), AFTER_MS);
  };
}
