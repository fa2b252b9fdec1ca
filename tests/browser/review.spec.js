// Look back, in every game.
import { expect, expectAccessible, getGameId, navigateTo, playStep, shortenTimeouts, tapControl, test, waitUntilReady } from "./support.js";

test.use({ viewport: { width: 360, height: 560 } });

for (const gameId of ["tiny-epic-cthulhu", "pandemic-reign-of-cthulhu", "mansions-of-madness", "claustrophobia", "cthulhu-realms"]) {
  test(`the charts of ${gameId} mark the chosen step, with its table in view`, async ({ page }) => {
    await shortenTimeouts(page);
    await navigateTo(page, `/${gameId}`);
    await expect(page.locator("h1")).toHaveText(gameId === "tiny-epic-cthulhu" ? /./ : new RegExp(gameId.replaceAll("-", ".+"), "i"));
    await tapControl(page, "Practice game");
    for (let stepIndex = 0; stepIndex < 4; stepIndex++) await playStep(page);
    await waitUntilReady(page);
    await navigateTo(page, `/review/${getGameId(page)}`);
    for (const stepIndex of [1, 3]) {
      await page.getByRole("slider").fill(String(stepIndex));
      await expect(page.locator(".timeline p")).toContainText(`${stepIndex}. `);
      const positions = await page.locator(".charts svg").evaluateAll((charts) =>
        charts.map((chart) => {
          const [cursor, bounds] = [chart.querySelector(".chart-cursor").getBoundingClientRect(), chart.getBoundingClientRect()];
          return Math.floor(((cursor.x + cursor.width / 2 - bounds.x) / bounds.width) * 5);
        }),
      );
      expect([...new Set(positions)]).toEqual([stepIndex]);
    }
    for (const selector of [".charts", ".timeline", ".review-table", ".big"]) await expect(page.locator(selector)).toBeInViewport({ ratio: 0.99 });
    expect((await page.locator(".review-table").boundingBox()).height).toBeGreaterThan(180);
    await expectAccessible(page);
  });
}
