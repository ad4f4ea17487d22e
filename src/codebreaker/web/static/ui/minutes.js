// Keeping a page in step with the clock.

/**
 * Calls `listener` when the clock shows another minute. It looks each second, because one long
 * timer would be late after the device has slept.
 * @param {() => void} listener
 */
export function onEachMinute(listener) {
  const minute = () => Math.floor(Date.now() / 60_000);
  let shown = minute();
  function look() {
    if (shown === minute()) return;
    shown = minute();
    listener();
  }
  setInterval(look, 1000);
  document.addEventListener("visibilitychange", look);
}
