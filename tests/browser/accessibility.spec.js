// Screen readers, keyboards, large text, and random taps.
import { createSeededRandom, expect, expectAccessible, getControl, getGameId, getScreenText, importFile, navigateTo, openSheet, playStep, playToEnd, shortenTimeouts, tapControl, test, waitUntilReady } from "./support.js";
import { FIXTURE_PATH, startGame, startPracticeGame } from "./tiny-epic-cthulhu.js";

const GAME_ROUTE = "/tiny-epic-cthulhu";
const PAGE_ROUTES = ["/", "/settings", "/saves", "/backup", "/nowhere", "/play/none", ...["new", "box", "box/missing", "box/share", "rules", "rules/spawn", "history", "gift/x"].map((path) => `${GAME_ROUTE}/${path}`), ...[0, 1, 2, 3, 4, 16, 18, 28, 38].map((path) => `${GAME_ROUTE}/box/${path}`)];
const SHEETS = ["menu", "why", "log", "table", "goal", "fix", "odds", "chance", "values", "values/0", "values/towns", "values/facing", "deal", "rules", "settings", "mat/0", "mat/1", "fix/town-0", "check", "reminders", "old-one", "preferences"];

/** Calls `checkScreen` on every screen of the shell and of Tiny Epic Cthulhu. */
async function visitEveryScreen(page, checkScreen) {
  await shortenTimeouts(page);
  await importFile(page, FIXTURE_PATH);
  await expect(page.locator(".changes").first()).toBeVisible();
  await checkScreen();
  await page.locator(".big").click();
  await tapControl(page, /^(Back|Wstecz)$/);
  await tapControl(page, /^(Just the wheel|Samo koło)$/);
  await playStep(page).then(() => waitUntilReady(page)).then(checkScreen);
  await startGame(page, "ask");
  await checkScreen();
  await startPracticeGame(page, "real", [/real wheel|prawdziwego koła/]);
  await checkScreen();
  await startPracticeGame(page, "tour", ["Cthulhu"]);
  const seenKinds = new Set();
  await playToEnd(page, async () => {
    const kind = await page.evaluate(() => [".layout", ".question", ".tray", "#result", ".report"].find((selector) => document.querySelector(selector)));
    if (seenKinds.has(kind)) return;
    seenKinds.add(kind);
    await checkScreen();
    if (kind !== ".tray") return;
    for (const sheet of SHEETS) await openSheet(page, sheet).then(checkScreen);
    await navigateTo(page, `/play/${getGameId(page)}`);
  });
  expect([...seenKinds].sort()).toEqual(["#result", ".layout", ".question", ".report", ".tray"]);
  for (const route of [`/review/${getGameId(page)}`, `/saves/${getGameId(page)}`, ...PAGE_ROUTES]) {
    await navigateTo(page, route);
    await page.waitForTimeout(150);
    await expect(page.locator("h1")).toBeVisible();
    await checkScreen();
  }
}

for (const locale of ["en-GB", "pl-PL"]) {
  for (const colorScheme of ["dark", "light"]) {
    test.describe(`${locale}, ${colorScheme}`, () => {
      test.use({ locale, colorScheme });
      test("axe finds nothing on any screen", async ({ page }) => {
        await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
        await visitEveryScreen(page, () => expectAccessible(page));
      });
    });
  }
}

test.describe("in Polish at 200% text", () => {
  test.use({ locale: "pl-PL" });
  test("nothing is cut off, and every button can be scrolled to", async ({ page }) => {
    await page.context().addInitScript(() => addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "200%")));
    await visitEveryScreen(page, async () => {
      const violations = await page.evaluate(() => {
        const elements = [...document.querySelectorAll("#main *")].filter((element) => element instanceof HTMLElement && element.offsetWidth > 1 && !element.closest("[inert], .visually-hidden, .dial, .label, input"));
        const isClipped = (element) => getComputedStyle(element).overflowX !== "visible" && element.scrollWidth > element.clientWidth + 1;
        const exceedsViewport = (element) => element.getBoundingClientRect().right > innerWidth + 1 || element.getBoundingClientRect().left < -1;
        const isCovered = (element) => {
          element.scrollIntoView({ block: "center" });
          const { x, y, width, height } = element.getBoundingClientRect();
          return ![0.5, 0.05].some((heightFraction) => element.contains(document.elementFromPoint(x + width / 2, y + height * heightFraction)));
        };
        return elements.filter((element) => isClipped(element) || exceedsViewport(element) || (element.matches("button, a") && isCovered(element))).map((element) => element.outerHTML.slice(0, 140));
      });
      expect.soft(violations, page.url()).toEqual([]);
    });
  });
});

test("a whole game by keyboard, with each result announced", async ({ page }) => {
  await shortenTimeouts(page);
  await getControl(page, "Practice game").focus();
  await page.keyboard.press("Enter");
  await expect(page.locator("#primary")).toBeFocused();
  await getControl(page, "Menu").press("Enter");
  await expect(page.locator(".sheet h2")).toBeFocused();
  await page.keyboard.press("Escape");
  const announcements = [];
  while (!(await page.locator("#result").count())) {
    await expect(page.locator("#primary:enabled")).toBeFocused();
    await page.keyboard.press("Enter");
    await getScreenText(page);
    announcements.push(await page.locator(".turn > [role=status]").textContent());
  }
  await expect(page.locator("#result")).toBeFocused();
  expect(announcements.join()).toMatch(/The front shows .* \+1 (fear|rage|greed) shambler.*actions left/);
});

for (const seed of [1, 2, 3]) {
  test(`random taps, Back and reloads give no panic and no dead end (${seed})`, async ({ page, site }) => {
    await page.context().addInitScript(() => (HTMLInputElement.prototype.click = () => {}));
    await shortenTimeouts(page);
    const random = createSeededRandom(seed);
    for (let round = 0; round < Number(process.env.MONKEY_ROUNDS ?? 20); round++) {
      await page.evaluate(async (randomPairs) => {
        for (const [primaryRoll, targetRoll] of randomPairs) {
          const findEnabledControls = () => [...document.querySelectorAll("button:enabled, a")].filter((element) => element.offsetWidth && !element.closest("[inert]"));
          for (let attemptCount = 0; !findEnabledControls().length; attemptCount++) {
            if (attemptCount > 1000) throw new Error(`no enabled control at ${location.hash}`);
            await new Promise((resolve) => setTimeout(resolve, 10));
          }
          const primaryButton = primaryRoll < 0.3 && findEnabledControls().find((element) => element.matches(".big"));
          (primaryButton || findEnabledControls()[Math.floor(targetRoll * findEnabledControls().length)]).click();
          await new Promise((resolve) => setTimeout(resolve, 12));
        }
      }, Array.from({ length: 60 }, () => [random(), random()]));
      await expect(page.locator("#crash")).toHaveCount(0);
      await [() => page.reload(), () => page.goBack(), () => navigateTo(page, "/")][Math.floor(random() * 3)]();
      if (!page.url().startsWith(site.url)) await page.goto(site.url);
    }
  });
}
