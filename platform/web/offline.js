// Installs the offline cache, retries until it is complete, and reports its state as `<html data-offline>`.

(() => {
  const FIRST_RETRY_DELAY_MS = 2000;
  const MAX_RETRY_DELAY_MS = 300_000;
  const { serviceWorker } = navigator;
  const { dataset } = document.documentElement;
  // The state stays "unavailable" without service workers, as over plain HTTP.
  if (!serviceWorker) return;

  let isStarted = false;
  let retryDelayMs = FIRST_RETRY_DELAY_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retryTimer;

  /** Installs the worker if none is active, and otherwise asks it to refill its cache and report. Repeats until the cache is complete. */
  async function syncCache() {
    isStarted = true;
    scheduleRetry();
    try {
      const worker = (await serviceWorker.register("sw.js"))?.active;
      if (worker) worker.postMessage("sync-cache");
      else dataset.offline = "incomplete";
    } catch (error) {
      dataset.offline = "incomplete";
      console.warn(error);
    }
  }

  function scheduleRetry() {
    clearTimeout(retryTimer);
    retryTimer = setTimeout(() => {
      retryDelayMs = Math.min(2 * retryDelayMs, MAX_RETRY_DELAY_MS);
      if (dataset.offline === "checking") dataset.offline = "incomplete";
      void syncCache();
    }, retryDelayMs);
  }

  /** Checks the cache again, since the browser may have evicted it or the network may be back. */
  function recheckCache() {
    retryDelayMs = FIRST_RETRY_DELAY_MS;
    if (isStarted && !document.hidden) void syncCache();
  }

  serviceWorker.onmessage = (/** @type {MessageEvent<{ isCacheComplete: boolean }>} */ { data }) => {
    dataset.offline = data.isCacheComplete ? "ready" : "incomplete";
    if (data.isCacheComplete) clearTimeout(retryTimer);
  };
  serviceWorker.addEventListener("controllerchange", syncCache);
  addEventListener("online", recheckCache);
  document.addEventListener("visibilitychange", recheckCache);

  dataset.offline = serviceWorker.controller ? "checking" : "incomplete";
  // The app dispatches `install` after its start-up downloads, so that the first install does not compete with them.
  if (serviceWorker.controller) void syncCache();
  else addEventListener("install", syncCache, { once: true });
})();
