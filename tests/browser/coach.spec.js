// The coach of Tiny Epic Cthulhu: its reason, its setting, the chance to win, and Look back.
import { closeSheet, expect, expectAccessible, expectFitsViewport, expectRepeatable, getControl, getGameId, navigateTo, openSheet, playStep, playToEnd, readStore, shortenTimeouts, tapControl, test, waitUntilReady, writeStore } from "./support.js";
import { startPracticeGame } from "./tiny-epic-cthulhu.js";

/** Plays `#primary` until the player may end their turn, and the coach advises something else. */
async function playToActions(page) {
  for (;;) {
    await waitUntilReady(page);
    if (await getControl(page, "End turn").and(page.locator(":not([aria-disabled=true])")).count()) return;
    await playStep(page);
  }
}

/** Turns the open practice game into a real game with the same components. */
async function convertToRealGame(page) {
  const records = Object.entries(await readStore(page)).filter(([key]) => key.startsWith("records/"));
  await writeStore(page, Object.fromEntries(records.map(([key, text]) => [key, text.replaceAll('"practice":true', '"practice":false')])));
  await page.reload();
}

/** Selects the setting `name` on the coach's sheet. */
async function setSuggestions(page, name) {
  await openSheet(page, "coach");
  await tapControl(page, name);
  await closeSheet(page);
  await waitUntilReady(page);
}

test.beforeEach(async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await shortenTimeouts(page);
});

test("a practice game gives a reason in one line, whatever the setting, and the same after a reload", async ({ page }) => {
  await startPracticeGame(page, "COACH");
  await setSuggestions(page, "Never");
  await playToActions(page);
  for (let stepIndex = 0; stepIndex < 2; stepIndex++) {
    await expect(page.locator("#reason")).toHaveText(/^[A-Z1-3].*\.$/);
    expect((await page.locator(".advice").boundingBox()).height).toBeLessThan(20);
    await expectFitsViewport(page);
    if (stepIndex === 0) await expectAccessible(page);
    await playStep(page);
    await expectRepeatable(page);
    await playToActions(page);
  }
  await openSheet(page, "coach");
  await expect(page.locator("#win-chance")).toHaveText(/^Chance to win\d\d?%$/);
  await expect(page.getByText("assuming that you follow the coach")).toBeVisible();
  await expectAccessible(page);
});

test("a real game suggests on request at first, and then as the setting says", async ({ page }) => {
  await startPracticeGame(page, "COACH");
  await playToActions(page);
  await convertToRealGame(page);
  await expect(page.locator("#primary")).toHaveText(/^End turn/);
  await expect(page.locator("#reason")).toHaveCount(0);

  await tapControl(page, "Hint");
  const advice = await page.locator(".hint h3").textContent();
  await tapControl(page, "Do it");
  await tapControl(page, `Undo: ${advice}`);

  await setSuggestions(page, "Always");
  await page.reload();
  await expect(page.locator("#primary")).toHaveText(advice);
  await expect(page.locator("#reason")).not.toBeEmpty();

  await setSuggestions(page, "Never");
  await expect(page.locator("#primary")).toHaveText(/^End turn/);
  await expect(getControl(page, "Hint")).toHaveCount(0);
});

test("Look back charts the estimate and plays on from a key moment", async ({ page }) => {
  await startPracticeGame(page, "COACH");
  await playToEnd(page);
  const gameId = getGameId(page);
  await navigateTo(page, `/review/${gameId}`);
  await expect(page.locator(".charts .estimate figcaption")).toHaveText(/^Chance to win, following the coach(0|100)%$/);
  const titles = page.locator("#moments li > b");
  // The game followed the coach, so no moment is a choice.
  await expect(titles).toHaveText(Array(3).fill(/^Turn \d+ · Luck · \d+% → \d+%$/));
  await expectAccessible(page);

  const estimateAfter = (await titles.first().textContent()).split("→ ")[1];
  await tapControl(page, "Show");
  await expect(page.locator(".charts .estimate b")).toHaveText(estimateAfter);
  await page.locator("#moments summary").click();
  await tapControl(page, "Play on from here");
  await expect(page.locator("#primary")).toBeEnabled();
  expect(getGameId(page)).not.toBe(gameId);
});
