// The rules search in a sheet and on its own page. tests/search/ covers the ranking.
import { expect, expectAccessible, getControl, navigateTo, tapControl, test } from "./support.js";

const getFirstResult = (page) => page.locator(".list a").first();

test("Back keeps the query, and the sheet's X closes every entry of the reference", async ({ page }) => {
  for (const name of ["Practice game", "Menu", "Rules"]) await tapControl(page, name);
  await page.getByRole("textbox").fill("banishing");
  await expect(getFirstResult(page)).toHaveText("Banish");
  await expect(page.locator(".search-hit p").first()).toContainText("Roll a die");
  await expectAccessible(page);
  for (const goBack of [() => page.goBack(), () => tapControl(page, "Back")]) {
    await getFirstResult(page).click();
    await expect(page.locator("article h2")).toHaveText("Banish");
    await goBack();
    await expect(page.getByRole("textbox")).toHaveValue("banishing");
  }
  await page.reload();
  await expect(getFirstResult(page)).toHaveText("Banish");
  for (const name of ["Banish", "Rerolls", "Close"]) await tapControl(page, name);
  await expect(page.locator(".sheet")).toHaveCount(0);
  await tapControl(page, "Back");
  await expect(getControl(page, "Practice game")).toBeVisible();
});

test.describe("in Polish", () => {
  test.use({ locale: "pl-PL" });

  test("an inflected or English word finds its entry, and the query can be cleared", async ({ page }) => {
    await navigateTo(page, "/pandemic-reign-of-cthulhu/rules");
    for (const [query, expectedTitle] of [["brama", /bramy/], ["how to win", "Koniec gry"]]) {
      await page.getByRole("textbox").fill(query);
      await expect(getFirstResult(page)).toHaveText(expectedTitle);
    }
    await tapControl(page, "Wszystkie hasła");
    await expect(page.getByRole("textbox")).toHaveValue("");
    await expect(getFirstResult(page)).toHaveText("Przygotowanie");
  });
});
