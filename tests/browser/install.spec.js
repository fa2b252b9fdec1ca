// The installed web app: offline, under a sub-path, and through an update.
import { createSecondBuild } from "./builds.js";
import { startStaticServer } from "./static-server.js";
import { expect, getControl, getScreenText, openSheet, playStep, playToEnd, shortenTimeouts, tapControl, test } from "./support.js";
import { startPracticeGame } from "./tiny-epic-cthulhu.js";

const waitForServiceWorker = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("from a sub-path and with no network, a reload after every step gives the same screen", async ({ page, context }) => {
  const site = await startStaticServer("dist", "/some/where/");
  await page.goto(site.url);
  await waitForServiceWorker(page);
  const { errors } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  site.close();
  await context.setOffline(true);
  await shortenTimeouts(page);
  await startPracticeGame(page, "offline");
  const stepCount = await playToEnd(page, async () => {
    const text = await getScreenText(page);
    await page.reload();
    expect(await getScreenText(page)).toBe(text);
  });
  console.log(`${stepCount + 1} offline reloads`);
  await openSheet(page, "settings");
  await tapControl(page, "Polski");
  await openSheet(page, "rules/wheel");
  await expect(page.locator("article")).toContainText("Jedno zakręcenie");
});

test("an update downloads during a game, and activates at the next start", async ({ page, site }, testInfo) => {
  await waitForServiceWorker(page);
  await startPracticeGame(page, "update");
  await playStep(page);
  const checkForUpdate = () => page.evaluate(async () => {
    const worker = (await (await navigator.serviceWorker.ready).update()).installing;
    await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
  site.directory = createSecondBuild(testInfo.outputPath("incomplete"), true);
  expect(await checkForUpdate()).toBe("redundant");
  site.directory = createSecondBuild(testInfo.outputPath("complete"), false);
  await page.evaluate(() => (window.isSamePageLoad = true));
  expect(await checkForUpdate()).toBe("installed");
  await playStep(page);
  const text = await getScreenText(page);
  await expect(getControl(page, /^Undo: /)).toBeVisible();
  expect(await page.evaluate(() => window.isSamePageLoad)).toBe(true);

  site.close();
  await page.reload({ waitUntil: "commit" });
  await expect(getControl(page, /^Undo in build two/)).toBeVisible();
  expect(await getScreenText(page)).toBe(text);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});
