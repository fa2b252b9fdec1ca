// The service worker. The build fills in the version, and each file with its SHA-256 as subresource integrity metadata.

const VERSION = "<version>";
/** @type {Record<string, string>} */
const FILE_HASHES = {/* files */};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Several copies of the app may share one origin.
const PREFIX = `pnakotic ${SCOPE} `;
const CACHE = PREFIX + VERSION;
const PAGE = "index.html";
const DOWNLOAD_TIMEOUT_MS = 120_000;
/** Replaces the app while an update may activate. Only once it has loaded can a reload be told from a second window. */
const INTERSTITIAL_HTML = `<link rel="icon" href="data:,"><meta name="color-scheme" content="dark light">
<script>navigator.serviceWorker.controller?.postMessage("activate-update"); setTimeout(() => location.reload(), 100)</script>`;

/** The refill in progress, which all windows share. @type {Promise<unknown> | undefined} */
let pendingRefill;

/** Returns the body's SHA-256 as integrity metadata, without consuming it. @param {Response} response */
async function computeHash(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** Returns whether the page in `response` lists the hash of every other file of this version. @param {Response} response */
async function listsFileHashes(response) {
  const html = await response.clone().text();
  return Object.entries(FILE_HASHES).every(([name, hash]) => name === PAGE || html.includes(hash));
}

/** Fetches `name`, from the HTTP cache if its hash matches. Throws if the server has another version. @param {string} name */
async function fetchVerified(name) {
  for (const cache of /** @type {RequestCache[]} */ (["force-cache", "reload"])) {
    const response = await fetch(name === PAGE ? "./" : name, { cache, signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (response.ok && (await computeHash(response)) === FILE_HASHES[name]) return response;
    // Some hosts inject markup into HTML, which changes the page's own hash.
    if (name === PAGE && cache === "reload" && response.ok && (await listsFileHashes(response))) return response;
  }
  throw new Error(`${name} does not match the hash listed in version ${VERSION}`);
}

async function listMissingFiles() {
  const cachedUrls = new Set((await (await caches.open(CACHE)).keys()).map((request) => request.url));
  return Object.keys(FILE_HASHES).filter((name) => !cachedUrls.has(SCOPE + name));
}

/** Caches every missing file. Throws if any download fails, but keeps the others for the next attempt. */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const downloads = (await listMissingFiles()).map(async (name) => cache.put(name, await fetchVerified(name)));
  await Promise.allSettled(downloads);
  await Promise.all(downloads);
}

/** Tells `client` whether the cache is complete. If it is not, refills it and reports again. @param {Client} client */
async function syncCache(client) {
  const reportStatus = async () => {
    const isCacheComplete = (await listMissingFiles()).length === 0;
    client.postMessage({ isCacheComplete });
    return isCacheComplete;
  };
  if (await reportStatus()) return;
  await (pendingRefill ??= fillCache().catch(console.warn).finally(() => (pendingRefill = undefined)));
  await reportStatus();
}

/** Deletes this scope's other caches and takes control of open pages. */
async function activate() {
  const staleCacheNames = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(staleCacheNames.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} url */
const isPageUrl = (url) => [SCOPE, SCOPE + PAGE].includes(url.split(/[?#]/)[0]);

/** Returns whether an update is waiting, at most one window is open, and no refill would delay the activation. */
async function canActivateUpdate() {
  if (!worker.registration.waiting || pendingRefill) return false;
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  return windows.filter((client) => isPageUrl(client.url)).length < 2;
}

/** Responds from the cache, or else from the network. @param {Request} request */
async function handleRequest(request) {
  const isAppNavigation = request.mode === "navigate" && isPageUrl(request.url);
  if (isAppNavigation && (await canActivateUpdate())) return new Response(INTERSTITIAL_HTML, { headers: { "Content-Type": "text/html" } });
  // A page that came from the network may belong to another version.
  if (request.integrity && request.integrity !== FILE_HASHES[request.url.slice(SCOPE.length)]) return fetch(request);
  return (await caches.match(isAppNavigation ? PAGE : request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** @param {ExtendableMessageEvent} event */
async function handleMessage({ data, source }) {
  if (data === "sync-cache") await syncCache(/** @type {Client} */ (source));
  // The sender is the interstitial page, so if it is the only window, no running app needs this version's cache.
  if (data === "activate-update" && (await canActivateUpdate())) worker.registration.waiting?.postMessage("skip-waiting");
  if (data === "skip-waiting") await worker.skipWaiting();
}

// Any failed download fails the install, so a partial deployment never replaces a working version.
worker.addEventListener("install", (event) => event.waitUntil(fillCache()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(handleMessage(event)));
worker.addEventListener("fetch", (event) => event.respondWith(handleRequest(event.request)));
