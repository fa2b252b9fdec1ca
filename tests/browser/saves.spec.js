// Persistence: saved games survive full storage, other tabs, damage, panics and a killed browser.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, phoneEmulation } from "./launch-options.js";
import { createSeededRandom, expect, exportFile, getControl, getGameId, getScreenText, importFile, navigateTo, playStep, readStore, shortenTimeouts, tapControl, test, waitUntilReady, writeStore } from "./support.js";
import { FIXTURE_PATH, startPracticeGame } from "./tiny-epic-cthulhu.js";

const countRecords = async (page) => Object.keys(await readStore(page)).filter((key) => key.startsWith("records/")).length;
const readFixture = () => readFileSync(FIXTURE_PATH, "utf8");

test("games are listed, renamed, deleted, brought back and resumed", async ({ page }) => {
  await startPracticeGame(page, "one");
  await playStep(page);
  const text = await getScreenText(page);
  await startPracticeGame(page, "two");
  await navigateTo(page, "/saves");
  await page.getByRole("button", { name: "Rename or export" }).last().click();
  await page.getByLabel("Name").fill("<img src=x> { $n }");
  await tapControl(page, "Back");
  await page.getByRole("button", { name: "Delete", exact: true }).last().click();
  await expect(page.locator("section")).toContainText("Deleted<img src=x> { $n }");
  await page.reload();
  await tapControl(page, "Undo delete");
  await tapControl(page, /^<img src=x>/);
  expect(await getScreenText(page)).toBe(text);
  await navigateTo(page, "/saves");
  await tapControl(page, "Delete");
  await tapControl(page, "Erase this game for good");
  await tapControl(page, "Yes, erase");
  await expect.poll(() => countRecords(page)).toBe(2);
});

test("full storage is shown at once, the game goes on and exports, and nothing is lost", async ({ page, context, site }) => {
  const devtools = await context.newCDPSession(page);
  const setQuota = (quotaSize) => devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize });
  await setQuota(1);
  await tapControl(page, "Practice game");
  await playStep(page);
  await expect(page.getByRole("alert")).toContainText("Not saved. Storage is full.");
  await playStep(page);
  const text = await getScreenText(page);
  expect(JSON.parse(await exportFile(page, "Export")).games[0].records).toHaveLength(3);
  await tapControl(page, "Back");
  await tapControl(page, /^Resume/);
  expect(await getScreenText(page)).toBe(text);
  await setQuota(undefined);
  await tapControl(page, "Try again");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await waitUntilReady(page);
  expect(await countRecords(page)).toBe(3);
});

test("with storage forbidden a game is still played and exported", async ({ page, context }) => {
  await context.addInitScript(() => (IDBFactory.prototype.open = () => { throw new DOMException("no", "SecurityError"); }));
  await page.reload();
  await tapControl(page, "Practice game");
  await playStep(page);
  await expect(page.getByRole("alert")).toContainText("Storage is blocked.");
  await tapControl(page, "Back");
  expect(JSON.parse(await exportFile(page, "Export")).games[0].records).toHaveLength(2);
});

test("two tabs on one game never overwrite each other", async ({ page, context }) => {
  await startPracticeGame(page, "tabs");
  const otherPage = await context.newPage();
  await otherPage.goto(page.url());
  await waitUntilReady(otherPage);
  await playStep(page);
  await playStep(page);
  const [text, before] = [await getScreenText(page), await readStore(page)];
  await playStep(otherPage);
  await expect(otherPage.locator("#notice")).toContainText("went on in another window");
  await expect.poll(() => getScreenText(otherPage)).toBe(text);
  expect(await readStore(page)).toEqual(before);
  await playStep(otherPage);
  await waitUntilReady(otherPage);
  expect(await countRecords(page)).toBe(4);
});

test("a step in a game that another tab has erased leaves nothing behind", async ({ page, context, site }) => {
  await startPracticeGame(page, "erased");
  await waitUntilReady(page);
  const otherPage = await context.newPage();
  await otherPage.goto(`${site.url}#/saves`);
  await tapControl(otherPage, "Delete");
  await tapControl(otherPage, /^Erase/);
  await tapControl(otherPage, "Yes, erase");
  await expect.poll(() => countRecords(page)).toBe(0);
  await playStep(page);
  await expect(page.locator(".error")).toBeVisible();
  expect(Object.keys(await readStore(page)).filter((key) => /^(records|summaries)/.test(key))).toEqual([]);
});

