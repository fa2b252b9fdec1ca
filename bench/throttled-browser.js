// Chromium with CPU and network throttling, and a temporary on-disk profile.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions, phoneEmulation } from "../tests/browser/launch-options.js";
import { createProbe } from "./probe.js";

/** @typedef {Awaited<ReturnType<import("./probe.js").Probe["timeStartup"]>>} Start */

/** The `Practice game` button, and the element that shows that the game has opened. */
export const PRACTICE_SELECTORS = { firstTapSelector: ".home button.practice", readySelector: "#primary" };

/** Launches a browser with a new profile for the site at `url`. `close` deletes the profile. @param {string} url */
export async function launchThrottledBrowser(url) {
  // An incognito context would keep storage and the code cache in memory only.
  const profile = mkdtempSync(`${tmpdir()}/pnakotic-bench-`);
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...phoneEmulation, reducedMotion: "reduce", locale: "en-GB" });
  return {
    context,

    /** Opens the site in a new tab, with the CPU slowed and on 1.6 Mbit/s with 150 ms of latency, and makes the first tap. */
    async start({ firstTapSelector, readySelector } = PRACTICE_SELECTORS, slowdown = 4) {
      const page = await context.newPage();
      const devtools = await context.newCDPSession(page);
      if (slowdown > 1) {
        await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 });
      }
      await page.addInitScript(`window.probe = (${createProbe})(); window.started = window.probe.timeStartup(...${JSON.stringify([firstTapSelector, readySelector])})`);
      await page.goto(url, { waitUntil: "commit" });
      return { page, devtools, .../** @type {Start} */ (await page.evaluate("started")) };
    },

    async close() {
      await context.close();
      rmSync(profile, { recursive: true, maxRetries: 3 });
    },
  };
}

/** Waits until the site would work offline. @param {import("@playwright/test").Page} page */
export const waitForServiceWorker = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
