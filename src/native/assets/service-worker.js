// Keeps the site for offline use, with a cache for each release. It serves the oldest whole one. A
// page deletes that between games (src/browser/assets/releases.js), and the next one then takes over.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "@release";

/** The site's files. A cache that has the last has them all. */
const FILES = ["guesswork-192.png", "guesswork-512.png", "manifest.json", "play.html", "index.html"];

/** The other names by which hosts serve the pages. */
const OTHER_NAMES = new Map([["", "index.html"], ["index", "index.html"], ["play", "play.html"]]);

/** What starts the name of each cache. Another site on the same host has another folder. */
const CACHES = `guesswork ${worker.registration.scope} `;

/**
 * One of this release's files, from the host.
 * @param {string} name
 */
async function download(name) {
  const response = await fetch(name, { cache: "no-cache" });
  const content = await response.blob();
  const isCurrent = !name.endsWith(".html") || (await content.text()).includes(RELEASE);
  // A host may still be taking in the new files. The browser tries again at the next visit.
  if (!response.ok || !isCurrent) throw new Error(`${name} is not of release ${RELEASE}`);
  // A browser would not show a page that it knew to have come by a redirect.
  return new Response(content, { headers: { "content-type": content.type } });
}

/** Stores this release. */
async function store() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHES + RELEASE);
  for (const [at, name] of FILES.entries()) await cache.put(name, responses[at]);
}

/** The names of the caches that hold a whole release, from the oldest. */
async function releases() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHES));
  const pages = await Promise.all(names.map((cacheName) => caches.match("index.html", { cacheName })));
  return names.filter((_, at) => pages[at]);
}

/** Deletes all caches but the one that is served and this release's. */
async function tidy() {
  const [served] = await releases();
  const isSpare = (/** @type {string} */ name) => name.startsWith(CACHES) && name !== served && name !== CACHES + RELEASE;
  await Promise.all((await caches.keys()).filter(isSpare).map((name) => caches.delete(name)));
}

/**
 * One of the site's files.
 * @param {FetchEvent} event
 * @param {string} name
 */
async function serve(event, name) {
  const [cacheName] = await releases().catch(() => []);
  // The browser may have cleared the caches, and kept this.
  if (!cacheName) event.waitUntil(store().catch(() => {}));
  return (cacheName && (await caches.match(name, { cacheName }))) || fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(tidy().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const asked = address.slice(worker.registration.scope.length);
  const name = OTHER_NAMES.get(asked) ?? asked;
  if (event.request.method === "GET" && address.startsWith(worker.registration.scope) && FILES.includes(name)) {
    event.respondWith(serve(event, name));
  }
});
