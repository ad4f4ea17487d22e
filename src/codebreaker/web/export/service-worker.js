// Keeps an export for offline play. The export adds a last line: a call of `serve` with its release.
//
// A version is taken into use only once every file of it has come and has its hash. Scripts and the
// runtime have their version in their paths, so a page that is open goes on with its own.

/** @typedef {{version: string, hashes: Record<string, string>}} Release */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites, and other copies of the game, may have caches at this origin. */
const OURS = `codebreaker ${scope} `;

/** @param {string} path */
const isVersioned = (path) => /^(static|runtime)\//.test(path);

/** A download that was cut off goes on from the files that it has. @param {Release} release */
async function fetchAll({ version, hashes }) {
  const cache = await caches.open(OURS + version);
  for (const [path, integrity] of Object.entries(hashes)) {
    const url = scope + path;
    if (await cache.match(url)) continue;
    const kept = isVersioned(path) && (await caches.match(url));
    // Some hosts answer index.html with a redirect to its folder.
    const address = url.replace(/index\.html$/, "");
    const fetchWhole = (/** @type {RequestCache} */ cache) => fetch(address, { integrity, cache });
    await cache.put(
      url,
      kept || (await fetchWhole("force-cache").catch(() => fetchWhole("reload"))),
    );
  }
}

/** Older versions go once no other page could be using one. @param {Release} release */
async function dropOlder({ version }) {
  if ((await worker.clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(OURS));
  for (const name of names.slice(0, Math.max(0, names.indexOf(OURS + version)))) {
    await caches.delete(name);
  }
}

/** @param {Request} request @param {Release} release */
async function respond(request, { version, hashes }) {
  const { origin, pathname, search } = new URL(request.url);
  const path = (origin + pathname).slice(scope.length);
  // A link has no slash after its page, and may have the end of a sentence there.
  const page = path.replace(/\W+$/, "");
  if (request.mode === "navigate" && `${page}/index.html` in hashes && path !== `${page}/`) {
    return Response.redirect(`${scope}${page}/${search}`);
  }
  const file = path === "" || path.endsWith("/") ? `${path}index.html` : path;
  const where = isVersioned(path) ? {} : { cacheName: OURS + version };
  return (await caches.match(scope + file, where)) ?? fetch(request);
}

/** @param {Release} release */
// biome-ignore lint/correctness/noUnusedVariables: the export adds the call
function serve(release) {
  worker.addEventListener("install", (event) =>
    event.waitUntil(fetchAll(release).then(() => worker.skipWaiting())),
  );
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method !== "GET" || !request.url.startsWith(scope)) return;
    event.respondWith(respond(request, release));
    if (request.mode === "navigate") event.waitUntil(dropOlder(release));
  });
}
