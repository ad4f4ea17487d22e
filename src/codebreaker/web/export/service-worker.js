// Keeps an export for offline play. The export adds a last line: a call of `serve` with its release.
//
// A version is taken into use only once every file of it has come and has its hash. Scripts and the
// runtime have their version in their paths, so a page that is open goes on with its own.
import { DOWNLOAD_LOCK } from "../static/engine/worker/download-lock.js";

/**
 * `notFound` is a page, in which `{scope}` stands for the site's address.
 * @typedef {{version: string, hashes: Record<string, string>, notFound: string,
 *   languages: string[]}} Release
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;
const { scope } = registration;
/** Other sites, and other copies of the game, may have caches at this origin. */
const OURS = `codebreaker ${scope} `;
/** The ids of the pages that this worker has opened, which are therefore of its version. */
const opened = new Set();

/** @param {string} path */
const isVersioned = (path) => /^(static|runtime)\//.test(path);

/** @param {string} path @param {string} integrity */
async function fetchChecked(path, integrity) {
  const kept = isVersioned(path) && (await caches.match(scope + path));
  // Some hosts answer index.html with a redirect to its folder.
  const address = scope + path.replace(/index\.html$/, "");
  const fetchWhole = (/** @type {RequestCache} */ cache) =>
    fetch(address, { integrity, cache, priority: "low" });
  return kept || fetchWhole("force-cache").catch(() => fetchWhole("reload"));
}

/**
 * Fetches what the cache lacks, which is everything if it was deleted. Of the files that are named
 * for a language, it takes only those of `language`.
 * @param {Release} release
 * @param {string} [language]
 */
async function fillCache({ version, hashes, languages }, language) {
  const cache = await caches.open(OURS + version);
  for (const [path, integrity] of Object.entries(hashes)) {
    const url = scope + path;
    const own = languages.find((code) => path.split(/[./]/).at(-2) === code);
    if ((own && own !== language) || (await cache.match(url))) continue;
    await navigator.locks.request(DOWNLOAD_LOCK, async () => {
      if (!(await cache.match(url))) await cache.put(url, await fetchChecked(path, integrity));
    });
  }
}

/** Other versions go once every open page is known to be of this one. @param {Release} release */
async function dropOtherVersions({ version }) {
  const names = await caches.keys();
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const mayBeOlder = pages.some(({ url, id }) => url.startsWith(scope) && !opened.has(id));
  if (mayBeOlder || registration.installing || registration.waiting) return;
  for (const name of names) {
    if (name.startsWith(OURS) && name !== OURS + version) await caches.delete(name);
  }
}

/** Whether the game now works offline. @param {Release} release @param {string} language */
async function keep(release, language) {
  try {
    await fillCache(release, language);
    await dropOtherVersions(release);
    return true;
  } catch {
    return false;
  }
}

/** @param {Request} request @param {Release} release */
async function respond(request, { version, hashes, notFound }) {
  const { origin, pathname, search } = new URL(request.url);
  const path = (origin + pathname).slice(scope.length);
  const isPage = request.mode === "navigate";
  // A link may have no slash after its page, or have the end of a sentence there.
  const page = path.replace(/\W+$/, "");
  if (isPage && `${page}/index.html` in hashes && path !== `${page}/`) {
    return Response.redirect(`${scope}${page}/${search}`);
  }
  const file = path === "" || path.endsWith("/") ? `${path}index.html` : path;
  const where = isVersioned(path) ? {} : { cacheName: OURS + version };
  try {
    return (await caches.match(scope + file, where)) ?? (await fetch(request));
  } catch {
    if (!isPage) return Response.error();
    // A language that this device has never had gives way to English.
    const english = await caches.match(scope + file.replace(/\w+\.html$/, "index.html"), where);
    if (english) return english;
    const headers = { "Content-Type": "text/html" };
    return new Response(notFound.split("{scope}").join(scope), { status: 404, headers });
  }
}

/** @param {Release} release */
// biome-ignore lint/correctness/noUnusedVariables: the export adds the call
function serve(release) {
  worker.addEventListener("install", (event) =>
    event.waitUntil(fillCache(release).then(() => worker.skipWaiting())),
  );
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  // Each page asks once it has opened, and names its language, in pages/offline.js.
  worker.addEventListener("message", (event) =>
    event.waitUntil(
      keep(release, event.data).then((isReady) => event.ports[0]?.postMessage(isReady)),
    ),
  );
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method !== "GET" || !request.url.startsWith(scope)) return;
    if (request.mode === "navigate") opened.add(event.resultingClientId);
    event.respondWith(respond(request, release));
  });
}
