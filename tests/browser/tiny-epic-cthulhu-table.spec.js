// The moves, corrections and first game of Tiny Epic Cthulhu, beside a physical table.
import { closeSheet, expect, expectFitsViewport, getControl, getScreenText, openSheet, playStep, playToEnd, shortenTimeouts, tapControl, test, waitUntilReady } from "./support.js";
import { BoxOwner, startPracticeGame } from "./tiny-epic-cthulhu.js";

/** Taps `#primary` until `predicate` resolves to a truthy value. */
async function playUntil(page, predicate) {
  while (await waitUntilReady(page).then(async () => !(await predicate()))) expect(await playStep(page)).toBe(true);
}

const getMovesText = (page) => page.locator("#moves").textContent();

test("a first tracked game takes 25 taps before its first spin", async ({ page }) => {
  const owner = new BoxOwner(page);
  for (const name of ["New game", "Set up the game"]) await owner.tap(name);
  const questions = await owner.answerPrompts();
  await expect(page.locator("#primary")).toHaveText(/^Spin/);
  expect([questions.length, owner.tapCount]).toEqual([2, 25]);
  await expect(page.locator("#moves li")).toHaveCount(6);
});

test("the old table stays until the pointer lands", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await startPracticeGame(page, "landing");
  await playStep(page);
  await playUntil(page, () => page.locator(".report").count());
  const readTable = () => page.locator("h1, .board, .piles, .seats").evaluateAll((elements) => elements.map((element) => element.textContent.replace(/Move to |Help/g, "")));
  const before = await readTable();
  await page.evaluate(() => (window.setTimeout = ((originalSetTimeout) => (callback, delay) => originalSetTimeout(callback, delay > 500 ? 1e6 : delay))(setTimeout)));
  await page.addStyleTag({ content: ".tec .spinning .pointer { animation-duration: 1000s !important }" });
  await playStep(page);
  await expect(page.locator(".spinning .dial")).toBeVisible();
  expect([await readTable(), await page.locator("#moves, .lit:visible").count()]).toEqual([before, 0]);
  await page.locator(".dial").click();
  await expect(page.locator(".lit")).toBeVisible();
  expect(await readTable()).not.toEqual(before);
});

test("the put-back list runs from the table as it was left, until Put back", async ({ page }) => {
  await shortenTimeouts(page);
  await startPracticeGame(page, "put back", ["No players: watch"]);
  for (let count = 0; count < 5; count++) await playStep(page);
  for (let count = 0; count < 2; count++) await tapControl(page, /^Undo/);
  const twoSteps = await getMovesText(page);
  await tapControl(page, /^Undo/);
  await expect(page.locator("#moves")).not.toHaveText(twoSteps);
  await tapControl(page, /^Redo/);
  await expect(page.locator("#moves")).toHaveText(twoSteps);
  await tapControl(page, "Put back");
  await expect(page.locator("#moves li")).toHaveCount(0);
  const text = await getScreenText(page);
  await page.reload();
  expect(await getScreenText(page)).toBe(text);
  await tapControl(page, /^Undo/);
  await expect(page.locator(".headline")).toContainText("Undone: Spin");
});

test("a line can be ticked off, and a count is corrected in two taps", async ({ page }) => {
  await startPracticeGame(page, "count");
  await playUntil(page, () => page.locator(".move").count());
  await page.locator(".move").first().click();
  await expect(page.locator(".move").first()).toHaveAttribute("aria-pressed", "true");
  const counts = page.locator(".town-0 .counts");
  const readFearCount = async () => Number(await counts.locator(".fear").textContent());
  const fearCount = await readFearCount();
  await counts.click();
  await tapControl(page, fearCount ? "fear: one fewer" : "fear: one more");
  await expect.poll(readFearCount).toBe(fearCount ? fearCount - 1 : 1);
});

test("an energy curse offers a check of the table, and Recover can be left to the suggestion", async ({ page }) => {
  await shortenTimeouts(page);
  await startPracticeGame(page, "check");
  await playUntil(page, () => page.getByText(/^Recover: which/).count());
  await tapControl(page, "Always take the suggestion");
  await playUntil(page, async () => {
    await expect(page.getByText(/^Recover: which/)).toHaveCount(0);
    return getControl(page, "Check the table").count();
  });
  await expect(page.locator(".headline")).toContainText(/energy track.*Strength rises/);
  await tapControl(page, "Check the table");
  await expect(page.locator(".check > button")).toHaveCount(6);
  await closeSheet(page);
  await openSheet(page, "preferences");
  await expect(getControl(page, "Which tentacle to recover")).toHaveAttribute("aria-pressed", "true");
  await tapControl(page, "Everything on the table");
  await closeSheet(page);
  expect(await getMovesText(page)).toMatch(/Necronomicon.*Shambler mat.*Supply.*Bag/);
});

test.describe("in Polish at 360×560", () => {
  test.use({ locale: "pl-PL", viewport: { width: 360, height: 560 } });

  for (const choices of [["4 graczy"], ["Wszystko na stole", "Yig"], ["4 graczy", "Używaj prawdziwego koła"]]) {
    test(`long town names fit, with instructions of 16 px: ${choices.join(", ")}`, async ({ page }) => {
      await shortenTimeouts(page);
      await startPracticeGame(page, "names", choices);
      const answerSpins = async () => {
        for (let tapCount = 0; await page.locator(".question.real").count(); tapCount++) {
          await expectFitsViewport(page);
          const options = page.locator(".question .choices > button");
          await options.nth(tapCount % (await options.count())).click();
          await waitUntilReady(page);
        }
      };
      await answerSpins();
      for (let index = 0; index < 5; index++) {
        await openSheet(page, `values/${index}`);
        await page.locator(".sheet .text input").fill(`Uniwersytet Miskatonic ${index}`);
        await page.locator(".sheet .big").click();
        await expect(page.locator(".sheet")).toHaveCount(0);
      }
      await playToEnd(page, async (stepIndex) => {
        await answerSpins();
        await expectFitsViewport(page);
        if (stepIndex % 10) return;
        const sizes = await page.locator("#moves :is(b, i, span, svg):visible").evaluateAll((elements) => elements.map((element) => (element instanceof SVGElement ? element.clientWidth / 24 : parseFloat(getComputedStyle(element).fontSize) / 16)));
        expect(Math.min(...sizes)).toBeGreaterThanOrEqual(1);
      });
    });
  }
});
