// The bundled fonts, which make the layout independent of the system's fonts.
import { startStaticServer } from "./static-server.js";
import { expect, getControl, navigateTo, playStep, tapControl, test, waitUntilReady } from "./support.js";

const BUNDLED_FONTS = ["PnakoticDisplay", "PnakoticSans-Regular", "PnakoticSans-Semibold", "PnakoticSerif-Semibold"];

/** Returns the sorted PostScript names of the fonts in which Chromium draws the elements that match `selector`. */
async function getRenderedFonts(page, selector) {
  await page.evaluate(() => document.fonts.ready);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("DOM.enable");
  await devtools.send("CSS.enable");
  const { root } = await devtools.send("DOM.getDocument");
  const { nodeIds } = await devtools.send("DOM.querySelectorAll", { nodeId: root.nodeId, selector });
  const results = await Promise.all(nodeIds.map((nodeId) => devtools.send("CSS.getPlatformFontsForNode", { nodeId })));
  await devtools.detach();
  return [...new Set(results.flatMap(({ fonts }) => fonts.map((font) => font.postScriptName)))].sort();
}

for (const [locale, practiceLabel] of [["en-GB", "Practice game"], ["pl-PL", "Gra próbna"]]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("offline and from a sub-path, all text is drawn in the bundled fonts", async ({ page, context }) => {
      const site = await startStaticServer("dist", "/some/where/");
      await page.goto(site.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      site.close();
      await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
      await context.setOffline(true);
      await page.reload();
      await tapControl(page, practiceLabel);
      await playStep(page);
      await waitUntilReady(page);
      expect(await getRenderedFonts(page, "#main *")).toEqual(BUNDLED_FONTS);

      await navigateTo(page, "/cthulhu-realms/new");
      await page.locator(".text input").first().fill("Żółć Éßőřİ−×→…");
      expect(await getRenderedFonts(page, ".text input")).toEqual(["PnakoticSans-Regular"]);
    });
  });
}

test.describe("while the fonts load", () => {
  test.use({ serviceWorkers: "block" });

  test("the home screen is drawn in a system font, and a game starts", async ({ page }) => {
    await page.route(/\.woff2$/, () => {});
    await page.reload({ waitUntil: "domcontentloaded" });
    await expect(getControl(page, "Practice game")).toBeVisible();
    // Any other value hides the text, or never applies a font that arrives late.
    expect(await page.evaluate(() => [...document.fonts].map((font) => font.display))).toEqual(["swap", "swap", "swap", "swap"]);
    await tapControl(page, "Practice game");
    expect(await playStep(page)).toBe(true);
  });
});