test("a damaged or newer save is named, kept and exported, and the others open", async ({ page }) => {
  await startPracticeGame(page, "good");
  const validGameId = getGameId(page);
  const startRecord = (await readStore(page))[`records/${validGameId}/0000000`];
  const before = await writeStore(page, {
    "records/bad/0000000": startRecord, "records/bad/0000001": "{broken", "records/bad/0000002": '"undo"', "summaries/bad": "?",
    "records/new/0000000": '{"start":{"version":99}}', "summaries/new": "{}",
  });
  await navigateTo(page, "/play/new");
  await expect(page.getByRole("alert")).toContainText("saved by a newer Pnakotic");
  await navigateTo(page, "/play/bad");
  await expect(page.getByRole("alert")).toHaveText("Record 2 of the game is damaged.");
  expect(JSON.parse(await exportFile(page, "Save a file")).games[0].records.slice(1)).toEqual(["{broken", "undo"]);
  await navigateTo(page, "/saves");
  await expect(page.locator(".list > li")).toHaveCount(3);
  await tapControl(page, /^Tiny Epic Cthulhu/);
  await waitUntilReady(page);
  expect(await readStore(page)).toEqual(before);
});

test("a panic shows reload and export", async ({ page, errors }) => {
  await startPracticeGame(page, "panic");
  const text = await getScreenText(page);
  // The router expects a history.
  await page.evaluate(() => void Object.defineProperty(window, "history", { get() { throw new Error("gone"); } }));
  await tapControl(page, "Menu");
  await expect(page.locator("#crash")).toContainText(/Something went wrong.*panicked.*Export my games/s);
  await tapControl(page, "Reload");
  expect(await getScreenText(page)).toBe(text);
  errors.length = 0;
});

test("everything moves to another browser unchanged, and a second import adds nothing", async ({ page, browser, site }) => {
  await importFile(page, FIXTURE_PATH);
  await expect(page.locator("main")).toContainText("1 game will be added.Zażółć <b>gęślą</b>");
  expect(await countRecords(page)).toBe(0);
  await tapControl(page, "Import");
  await expect(page.locator("#notice")).toHaveText("Imported.");
  const file = await exportFile(page, "Save a file");
  expect(JSON.parse(file).games).toEqual(JSON.parse(readFixture()).games.map((game) => ({ ...game, id: expect.any(String) })));
  await importFile(page, file);
  await expect(page.locator("main")).toContainText("nothing here to add. Nothing was changed.1 game is here already.");

  const otherPage = await (await browser.newContext()).newPage();
  await otherPage.goto(site.url);
  await importFile(otherPage, Buffer.from(`\ufeff${file.toString().replaceAll("\n", "\r\n")}`, "utf16le"));
  await tapControl(otherPage, "Import");
  await expect(otherPage.locator("#notice")).toHaveText("Imported.");
  expect(await exportFile(otherPage, "Save a file")).toEqual(file);
});

test("a bad file gets its cause and changes nothing", async ({ page }) => {
  const cases = [
    ["", "The file is empty."],
    [readFixture().slice(0, 9000), "ends too early"],
    ["<html>", "not a file that Pnakotic exported"],
    [readFixture().replace('"version":1', '"version":9'), "newer Pnakotic (format 9)"],
    ["[".repeat(1e6), "nested deeper"],
  ];
  for (const [text, cause] of cases) {
    await importFile(page, Buffer.from(text));
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await importFile(page, Buffer.from(JSON.stringify({ ...JSON.parse(readFixture().replace('"discard":[3,', '"discard":[4,')), boxes: {} })));
  await expect(page.getByRole("alert")).toContainText("The table at step 0 is impossible.");
  await expect(getControl(page, "Import")).toHaveCount(0);
  expect(await readStore(page)).toEqual({});
});

test("killing the browser at random moments loses no finished step", async ({ site }, testInfo) => {
  const killCount = Number(process.env.KILLS ?? 5);
  test.setTimeout(60_000 + killCount * 30_000);
  const random = createSeededRandom(7);
  let [routeHash, finishedCount] = [undefined, 0];
  for (let killIndex = 0; killIndex <= killCount; killIndex++) {
    const context = await chromium.launchPersistentContext(testInfo.outputPath("profile"), { ...launchOptions, ...phoneEmulation, reducedMotion: "reduce" });
    const page = await context.newPage();
    await page.goto(site.url + (routeHash ?? ""));
    await shortenTimeouts(page);
    if (!routeHash) await startPracticeGame(page, "kill");
    routeHash = new URL(page.url()).hash;
    await waitUntilReady(page);
    const savedCount = await countRecords(page);
    expect(savedCount).toBeGreaterThanOrEqual(finishedCount);
    finishedCount = savedCount;
    const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const closed = context.waitForEvent("close", { timeout: 0 });
    setTimeout(() => processInfo.forEach(({ id }) => process.kill(id, "SIGKILL")), 100 + random() * 1200);
    const playUntilKilled = async () => {
      for (;;) {
        if (!(await playStep(page))) await tapControl(page, /^Undo/);
        await waitUntilReady(page);
        finishedCount++;
      }
    };
    await Promise.all([playUntilKilled().catch(() => {}), closed]);
  }
  console.log(`${killCount} kills, ${finishedCount} finished steps, none lost`);
  expect(finishedCount).toBeGreaterThan(killCount);
});
