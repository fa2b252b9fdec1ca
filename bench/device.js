// The interface that the benchmark requires of a platform, and remote calls into its page.
import { createFeatures } from "./features.js";
import { createProbe } from "./probe.js";

/** @typedef {{ id: string, lines: string[], summary: string }} Save */

/**
 * One installed copy of the app.
 * @typedef {object} Device
 * @property {(saves: Save[]) => Promise<void>} setSaves erases every game not in `saves`, and stores those that are missing
 * @property {() => Promise<number>} [measureDiskUsage] in bytes; absent on the web, where the estimate is too coarse
 * @property {(motion?: boolean) => Promise<App>} start opens the app and taps `Practice game`
 * @property {() => Promise<void>} close
 */

/**
 * @typedef {object} App
 * @property {number} startupTime milliseconds from launch until the practice game was painted
 * @property {Features} features
 * @property {() => Promise<number>} measureMemory in bytes
 * @property {() => Promise<void>} close
 */

/** @typedef {import("./features.js").Features} Features */

/** Installs the feature drivers in a page through `evaluate`, and returns proxies that call them. @param {(script: string) => Promise<unknown>} evaluate */
export async function injectFeatures(evaluate) {
  await evaluate(`void (window.features = (${createFeatures})((${createProbe})()))`);
  const names = /** @type {string[]} */ (await evaluate("Object.keys(window.features)"));
  const createRemoteCall = (/** @type {string} */ name) => (/** @type {unknown[]} */ ...args) => evaluate(`window.features.${name}(...${JSON.stringify(args)})`);
  return /** @type {Features} */ (Object.fromEntries(names.map((name) => [name, createRemoteCall(name)])));
}
