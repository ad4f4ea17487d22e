// Asking the browser to keep the exported game for when there is no connection.

/** A download that fails is tried again on each visit, and when the line comes back. @param {string} site */
export function keepForOffline(site) {
  async function register() {
    try {
      await (await navigator.serviceWorker.register(`${site}service-worker.js`)).update();
    } catch {
      // Over plain http, in some frames and with no connection there is no keeping it. Play goes on.
    }
  }
  register();
  window.ononline = register;
}
