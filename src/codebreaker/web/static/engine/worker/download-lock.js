// Python's workers and the service worker all want the runtime. They download one at a time, so
// that whichever comes second finds it in the browser's own cache.

export const DOWNLOAD_LOCK = "codebreaker-download";
/** A holder that takes longer than this may be stuck, as in a tab that a phone has put to sleep. */
const LONGEST_WAIT_MS = 90_000;

/**
 * @template T
 * @param {() => Promise<T>} download
 * @param {() => void} stillWaiting Called now and then, until the download begins.
 * @returns {Promise<T>}
 */
export async function withDownloadLock(download, stillWaiting) {
  const timer = setInterval(stillWaiting, 5000);
  let hasBegun = false;
  const begin = () => {
    hasBegun = true;
    clearInterval(timer);
    return download();
  };
  try {
    const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
    return await self.navigator.locks.request(DOWNLOAD_LOCK, { signal }, begin);
  } catch (error) {
    if (hasBegun) throw error;
    return begin(); // The wait was too long, or there are no locks, as over plain http.
  }
}
