// The offline cache under failures, the verification of downloads, and the advice about eviction.
import { readdirSync, readFileSync } from "node:fs";
import { createCorruptBuild, createSecondBuild } from "./builds.js";
import { startStaticServer } from "./static-server.js";
import { expect, expectAccessible, exportFile, getControl, navigateTo, playStep, tapControl, test } from "./support.js";

const GAME_STYLE = "games/claustrophobia/style.css";
const GAME_SPRITES = "games/claustrophobia/pictures.svg";
const PORTAL_HTML = '<html></style><img id="portal" src="data:," onerror="window.hasPortalRun = true"></html>';
const STATUS_TEXTS = { ready: "Works offline", incomplete: "Not yet downloaded", unavailable: "only with a connection" };

const listAppModules = () => readdirSync("dist", { recursive: true }).map((path) => path.replaceAll("\\", "/")).filter((path) => path.endsWith(".wasm"));
const countCachedFiles = (page) => page.evaluate(async () => {
  const [name] = await caches.keys();
  return name ? (await (await caches.open(name)).keys()).length : 0;
});

async function expectOfflineStatus(page, status) {
  await expect(page.locator("html")).toHaveAttribute("data-offline", status, { timeout: 60_000 });
  await expect(page.locator("#main .offline-status > :visible")).toContainText(STATUS_TEXTS[status]);
}

async function playClaustrophobia(page) {
  await tapControl(page, "Claustrophobia");
  await expect(page.getByRole("heading", { name: "Claustrophobia" })).toBeVisible();
  await tapControl(page, "Practice game");
  expect(await playStep(page)).toBe(true);
}

test("a failed install is reported on the home screen, and retried", async ({ page }, testInfo) => {
  const site = await startStaticServer(createCorruptBuild(testInfo.outputPath("portal"), { [GAME_STYLE]: PORTAL_HTML }));
  await page.goto(site.url);
  await expect.poll(() => countCachedFiles(page)).toBeGreaterThan(30);
  await expectOfflineStatus(page, "incomplete");
  site.directory = "dist";
  await expectOfflineStatus(page, "ready");
  site.close();
  await page.reload();
  await playClaustrophobia(page);
});

test("an emptied cache is reported, and refilled", async ({ page, context, site }, testInfo) => {
  await expectOfflineStatus(page, "ready");
  const fileCount = await countCachedFiles(page);
  site.directory = createCorruptBuild(testInfo.outputPath("portal"), { [GAME_STYLE]: PORTAL_HTML });
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => countCachedFiles(page)).toBe(fileCount - 1);
  await expectOfflineStatus(page, "incomplete");
  site.directory = "dist";
  await expectOfflineStatus(page, "ready");
  expect(await countCachedFiles(page)).toBe(fileCount);
});

test("a second tab leaves an update waiting, and the first tab keeps its cache", async ({ page, context, site }, testInfo) => {
  await expectOfflineStatus(page, "ready");
  site.directory = createSecondBuild(testInfo.outputPath("update"), false);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const isUpdateWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await expect.poll(isUpdateWaiting).toBe(true);
  site.close();

  const otherPage = await context.newPage();
  await otherPage.goto(site.url, { waitUntil: "commit" });
  await expectOfflineStatus(otherPage, "ready");
  expect(await isUpdateWaiting()).toBe(true);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
  await playClaustrophobia(page);
});

test("a page to which the host adds markup runs, and installs", async ({ page, errors }, testInfo) => {
  const html = readFileSync("dist/index.html", "utf8").replace("</body>", "<script>window.hasHostRun = true</script></body>");
  const site = await startStaticServer(createCorruptBuild(testInfo.outputPath("host"), { "index.html": html }));
  await page.goto(site.url);
  await expectOfflineStatus(page, "ready");
  site.close();
  await page.reload();
  await playClaustrophobia(page);
  expect(await page.evaluate(() => window.hasHostRun)).toBeUndefined();
  expect(errors.splice(0).filter((error) => !error.includes("Content Security Policy"))).toEqual([]);
});

