// Benchmark inputs: one practice game of each kind, played from a random seed, and saves derived from it.
import { injectFeatures } from "./device.js";
import { PRACTICE_SELECTORS, launchThrottledBrowser } from "./throttled-browser.js";

/** @typedef {import("./device.js").Save} Save */
/** `usual` and `long` stop `FINAL_TAP_COUNT` steps short of the same end. @typedef {{ id: string, title: string, finished: Save, usual: Save, long: Save }} Game */

/** The number of steps that an unfinished save lacks. */
export const FINAL_TAP_COUNT = 3;

/** Runs in the page. Returns the most recently created save. */
async function readLatestSave() {
  /** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
  const toPromise = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const store = (await toPromise(indexedDB.open("pnakotic"))).transaction("texts").objectStore("texts");
  // An ID starts with a timestamp.
  const key = String((await toPromise(store.getAllKeys(IDBKeyRange.bound("summaries/", "summaries0")))).at(-1));
  const id = key.split("/")[1];
  return { id, lines: await toPromise(store.getAll(IDBKeyRange.bound(`records/${id}/`, `records/${id}0`))), summary: await toPromise(store.get(key)) };
}

/** Returns a save that repeats the steps of `finished`. Patches are absolute, so each repetition starts from the initial state. @param {Save} finished @param {number} repeatCount @returns {Save} */
export function createUnfinishedSave({ id, lines, summary }, repeatCount) {
  const steps = lines.slice(1, -FINAL_TAP_COUNT);
  const repeatedLines = [JSON.stringify({ step: JSON.parse(lines[0]).start.step }), ...steps];
  const allLines = [lines[0], ...steps, ...Array(repeatCount - 1).fill(repeatedLines).flat()];
  const { facts, ...rest } = JSON.parse(summary);
  return { id: `${id}x${repeatCount}`, lines: allLines, summary: JSON.stringify({ ...rest, steps: allLines.length - 1, facts: { ...facts, ending: null } }) };
}

/** Plays one practice game of each kind on the site at `url`. @param {string} url @returns {Promise<Game[]>} */
export async function playGames(url) {
  const browser = await launchThrottledBrowser(url);
  try {
    const { page } = await browser.start(PRACTICE_SELECTORS, 1);
    // Nothing here is timed, so the input lock after each step is skipped.
    await page.evaluate("{ const original = setTimeout; window.setTimeout = (callback, delay) => original(callback, delay < 400 ? 0 : delay); }");
    const features = await injectFeatures((script) => page.evaluate(script));
    const games = [];
    for (const game of await features.listGames()) {
      await features.playToEnd(game.id);
      const finished = await page.evaluate(readLatestSave);
      games.push({ ...game, finished, usual: createUnfinishedSave(finished, 1), long: createUnfinishedSave(finished, 10) });
    }
    return games;
  } finally {
    await browser.close();
  }
}
