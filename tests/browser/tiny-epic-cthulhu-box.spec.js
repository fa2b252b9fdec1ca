// "My box", "Same deal" and form drafts in Tiny Epic Cthulhu.
import { expect, getControl, getGameId, navigateTo, openSheet, shortenTimeouts, tapControl, test, waitUntilReady } from "./support.js";
import { BoxOwner, startGame, startPracticeGame } from "./tiny-epic-cthulhu.js";

test("a running game offers a town that was renamed in My box", async ({ page }) => {
  await shortenTimeouts(page);
  await startGame(page, "offer");
  await new BoxOwner(page).answerPrompts();
  const gameId = getGameId(page);

  await navigateTo(page, "/tiny-epic-cthulhu/box");
  await tapControl(page, /^Town A/);
  await page.locator(".text input").fill("Docks");
  await tapControl(page, "Save");
  await expect(getControl(page, /^Docks/)).toBeVisible();
  await expect(getControl(page, /^Town A/)).toHaveCount(0);

  await navigateTo(page, `/play/${gameId}`);
  await waitUntilReady(page);
  await openSheet(page, "values");
  await tapControl(page, "Use in this game: Docks");
  await expect(getControl(page, /^Docks/)).toBeVisible();
  await expect(getControl(page, /^Use in this game/)).toHaveCount(0);
});

test("Same deal says where the towns lie and how the wheel faces", async ({ page }) => {
  await startPracticeGame(page, "deal");
  await openSheet(page, "deal");
  await expect(page.getByRole("dialog").locator("ol > li")).toHaveCount(5);
  await expect(page.getByRole("dialog")).toContainText("Turn the wheel so that this edge touches");
});

test("a half-entered town survives leaving the game", async ({ page }) => {
  await startGame(page, "draft");
  const gameId = getGameId(page);
  await tapControl(page, "Enter the towns one by one, with names");
  await page.locator(".text input").fill("Docks");
  await navigateTo(page, "/");
  await expect(page.locator(".game")).toHaveCount(0);
  await navigateTo(page, `/play/${gameId}`);
  await expect(page.locator(".text input")).toHaveValue("Docks");
});