test("the policy blocks an inline event handler", async ({ page, errors }) => {
  await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), PORTAL_HTML);
  await expect.poll(() => errors.join()).toContain("Content Security Policy");
  expect(await page.evaluate(() => window.hasPortalRun)).toBeUndefined();
  errors.length = 0;
});

for (const isSecureContext of [true, false]) {
  test.describe(isSecureContext ? "in a secure context" : "without the APIs of a secure context", () => {
    test.use({ serviceWorkers: "block" });
    test.beforeEach(async ({ context }) => {
      if (!isSecureContext) await context.addInitScript(() => delete Crypto.prototype.subtle && delete Navigator.prototype.serviceWorker);
    });

    test("each start-up file is requested once", async ({ page }) => {
      const site = await startStaticServer();
      const urls = [];
      page.on("request", (request) => request.url().startsWith(site.url) && request.resourceType() === "fetch" && urls.push(request.url()));
      await page.goto(site.url);
      await expectOfflineStatus(page, isSecureContext ? "incomplete" : "unavailable");
      expect(urls).toContain(`${site.url}locales/en/common.ftl`);
      expect(urls).toEqual([...new Set(urls)]);
      site.close();
    });

    test("a captive portal's page is not used as an asset, and a retry bypasses the HTTP cache", async ({ page, site, errors }, testInfo) => {
      site.directory = createCorruptBuild(testInfo.outputPath("portal"), { [GAME_STYLE]: PORTAL_HTML, [GAME_SPRITES]: PORTAL_HTML });
      await tapControl(page, "Claustrophobia");
      await expect(page.getByRole("heading", { name: "Not downloaded yet" })).toBeVisible();
      await expect(page.locator("#portal")).toHaveCount(0);
      site.directory = "dist";
      await tapControl(page, "Try again");
      await expect(page.getByRole("heading", { name: "Claustrophobia" })).toBeVisible();
      errors.length = 0;
    });

    test("a valid module with another hash does not run", async ({ page, errors }, testInfo) => {
      const path = listAppModules().find((path) => path.endsWith("first.wasm"));
      const customSection = Buffer.from([0, 2, 1, 120]);
      const site = await startStaticServer(createCorruptBuild(testInfo.outputPath("module"), { [path]: Buffer.concat([readFileSync(`dist/${path}`), customSection]) }));
      await page.goto(site.url);
      await expect(page.locator("#crash")).toBeVisible();
      site.close();
      errors.length = 0;
    });
  });
}

test("Backup shows the time of the last complete backup, and a cancelled share is not one", async ({ page }) => {
  await page.evaluate(() => Object.assign(navigator, {
    canShare: () => true,
    share: () => ((window.hasShareOpened = true), Promise.reject(new DOMException("", "AbortError"))),
  }));
  await tapControl(page, "Backup");
  await tapControl(page, "Share");
  await page.waitForFunction(() => window.hasShareOpened);
  await expect(page.locator("main")).toContainText("No backup has been made here yet.");
  await exportFile(page, "Save a file");
  await expect(page.locator("main")).toContainText("Last backup:");
  await page.reload();
  await expect(page.locator("main")).toContainText("Last backup:");
});

test("Safari outside its home-screen app recommends installing before a box is entered", async ({ page }) => {
  await page.evaluate(() => {
    navigator.standalone = false;
    navigator.storage.persist = async () => false;
  });
  for (const route of ["/cthulhu-realms/new", "/tiny-epic-cthulhu/box"]) {
    await navigateTo(page, route);
    await expect(page.getByText("Install the app first")).toBeInViewport();
  }
  await expectAccessible(page);
  await tapControl(page, "Take my data along");
  await expect(page.locator("main")).toContainText("The installed app starts empty.");
});

test("Backup warns of eviction only if the browser refuses persistent storage", async ({ page }) => {
  for (const isGranted of [false, true]) {
    await page.evaluate((isGranted) => void (navigator.storage.persist = async () => isGranted), isGranted);
    await tapControl(page, "Backup");
    await expect(page.getByText("No backup has been made here yet.")).toBeVisible();
    await expect(page.getByText("This browser may erase")).toHaveCount(isGranted ? 0 : 1);
    await tapControl(page, "Back");
    await expect(getControl(page, "Practice game")).toBeVisible();
  }
});
