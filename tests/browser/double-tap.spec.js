// The tap guard: a second tap is ignored only on a control that has just appeared or changed its meaning.
import { expect, getControl, navigateTo, playStep, tapControl, test, waitUntilReady } from "./support.js";
import { startPracticeGame } from "./tiny-epic-cthulhu.js";

const GAME_IDS = ["tiny-epic-cthulhu", "pandemic-reign-of-cthulhu", "mansions-of-madness", "claustrophobia", "cthulhu-realms"];
/** The time limit of each of the six crawls. A slow machine needs a higher one to reach every control. */
const CRAWL_TIMEOUT_MS = 1000 * Number(process.env.CRAWL_SECONDS ?? 18);

/** Makes the guard's 300 ms timeout wait for `expireGuard`, so that a slow machine cannot miss the interval. */
function suspendGuardTimeout(page) {
  return page.evaluate(() => {
    const originalSetTimeout = setTimeout;
    window.setTimeout = (callback, delay, ...rest) => (delay === 300 ? void (window.expireGuard = callback) : originalSetTimeout(callback, delay, ...rest));
  });
}

const expireGuard = (page) => page.evaluate(() => window.expireGuard());

/** Returns the centre of `locator`, once it can receive a tap. */
async function getCenter(locator) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Touches `locator`, awaits `waitForRender`, and touches the same position again within the guard's interval. */
async function doubleTap(page, locator, waitForRender) {
  const position = await getCenter(locator);
  await suspendGuardTimeout(page);
  await page.touchscreen.tap(...position);
  await waitForRender();
  await page.touchscreen.tap(...position);
  await page.waitForTimeout(150);
}

/** Touches `locator` `tapCount` times within the guard's interval. */
async function tapRepeatedly(page, locator, tapCount) {
  const position = await getCenter(locator);
  await suspendGuardTimeout(page);
  for (let tapIndex = 0; tapIndex < tapCount; tapIndex++) await page.touchscreen.tap(...position);
  await expireGuard(page);
}

async function openPracticeGame(page, gameId) {
  await navigateTo(page, `/${gameId}`);
  await expect(page.locator(".home")).toHaveCount(0);
  await tapControl(page, "Practice game");
  await waitUntilReady(page);
}

test("a bin icon deletes one of several identical games, and Undo delete restores one", async ({ page }) => {
  for (let gameIndex = 0; gameIndex < 3; gameIndex++) await startPracticeGame(page, "same");
  await navigateTo(page, "/saves");
  const expectDeletedCount = (count) => expect(page.getByRole("button", { name: "Undo delete" })).toHaveCount(count);
  await doubleTap(page, getControl(page, "Delete"), () => expectDeletedCount(1));
  await expectDeletedCount(1);
  await page.reload();
  await tapControl(page, "Delete");
  await expectDeletedCount(2);
  await doubleTap(page, page.getByRole("button", { name: "Undo delete" }).last(), () => expectDeletedCount(1));
  await expectDeletedCount(1);
  await expect(getControl(page, "Yes, erase")).toHaveCount(0);
});

test("Set up the game does not also play the first turn, but the keyboard and scripts are not held back", async ({ page }) => {
  await navigateTo(page, "/tiny-epic-cthulhu/new");
  await tapControl(page, /^Practice box/);
  await doubleTap(page, getControl(page, "Set up the game"), () => waitUntilReady(page));
  await expect(getControl(page, "Undo")).toBeDisabled();
  for (const activate of [(button) => button.press("Enter"), (button) => button.evaluate((element) => element.click())]) {
    await activate(page.locator("#primary"));
    await expect(getControl(page, /^Undo/)).toBeEnabled();
    await getControl(page, /^Undo/).press("Enter");
    await expect(getControl(page, "Undo")).toBeDisabled();
    await waitUntilReady(page);
  }
});

