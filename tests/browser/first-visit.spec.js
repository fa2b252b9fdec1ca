// A first visit: the home screen is prerendered, and the WebAssembly modules load lazily.
import { startStaticServer } from "./static-server.js";
import { expect, getControl, navigateTo, openSheet, playStep, tapControl, test, waitUntilReady } from "./support.js";

/** Blocks the requests that match `urlPattern` until the returned function is called. */
async function delayRequests(page, urlPattern) {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route(urlPattern, (route) => released.then(() => route.continue()));
  return release;
}

/** Returns the class, text, sprite and bounds of each element of the visible home screen, once the fonts have loaded. */
async function readHomeLayout(page) {
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())).then(() => {}));
  const layout = await page.locator(".home:visible *").evaluateAll((elements) => elements.map((element) => [element.getAttribute("class") ?? "", element.textContent, element.matches("use") ? element.getAttribute("href") : element.getBoundingClientRect().toJSON()]));
  expect(layout.length).toBeGreaterThan(30);
  return layout;
}

test.use({ serviceWorkers: "block" });

for (const [locale, name] of [["en-GB", "Practice game"], ["pl-PL", "Gra próbna"]]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the home screen is drawn before any code arrives, just as the app draws it", async ({ page }) => {
      const release = await delayRequests(page, /\.wasm$/);
      await page.reload({ waitUntil: "domcontentloaded" });
      await expect(getControl(page, name)).toBeVisible();
      const prerendered = await readHomeLayout(page);
      release();
      await expect(page.locator("#prerender")).toHaveCount(0);
      expect(await readHomeLayout(page)).toEqual(prerendered);
    });
  });
}

test("a tap before the code arrives starts one game", async ({ page }) => {
  const release = await delayRequests(page, /\.wasm$/);
  await page.reload({ waitUntil: "domcontentloaded" });
  await getControl(page, "Practice game").dblclick();
  release();
  await waitUntilReady(page);
  await navigateTo(page, "/saves");
  await expect(page.locator(".list li")).toHaveCount(1);
});

test("turns need only the first module, and a sheet waits for its own", async ({ page }) => {
  const release = await delayRequests(page, /(split|chunk)_\w+\.wasm$/);
  await page.reload();
  await tapControl(page, "Practice game");
  for (let stepIndex = 0; stepIndex < 8; stepIndex++) await playStep(page);
  await tapControl(page, "Menu");
  await expect(page.locator(".loading")).toBeVisible();
  release();
  await expect(page.locator(".sheet .tiles")).toBeVisible();
});

test("a module that cannot be fetched shows an error, and loads on retry", async ({ page, errors }) => {
  await page.route(/split_\w+\.wasm$/, (route) => route.abort());
  await page.reload();
  await tapControl(page, "Practice game");
  await tapControl(page, "Menu");
  await expect(page.getByRole("heading", { name: "Not downloaded yet" })).toBeInViewport();
  await tapControl(page, "Back");
  await playStep(page);
  await tapControl(page, "Back");
  await tapControl(page, "Claustrophobia");
  await expect(page.getByRole("heading", { name: "Not downloaded yet" })).toBeVisible();
  await page.unrouteAll();
  await tapControl(page, "Try again");
  await tapControl(page, "Practice game");
  await playStep(page);
  errors.length = 0;
});

test("the app runs from a server that does not send application/wasm", async ({ page }) => {
  const site = await startStaticServer("dist", "/", { ".html": "text/html" });
  await page.goto(site.url);
  await tapControl(page, "Practice game");
  await waitUntilReady(page);
  await openSheet(page, "why");
  site.close();
});
