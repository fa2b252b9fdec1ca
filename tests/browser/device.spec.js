// The wake lock, Back, sound and vibration.
import { closeSheet, expect, getControl, openSheet, playStep, tapControl, test, waitUntilReady } from "./support.js";
import { startPracticeGame } from "./tiny-epic-cthulhu.js";

test("the screen stays awake in a game, after switching apps and in the next game", async ({ page, context }) => {
  await context.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
    navigator.storage.persist = async () => (window.persisted = true);
  });
  await page.reload();
  const countWakeLocks = () => page.evaluate(() => window.locks.size);
  await tapControl(page, "Practice game");
  await expect.poll(countWakeLocks).toBe(1);
  expect(await page.evaluate(() => window.persisted)).toBe(true);
  await page.evaluate(() => {
    window.locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(countWakeLocks).toBe(1);
  await openSheet(page, "menu");
  await tapControl(page, "Look back");
  await expect.poll(countWakeLocks).toBe(0);
  await tapControl(page, "Play on from here as a new game");
  await expect.poll(countWakeLocks).toBe(1);
  // Navigates directly from one game to another.
  await page.goBack();
  await waitUntilReady(page);
  await page.waitForTimeout(300);
  expect(await countWakeLocks()).toBe(1);
});

test("Back closes a sheet, then leaves the game", async ({ page }) => {
  await tapControl(page, "New game");
  await tapControl(page, "Set up the game");
  await tapControl(page, "Menu");
  await tapControl(page, "Log");
  await expect(page.getByRole("dialog", { name: "Log" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.goBack();
  await expect(getControl(page, "Practice game")).toBeVisible();
});

test("a spin and a curse play sound and vibration until those are turned off", async ({ page, context }) => {
  await context.addInitScript(() => {
    Object.assign(window, { vibrations: [], toneCount: 0 });
    navigator.vibrate = (pattern) => window.vibrations.push(pattern.at(-1));
    OscillatorNode.prototype.start = () => window.toneCount++;
    OscillatorNode.prototype.stop = () => {};
  });
  await page.reload();
  await startPracticeGame(page, "feel", ["No players: watch"]);
  const getFeedback = () => page.evaluate(() => [window.vibrations, window.toneCount]);
  do await playStep(page).then(() => waitUntilReady(page));
  while (!/Curse:|curses:|Power/.test(await page.locator(".headline").textContent()));
  const [vibrations, toneCount] = await getFeedback();
  expect([vibrations.at(-1), toneCount]).toEqual([140, vibrations.length + 1]);
  await openSheet(page, "settings");
  await tapControl(page, "Sound");
  await tapControl(page, "Vibration");
  await closeSheet(page);
  await playStep(page).then(() => waitUntilReady(page));
  expect(await getFeedback()).toEqual([vibrations, toneCount]);
});

test("a browser with no wake lock, vibration, audio or service worker still plays", async ({ page, context }) => {
  await context.addInitScript(() => {
    for (const name of ["wakeLock", "vibrate", "storage", "serviceWorker"]) delete Navigator.prototype[name];
    delete window.AudioContext;
  });
  await page.reload();
  await tapControl(page, "Practice game");
  for (let stepIndex = 0; stepIndex < 4; stepIndex++) expect(await playStep(page)).toBe(true);
});

test("leaving a game during the input lock, and Back after a reload, stay in the app", async ({ page }) => {
  await tapControl(page, "Practice game");
  await playStep(page);
  await getControl(page, "Back").click();
  await page.waitForTimeout(1300);
  await tapControl(page, /^Resume/);
  await tapControl(page, "Menu");
  await page.reload();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await tapControl(page, "Back");
  await expect(getControl(page, "Practice game")).toBeVisible();
});

test("a screen that returns to the one before it leaves a single step back", async ({ page }) => {
  await tapControl(page, "Practice game");
  for (const name of ["Back", "Saved games", "Rename or export"]) await tapControl(page, name);
  await page.locator(".danger").click();
  await expect(getControl(page, "Undo delete")).toBeVisible();
  await tapControl(page, "Back");
  await expect(getControl(page, "Practice game")).toBeVisible();
});

test("two taps on Back while the browser is slow go back once", async ({ page }) => {
  await tapControl(page, "Settings");
  await page.evaluate(() => {
    window.backCount = 0;
    history.go = () => window.backCount++;
  });
  await tapControl(page, "Back");
  await tapControl(page, "Back");
  expect(await page.evaluate(() => window.backCount)).toBe(1);
});