test("a shield ends 44 px from the tap and after 300 ms", async ({ page }) => {
  await openPracticeGame(page, "cthulhu-realms");
  const [x, y] = await getCenter(getControl(page, "Menu"));
  await suspendGuardTimeout(page);
  await page.touchscreen.tap(x, y);
  await expect(page.locator(".sheet .tiles")).toBeVisible();
  const getClassAt = (offset) => page.evaluate(([x, y]) => document.elementFromPoint(x, y).className, [x - offset, y]);
  expect([await getClassAt(42), await getClassAt(46)]).toEqual(["tap-shield", "scrim"]);
  await expireGuard(page);
  expect(await getClassAt(0)).toBe("scrim");
});

test("rolling for initiative enters no real die, and equal dice can be entered in quick succession", async ({ page }) => {
  await navigateTo(page, "/claustrophobia/new");
  for (const name of ["Use the real dice", /^Practice box/, "Set up the game"]) await tapControl(page, name);
  await waitUntilReady(page);
  const enteredDice = page.locator(".question h2 .icon");
  await doubleTap(page, getControl(page, /roll for initiative/), () => expect(getControl(page, "Rolled 3")).toBeVisible());
  await expect(enteredDice).toHaveCount(0);
  await expireGuard(page);
  await tapRepeatedly(page, getControl(page, "Rolled 3"), 2);
  await expect(enteredDice).toHaveCount(2);
});

test("a number in a Mansions sheet activates nothing behind it", async ({ page }) => {
  await navigateTo(page, "/mansions-of-madness");
  await tapControl(page, "Tour of the table");
  await tapControl(page, "Damage");
  await page.evaluate(() => document.addEventListener("click", (event) => (window.hasTappedGame ||= Boolean(event.target.closest(".game button"))), true));
  await doubleTap(page, page.locator(".sheet fieldset").first().getByRole("button", { name: "2", exact: true }), () => expect(page.locator(".sheet")).toHaveCount(0));
  expect(await page.evaluate(() => window.hasTappedGame)).toBe(false);
});

test("four quick taps on Draw draw four, and four on Undo return them", async ({ page }) => {
  await tapControl(page, "Just the wheel");
  await waitUntilReady(page);
  await tapRepeatedly(page, getControl(page, "Draw"), 4);
  await waitUntilReady(page);
  await tapRepeatedly(page, getControl(page, /^Undo/), 3);
  await expect(getControl(page, /^Undo/)).toBeEnabled();
  await tapControl(page, /^Undo/);
  await expect(getControl(page, "Undo")).toBeDisabled();
});

test("Realms takes repeated number keys, and the main button just after one", async ({ page }) => {
  await navigateTo(page, "/cthulhu-realms/new");
  for (const name of ["2", "Set up the game"]) await tapControl(page, name);
  await playStep(page);
  await waitUntilReady(page);
  await tapRepeatedly(page, getControl(page, "Gather 7 loss"), 2);
  await waitUntilReady(page);
  const [x, y] = await getCenter(getControl(page, "Gather 10 loss"));
  const [, primaryY] = await getCenter(page.locator("#primary"));
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, primaryY);
  await expect(page.locator(".sanity b", { hasText: "26" })).toBeVisible();
});

