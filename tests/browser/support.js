// Fixtures and helpers that the browser tests of every game share.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startStaticServer } from "./static-server.js";

export { expect };

/** Playwright's `test`, which also fails on a console error, a missing message or a request to another host. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await startStaticServer();
    await use(site);
    site.close();
  },
  /** The errors collected so far. A test that expects errors must empty this array. */
  errors: async ({ context, site }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("request", (request) => /^(http:\/\/127\.0\.0\.1:|blob:|data:)/.test(request.url()) || errors.push(`requested ${request.url()} from ${site.url}`));
    await context.addInitScript(() => {
      const reportMissingMessages = () => document.body?.textContent.match(/⟦.*?⟧|\{\$\w+\}/g)?.forEach((id) => console.error(`missing text ${id}`));
      new MutationObserver(reportMissingMessages).observe(document, { childList: true, subtree: true, characterData: true });
    });
    // The app derives new seeds from Math.random, so this makes practice games deterministic.
    await context.addInitScript(`Math.random = (${createSeededRandom})(1)`);
    await use(errors);
    expect([...new Set(errors)]).toEqual([]);
  },
  page: async ({ page, site, errors }, use) => {
    void errors;
    await page.goto(site.url);
    await expect(page.locator("h1")).toBeVisible();
    await use(page);
  },
});

/** Returns the first non-inert button or link whose accessible name equals the string, or matches the RegExp, `name`. */
export function getControl(page, name) {
  const options = { name, exact: typeof name === "string" };
  return page.getByRole("button", options).or(page.getByRole("link", options)).and(page.locator(":not([inert] *)")).first();
}

/** Waits until a game screen is shown, the input lock after its last step is released, and no advice is pending. */
export async function waitUntilReady(page) {
  await page.waitForFunction(() => document.querySelector(".game:not([data-paused]) .turn:not(:has([aria-busy]))"));
}

/** Taps the control `name`, even if it is `aria-disabled`. In a game, waits for the input lock first. */
export async function tapControl(page, name) {
  if (await page.locator(".game").count()) await waitUntilReady(page);
  await expect(getControl(page, name)).toBeVisible();
  const isAriaDisabled = await getControl(page, name).evaluate((element) => (element.scrollIntoView({ block: "center" }), element.ariaDisabled === "true"));
  // A forced click does not wait for the tap guard's shield to be removed, but a hover does.
  if (isAriaDisabled) await getControl(page, name).hover();
  await getControl(page, name).click({ force: isAriaDisabled });
}

/** Taps `#primary` once it is enabled and returns true, or returns false if the game is over. */
export async function playStep(page) {
  await page.waitForFunction(() => document.querySelector("#result, #primary:enabled"));
  if (await page.locator("#result").count()) return false;
  await page.click("#primary");
  return true;
}

/** Returns the game screen's text, including announcements, once the input lock is released. */
export async function getScreenText(page) {
  await waitUntilReady(page);
  return page.locator(".game").textContent();
}

/** Plays to the end with `#primary`, calling `beforeStep(stepIndex)` on every screen, including the last. Returns the step count. */
export async function playToEnd(page, beforeStep = async () => {}) {
  for (let stepCount = 0; stepCount < 1500; stepCount++) {
    await waitUntilReady(page);
    await beforeStep(stepCount);
    if (!(await playStep(page))) return stepCount;
  }
  throw new Error("the game did not end within 1500 steps");
}

/** Asserts that the screen's text is the same after a reload, and after Undo and `#primary`. Call it after `playStep`. */
export async function expectRepeatable(page) {
  const text = await getScreenText(page);
  await page.reload();
  expect(await getScreenText(page)).toBe(text);
  await tapControl(page, /^Undo/);
  await playStep(page);
  expect(await getScreenText(page)).toBe(text);
}

/** Asserts that axe-core reports no violation on the current screen. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`)), page.url()).toEqual([]);
}

/** Asserts that the turn screen needs no scrolling and that every touch target is at least 44 px. */
export async function expectFitsViewport(page) {
  const violations = await page.evaluate(() => {
    const overflowing = [...document.querySelectorAll("html, .turn, .report, .move-list")].filter((element) => element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1);
    const undersized = [...document.querySelectorAll("button, a, input")].filter((element) => element.offsetWidth && Math.min(element.offsetWidth, element.offsetHeight) < 44);
    const describeElement = (problem) => (element) => `${problem}: ${element.className} ${element.scrollWidth}×${element.scrollHeight} in ${element.clientWidth}×${element.clientHeight} ${element.textContent.slice(0, 200)}`;
    return [...overflowing.map(describeElement("overflows")), ...undersized.map(describeElement("under 44 px"))];
  });
  expect(violations).toEqual([]);
}

/** Opens the current game's sheet whose route segment is `name`. */
export async function openSheet(page, name) {
  await page.evaluate((name) => (location.hash = `${location.hash.match(/#\/play\/\w+/)[0]}/${name}`), name);
  await expect(page.locator(".sheet")).toBeVisible();
}

/** Closes the open sheet and waits until it is removed. */
export async function closeSheet(page) {
  await page.locator(".sheet .back").click();
  await expect(page.locator(".sheet")).toHaveCount(0);
}

/** Navigates to the hash route `route` without a page load. */
export async function navigateTo(page, route) {
  await page.evaluate((route) => (location.hash = route), route);
}

/** Reloads with every timeout between 200 and 1200 ms cut to 1 ms, for long tests that do not assert on the input lock or the tap guard. */
export async function shortenTimeouts(page) {
  await page.context().addInitScript(() => {
    const originalSetTimeout = setTimeout;
    window.setTimeout = (callback, delay, ...rest) => originalSetTimeout(callback, delay > 200 && delay < 1200 ? 1 : delay, ...rest);
  });
  await page.reload();
}

/** Returns a deterministic generator of numbers in [0, 1). */
export function createSeededRandom(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Selects `file`, a path or a Buffer, on the backup screen. Does not confirm the import. */
export async function importFile(page, file) {
  await navigateTo(page, "/backup");
  const chooser = page.waitForEvent("filechooser");
  await tapControl(page, /^(Choose a file|Wybierz plik)$/);
  await (await chooser).setFiles(file instanceof Buffer ? { name: "save.json", mimeType: "application/json", buffer: file } : file);
}

/** Taps the control `name` and returns the contents of the file that it downloads. */
export async function exportFile(page, name) {
  const download = page.waitForEvent("download");
  await tapControl(page, name);
  return readFileSync(await (await download).path());
}

/** Returns every entry of the app's IndexedDB store as an object. */
export const readStore = (page) => writeStore(page, {});

/** Writes `entries` to the app's IndexedDB store, then returns every entry of the store as an object. */
export function writeStore(page, entries) {
  return page.evaluate(async (entries) => {
    const toPromise = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await toPromise(indexedDB.open("pnakotic"))).transaction("texts", "readwrite").objectStore("texts");
    Object.entries(entries).forEach(([key, value]) => store.put(value, key));
    const [keys, values] = await Promise.all([toPromise(store.getAllKeys()), toPromise(store.getAll())]);
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, entries);
}

/** Returns the ID of the game in the page's URL. Throws if no game is open. */
export const getGameId = (page) => page.url().match(/#\/play\/(\w+)/)[1];
