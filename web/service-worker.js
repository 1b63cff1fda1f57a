/**
 * Keeps a whole release in one cache, so that every screen works with the server gone.
 *
 * A new release takes over only once all of it has arrived. Open pages go on with their own files,
 * whose names differ, until they are reloaded.
 */

/**
 * `pylib.hosting.site` puts `RELEASE` on the first line. Each file lists the sizes it may have.
 * @type {{id: string, files: Record<string, number[]>}}
 */
// @ts-expect-error It isn't declared in the source.
const release = RELEASE;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const { scope } = worker.registration;

// Caches belong to the origin, which another copy of the site may share.
const PREFIX = `bothends ${scope} `;
const CACHE = PREFIX + release.id;
// The page fills this one when C++ is first used, and keeps it up to date.
const COMPILER = `${PREFIX}cpp`;

/** @param {string} name */
async function fetchWhole(name) {
  const response = await fetch(scope + name, {
    cache: name.startsWith("assets/") ? "default" : "reload",
  });
  const body = await response.blob();
  const sizes = name.endsWith(".js") ? [] : release.files[name];
  const whole =
    response.ok &&
    (sizes.length === 0 || sizes.includes(body.size)) &&
    (name.endsWith(".html") || !body.type.startsWith("text/html")) &&
    (name !== "index.html" || (await body.text()).includes(release.id));
  if (!whole) throw new Error(`${name} isn't part of release ${release.id}`);
  // A new response, since one that was redirected may not answer a navigation.
  const headers = new Headers(response.headers);
  for (const header of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(header);
  return new Response(body, { headers });
}

async function install() {
  const names = Object.keys(release.files);
  const responses = await Promise.all(names.map(fetchWhole));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(scope + name, responses[index])));
  await worker.skipWaiting();
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Drops earlier releases, unless another page is open that may still need one. */
async function prune() {
  const pages = await worker.clients.matchAll({ type: "window" });
  if (pages.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const outdated = (await ourCaches()).filter((name) => name !== CACHE && name !== COMPILER);
  await Promise.all(outdated.map((name) => caches.delete(name)));
}

/** @param {Request} request @param {string} name */
async function answer(request, name) {
  for (const cacheName of name in release.files ? [CACHE] : await ourCaches()) {
    const response = await caches.match(scope + name, { cacheName });
    if (response) return response;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  // Each page says which release it runs, and learns which is the newest.
  event.source?.postMessage(release.id);
  if (event.data === release.id) event.waitUntil(prune());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (!(name in release.files || name.startsWith("assets/"))) return;
  event.respondWith(answer(request, name));
});