/** Installs `window.crawler`, which finds controls and records the clicks that reach one. It runs in the page. */
function installCrawler() {
  const originalSetTimeout = setTimeout;
  window.setTimeout = (callback, delay, ...rest) => (delay === 300 ? void (window.expireGuard = callback) : originalSetTimeout(callback, delay > 200 && delay < 1200 ? 1 : delay, ...rest));
  HTMLInputElement.prototype.click = () => {};
  navigator.clipboard.writeText = async () => {};
  const sleep = (delay) => new Promise((resolve) => originalSetTimeout(resolve, delay));
  const getName = (element) => element.ariaLabel ?? element.textContent;
  const clicks = [];
  document.addEventListener("click", (event) => {
    const element = event.target.closest("button, a, .scrim");
    if (event.isTrusted && element) clicks.push({ element, name: getName(element), screen: element.closest(".page, .sheet, .game") });
  }, true);

  async function waitForRender() {
    do await sleep(8);
    while (document.querySelector(".loading, [data-paused]") || !document.querySelector(location.hash.startsWith("#/play/") ? ".game" : "h1"));
  }

  window.crawler = {
    waitForRender,
    /** Opens `route` with no step played, and returns the centre of the enabled control at `index`, if there is one. */
    async findControl(route, index) {
      window.expireGuard?.();
      // A Back that is still pending can replace the route once more.
      while (location.hash !== route) {
        location.hash = route;
        await sleep(30);
        await waitForRender();
      }
      for (let undo; (undo = document.querySelector(".game > .bar button:enabled:has([href='#undo'])")); await waitForRender()) undo.click();
      const getControlAtIndex = () => [...document.querySelectorAll(":is(button:enabled, a, .scrim):not([inert] *)")].filter((element) => element.checkVisibility())[index];
      // A list may still be loading from storage.
      const control = getControlAtIndex() ?? (await sleep(100).then(getControlAtIndex));
      if (!control) return null;
      control.scrollIntoView({ block: "center" });
      clicks.length = 0;
      const { x, y, width, height } = control.getBoundingClientRect();
      return [x + width / 2, control.matches(".scrim") ? 10 : y + height / 2];
    },
    /** Returns the current route, and a description of the double tap if it activated two different controls. */
    getOutcome() {
      const [first, second] = clicks;
      const getStem = ({ name }) => name.replace(/\d+/g, "").split(/[:,.]/)[0];
      const isSameControl = !second || (first.screen === second.screen && (getStem(first) === getStem(second) || (first.element === second.element && first.element.matches("#primary, [aria-pressed]"))));
      return { route: location.hash, violation: isSameControl ? null : `"${first.name}", then "${second.name}"` };
    },
  };
}

/** Double-taps each control of `startRoutes`, and of each kind of screen that they lead to and `isIncluded` accepts. */
async function expectSafeDoubleTaps(page, startRoutes, isIncluded) {
  await page.evaluate(installCrawler);
  // Screens that differ only in a parameter, such as the topics of the rules, are one kind.
  const getKind = (route) => route.replace(/^(#\/play\/\w+\/[^/]+|#\/(?!play\/)[^/]+\/[^/]+)\/.*/, "$1/*");
  const routesByKind = new Map(startRoutes.map((route) => [getKind(route), route]));
  const violations = [];
  let controlCount = 0;
  const deadline = Date.now() + CRAWL_TIMEOUT_MS;
  for (const route of routesByKind.values()) {
    for (let index = 0, position; Date.now() < deadline && (position = await page.evaluate((target) => window.crawler.findControl(...target), [route, index])); index++, controlCount++) {
      await page.mouse.click(...position);
      await page.evaluate(() => window.crawler.waitForRender());
      await Promise.all([page.mouse.down(), page.mouse.up()]);
      const outcome = await page.evaluate(() => window.crawler.getOutcome());
      if (outcome.violation) violations.push(`${route}: ${outcome.violation}`);
      if (isIncluded(outcome.route) && !routesByKind.has(getKind(outcome.route))) routesByKind.set(getKind(outcome.route), outcome.route);
    }
  }
  console.log(`${controlCount} controls on ${routesByKind.size} screens${Date.now() < deadline ? "" : `, stopped after ${CRAWL_TIMEOUT_MS} ms`}`);
  expect(violations).toEqual([]);
  expect(routesByKind.size).toBeGreaterThan(startRoutes.length);
}

for (const gameId of GAME_IDS) {
  test(`no double tap activates two different controls in ${gameId}`, async ({ page }) => {
    await openPracticeGame(page, gameId);
    const gameRoute = new URL(page.url()).hash;
    await expectSafeDoubleTaps(page, [gameRoute, `#/${gameId}`], (route) => route.startsWith(gameRoute) || route.startsWith(`#/${gameId}/`));
  });
}

test("no double tap activates two different controls on the shared pages", async ({ page }) => {
  await startPracticeGame(page, "shared");
  await expectSafeDoubleTaps(page, ["#/"], (route) => !["play", ...GAME_IDS].includes(route.split("/")[1]));
});
