// The web app, installed in a throttled browser.
import { injectFeatures } from "./device.js";
import { PRACTICE_SELECTORS, launchThrottledBrowser, waitForServiceWorker } from "./throttled-browser.js";

/** Runs in a page. Erases all games but `keptIds`, and adds `saves`, which share `texts`. @param {{ keptIds: string[], texts: string[][], saves: { id: string, textIndex: number, summary: string }[] }} change */
async function writeSaves({ keptIds, texts, saves }) {
  /** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
  const toPromise = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  /** @param {string} prefix */
  const getPrefixRange = (prefix) => IDBKeyRange.bound(`${prefix}/`, `${prefix}0`);
  const store = (await toPromise(indexedDB.open("pnakotic"))).transaction("texts", "readwrite").objectStore("texts");
  const ids = (await toPromise(store.getAllKeys(getPrefixRange("summaries")))).map((key) => String(key).split("/")[1]);
  for (const id of ids.filter((id) => !keptIds.includes(id))) [getPrefixRange(`records/${id}`), `summaries/${id}`, `labels/${id}`].forEach((key) => store.delete(key));
  for (const { id, textIndex, summary } of saves) {
    texts[textIndex].forEach((line, index) => store.put(line, `records/${id}/${String(index).padStart(7, "0")}`));
    store.put(summary, `summaries/${id}`);
  }
  await new Promise((resolve, reject) => Object.assign(store.transaction, { oncomplete: resolve, onabort: reject }));
  store.transaction.db.close();
}

/** Returns the size in bytes of the JavaScript heap and the WebAssembly memory, after garbage collection. @param {import("@playwright/test").CDPSession} devtools */
async function measureMemory(devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { result } = await devtools.send("Runtime.evaluate", { expression: "app.initSync().memory.buffer.byteLength" });
  return result.value + (await devtools.send("Runtime.getHeapUsage")).usedSize;
}

/** Installs the site at `url` in a new profile. @param {string} url @returns {Promise<import("./device.js").Device>} */
export async function createWebDevice(url) {
  const browser = await launchThrottledBrowser(url);
  // A tab of the same site that is neither throttled nor running the app.
  const { page: storagePage } = await browser.start(PRACTICE_SELECTORS, 1);
  await waitForServiceWorker(storagePage);
  await storagePage.goto(`${url}manifest.json`);
  /** @type {string[]} */
  let keptIds = [];
  return {
    async setSaves(saves) {
      const missing = saves.filter(({ id }) => !keptIds.includes(id));
      const texts = [...new Set(missing.map(({ lines }) => lines))];
      keptIds = saves.map(({ id }) => id);
      await storagePage.evaluate(writeSaves, { keptIds, texts, saves: missing.map(({ id, lines, summary }) => ({ id, summary, textIndex: texts.indexOf(lines) })) });
    },
    async start(enableAnimations) {
      const { page, devtools, gamePaintTime } = await browser.start();
      if (enableAnimations) await page.emulateMedia({ reducedMotion: "no-preference" });
      return { startupTime: gamePaintTime, features: await injectFeatures((script) => page.evaluate(script)), measureMemory: () => measureMemory(devtools), close: () => page.close() };
    },
    close: browser.close,
  };
}
