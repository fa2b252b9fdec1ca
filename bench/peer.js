// Compares this site with another. One function times both in alternation, so that background load affects both equally.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { startStaticServer } from "../tests/browser/static-server.js";
import { PRACTICE_SELECTORS, launchThrottledBrowser, waitForServiceWorker } from "./throttled-browser.js";
import { formatInteger, getQuantile, printTable } from "./report.js";

/** `setUpSelector` is an untimed tap before the game starts. @typedef {{ firstTapSelector: string, readySelector: string, setUpSelector?: string, nextSelector: string }} Selectors */

/** @type {Selectors} */
const OUR_SELECTORS = { ...PRACTICE_SELECTORS, nextSelector: "#primary:enabled" };
/** For a site built with Bootstrap, as the peer is. @type {Selectors} */
const PEER_SELECTORS = { firstTapSelector: "a.btn-primary", readySelector: "button.btn-primary.btn-lg", setUpSelector: "button.btn-primary.btn-lg", nextSelector: "a.btn-primary.btn-lg" };
const RUN_COUNT = 5;
/** The length of the peer's game. */
const TAP_COUNT = 15;
/** Longer than the input lock after a step, so that both sites idle equally. */
const TAP_INTERVAL_MS = 350;

/** Returns the gzipped size in bytes of the files that the service worker lists. @param {string} directory */
function measureInstallSize(directory) {
  const names = readdirSync(directory, { recursive: true, encoding: "utf8" }).filter((name) => statSync(`${directory}/${name}`).isFile());
  const workerName = names.find((name) => /^(sw|service-worker)\.js$/.test(name)) ?? "";
  const workerSource = workerName + readFileSync(`${directory}/${workerName}`, "utf8");
  // Workbox's own script is imported without its extension.
  const isListed = (/** @type {string} */ name) => workerSource.includes(name) || workerSource.includes(`"./${name.replace(/\.js$/, "")}"`);
  return names.filter(isListed).reduce((sum, name) => sum + gzipSync(readFileSync(`${directory}/${name}`)).length, 0);
}

/** Runs in the page. @param {Selectors & { count: number, interval: number }} options */
async function timeTaps({ setUpSelector, nextSelector, count, interval }) {
  const { findElement, sleep, timeTap } = /** @type {import("./probe.js").Probe} */ (Reflect.get(window, "probe"));
  if (!navigator.serviceWorker.controller) throw new Error("the site did not start from its offline copy");
  if (setUpSelector) await timeTap(setUpSelector);
  const times = [];
  while (times.length < count && !findElement("#result")) times.push(await sleep(interval).then(() => timeTap(nextSelector)));
  return times;
}

/** Measures a first visit in a new profile, then an installed start and `TAP_COUNT` taps. @param {string} url @param {Selectors} selectors */
async function measureVisits(url, selectors) {
  const browser = await launchThrottledBrowser(url);
  try {
    // The browser is still busy starting.
    await sleep(500);
    const firstVisit = await browser.start(selectors);
    await waitForServiceWorker(firstVisit.page);
    // The peer would reopen its last screen instead of its first.
    await firstVisit.page.evaluate(() => Object.keys(localStorage).forEach((key) => key.endsWith(".route") && localStorage.removeItem(key)));
    await firstVisit.page.close();
    const installedVisit = await browser.start(selectors);
    return { firstVisit, installedVisit, tapTimes: await installedVisit.page.evaluate(timeTaps, { ...selectors, count: TAP_COUNT, interval: TAP_INTERVAL_MS }) };
  } finally {
    await browser.close();
  }
}

/** Returns each metric's name, overall value and value per run. @param {string} directory @param {Awaited<ReturnType<typeof measureVisits>>[]} visits @returns {[string, number, number[]][]} */
function summarizeVisits(directory, visits) {
  /** @param {string} name @param {number[]} runs @returns {[string, number, number[]]} */
  const summarizeRuns = (name, runs) => [name, getQuantile(runs), runs];
  /** @param {string} name @param {number} fraction @returns {[string, number, number[]]} */
  const summarizeTaps = (name, fraction) => [name, getQuantile(visits.flatMap((visit) => visit.tapTimes), fraction), visits.map((visit) => getQuantile(visit.tapTimes, fraction))];
  return [
    summarizeRuns("All that an offline install downloads, KB", [measureInstallSize(directory) / 1000]),
    summarizeTaps("Tap to the result painted, median, ms", 0.5),
    summarizeTaps("Tap to the result painted, p95, ms", 0.95),
    summarizeRuns("Installed start, to a first tap that works, ms", visits.map((visit) => visit.installedVisit.gamePaintTime)),
    summarizeRuns("First visit, to a first tap that works, ms", visits.map((visit) => visit.firstVisit.gamePaintTime)),
    summarizeRuns("First visit, home screen drawn, ms", visits.map((visit) => visit.firstVisit.homePaintTime)),
    summarizeRuns("First visit, downloaded before the game shows, KB", visits.map((visit) => visit.firstVisit.transferredBytes / 1000)),
  ];
}

/** Prints the comparison table. @param {string} [peerDirectory] if omitted, only this site is measured */
export async function comparePeer(peerDirectory) {
  const directories = peerDirectory ? ["dist", peerDirectory] : ["dist"];
  const sites = await Promise.all(directories.map((directory) => startStaticServer(directory)));
  // Fills the server's gzip cache, so that no timed visit waits for compression.
  for (const { url, directory } of sites) for (const name of ["", ...readdirSync(directory, { recursive: true })]) await (await fetch(url + name)).arrayBuffer();
  /** @type {Awaited<ReturnType<typeof measureVisits>>[][]} */
  const visits = [[], []];
  for (let run = 0; run < RUN_COUNT; run++) for (const [siteIndex, site] of sites.entries()) visits[siteIndex].push(await measureVisits(site.url, [OUR_SELECTORS, PEER_SELECTORS][siteIndex]));
  sites.forEach((site) => site.close());

  const [ours, theirs] = directories.map((directory, siteIndex) => summarizeVisits(directory, visits[siteIndex]));
  /** @param {[string, number, number[]]} metric */
  const formatCell = ([, value, runs]) => {
    const [minimum, maximum] = [Math.min(...runs), Math.max(...runs)].map(formatInteger);
    return minimum === maximum ? formatInteger(value) : `${formatInteger(value)} (${minimum}–${maximum})`;
  };
  const rows = ours.map((metric, row) => [metric[0], formatCell(metric), ...(theirs ? [formatCell(theirs[row]), (metric[1] / theirs[row][1]).toFixed(2)] : [])]);
  printTable([`In brackets, the range of ${RUN_COUNT} runs`, "Ours", ...(theirs ? ["Peer", "Ratio"] : [])], rows);
}
