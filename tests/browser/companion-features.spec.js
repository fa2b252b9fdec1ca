// Features that the physical game lacks: odds, sharing, history, search and tips.
import zxing from "@zxing/library";
import { closeSheet, expect, exportFile, getControl, getGameId, getScreenText, importFile, navigateTo, openSheet, playStep, playToEnd, readStore, shortenTimeouts, tapControl, test, waitUntilReady } from "./support.js";
import { BoxOwner, enterBox, startGame, startPracticeGame } from "./tiny-epic-cthulhu.js";

/** Returns the text of the displayed QR code, decoded from a screenshot. */
async function decodeQrCode(page) {
  const png = (await page.locator(".qr").screenshot({ scale: "device" })).toString("base64");
  const { pixels, size } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
    const canvasContext = new OffscreenCanvas(image.width, image.width).getContext("2d");
    canvasContext.drawImage(image, 0, 0);
    return { size: image.width, pixels: [...canvasContext.getImageData(0, 0, image.width, image.width).data].filter((_, index) => index % 4 === 0).map((red) => +(red > 127)).join("") };
  }, png);
  const decode = (luminances) => new zxing.QRCodeReader().decode(new zxing.BinaryBitmap(new zxing.HybridBinarizer(new zxing.RGBLuminanceSource(luminances, size, size)))).getText();
  const luminances = Uint8ClampedArray.from(pixels, (pixel) => pixel * 255);
  try {
    return decode(luminances);
  } catch {
    // ZXing fails to detect about one valid code in ten, depending on the port in the link. Retry rotated by 180°.
    return decode(luminances.toReversed());
  }
}

test("odds change nothing, and a setting hides them", async ({ page }) => {
  await startPracticeGame(page, "odds");
  while (!(await getScreenText(page)).includes("3 actions left")) await playStep(page);
  const before = await readStore(page);
  await tapControl(page, "Menu");
  await tapControl(page, "Bag and odds");
  await expect(page.locator("#spin-odds .meter")).toHaveCount(7);
  await expect(page.locator(".sheet")).toContainText(/In the bag: \d+.*Move to \w+\d+%.*Exact figures/);
  const count = Number((await page.locator(".sheet h3").first().textContent()).match(/\d+/));
  await expect(page.locator(".bag-icons .icon")).toHaveCount(count);
  await closeSheet(page);
  expect(await readStore(page)).toEqual(before);

  await openSheet(page, "settings");
  await tapControl(page, "Show odds");
  await closeSheet(page);
  await tapControl(page, "Menu");
  await expect(getControl(page, "Log")).toBeVisible();
  await expect(getControl(page, "Bag and odds")).toHaveCount(0);
});

test("the tally shows each spin beside what was expected", async ({ page }) => {
  await startPracticeGame(page, "tally");
  await openSheet(page, "chance");
  // Set-up spins once for the Great Old One, and twice each for shamblers and figures.
  const rows = page.locator(".data-table").nth(1).locator("tbody tr");
  await expect(rows.locator("td:last-child")).toHaveText(Array(5).fill("1.0"));
  expect((await rows.locator("td:nth-child(2)").allTextContents()).reduce((sum, cell) => sum + Number(cell), 0)).toBe(5);
});

test("a game in progress is entered and played on", async ({ page }) => {
  await shortenTimeouts(page);
  await startPracticeGame(page, "join", ["Join a game in progress"]);
  for (const name of ["Nyarlathotep", "2", "Strength: one more", "Detective", "rage rune: one more", "The table stands like this"]) await tapControl(page, name);
  await expect(page.locator("h1")).toContainText("Phase 2 · before the spin");
  await expect(getControl(page, /Strength 1 ?\/8/)).toBeVisible();
  expect(await playToEnd(page)).toBeGreaterThan(5);
});

test.describe("on a high-density screen", () => {
  test.use({ deviceScaleFactor: 3 });

  test("a whole box is shared as a QR code, a link and a file, with a preview", async ({ page, browser }) => {
    await enterBox(page);
    await tapControl(page, "My box");
    await tapControl(page, "Share my box");
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    expect(await decodeQrCode(page)).toBe(link);
    const file = await exportFile(page, "Save a file");

    const otherPage = await (await browser.newContext()).newPage();
    await otherPage.goto(link.slice(0, -30));
    await expect(otherPage.getByRole("alert")).toContainText("damaged or incomplete");
    await navigateTo(otherPage, "/tiny-epic-cthulhu/box/2");
    for (const name of ["fear: one more", "rage: one fewer", "Save"]) await tapControl(otherPage, name);
    await navigateTo(otherPage, "/backup");
    await otherPage.getByLabel(/paste a link/).fill(`  ${link.slice(0, 70)} ${link.slice(70)}`);
    await tapControl(otherPage, "Open the link");
    await expect(otherPage.locator("main")).toContainText(/New values: 66. Different from yours: 1.*Yours:fear 6.*Theirs:fear 5/);
    await tapControl(otherPage, "Add the new, keep mine");
    await expect(otherPage.locator("main")).toContainText(/68 \/ 68.*fear 6/);
    await importFile(otherPage, file);
    await tapControl(otherPage, "Add and replace mine");
    await navigateTo(otherPage, "/tiny-epic-cthulhu/box");
    await expect(otherPage.locator("main")).toContainText("fear 5, rage 5");
  });
});

test("a deal's link gives another table the same game and touches none in progress", async ({ page }) => {
  await shortenTimeouts(page);
  await startGame(page, "two tables", ["Yig", "Madness"]);
  await new BoxOwner(page).answerPrompts();
  const [layout, firstGameId] = [await page.locator(".moves").textContent(), getGameId(page)];
  await playStep(page);
  await waitUntilReady(page);
  await openSheet(page, "deal");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  const before = await readStore(page);
  await page.goto(link);
  await expect(page.locator("main")).toContainText(/Yig · Madness · Solo.*TWO TABLES/);
  expect(await readStore(page)).toEqual(before);
  await tapControl(page, "Start this deal");
  await waitUntilReady(page);
  await new BoxOwner(page).answerPrompts();
  expect([await page.locator(".moves").textContent(), getGameId(page) === firstGameId]).toEqual([layout, false]);
  const filterGameRecords = (entries) => Object.entries(entries).filter(([key]) => key.includes(firstGameId));
  expect(filterGameRecords(await readStore(page))).toEqual(filterGameRecords(before));
});

test("the no-player seating plays itself, pauses, and ends up in the history", async ({ page }) => {
  await startPracticeGame(page, "watch", ["No players: watch", "Yig"]);
  await playStep(page);
  const countRecords = async () => Object.keys(await readStore(page)).filter((key) => key.startsWith("records/")).length;
  await tapControl(page, /Fast/);
  await expect.poll(countRecords).toBeGreaterThan(3);
  await tapControl(page, "Paused");
  await waitUntilReady(page);
  const pausedCount = await countRecords();
  await page.waitForTimeout(1500);
  expect(await countRecords()).toBe(pausedCount);
  await tapControl(page, /Fast/);
  await expect(page.locator("#result")).toBeVisible({ timeout: 200_000 });
  const result = await page.locator("#result h2").textContent();

  await navigateTo(page, "/tiny-epic-cthulhu/history");
  await expect(page.locator(".meter")).toHaveText([/^Yig[01]\/1/, /^Normal[01]\/1/, /^No players/]);
  await tapControl(page, "Real");
  await expect(page.locator("main")).toContainText("No finished games");
  await tapControl(page, "Practice");
  await tapControl(page, new RegExp(`^${result}.*Yig · Normal.*\\d+ turns`));
  await expect(page.locator("figcaption span")).toHaveText(["Chance to win, following the coach", "Strength", "Pages", "Shamblers in towns", "Highest delirium"]);
  await expect(page.getByRole("button", { name: "Play on from here as a new game" })).toBeDisabled();
  await page.getByRole("slider").fill("3");
  await tapControl(page, "One step earlier");
  await expect(page.locator(".timeline p")).toContainText("2. Spin");
  await tapControl(page, "Play on from here as a new game");
  await waitUntilReady(page);
  expect(Object.keys(await readStore(page)).filter((key) => key.startsWith(`records/${getGameId(page)}`))).toHaveLength(3);
});

test("the reference finds a term in either language, whatever its case and accents", async ({ page }) => {
  await tapControl(page, "Rules");
  const expectFirstResult = async (query, expectedTitle) => {
    await page.getByRole("textbox").fill(query);
    await expect(page.locator(".list a").first()).toHaveText(expectedTitle);
  };
  await expectFirstResult("KROCZACY", "Shamblers");
  await expectFirstResult("tor obłędu", "A character’s mat");
  await expectFirstResult("slide down", "A shambler appears");
  await page.locator(".list a").first().click();
  await expect(page.locator("article")).toContainText(/Our ruling, not the publisher’s: Shamblers never slide.*p\. 12/);
  await tapControl(page, "All entries");
  const entries = await page.locator(".list a").evaluateAll((links) => links.map((link) => link.hash.slice(1)));
  expect(entries.length).toBeGreaterThan(40);
  for (const entry of entries) {
    await navigateTo(page, entry);
    await expect(page.locator("article p").first()).toContainText(".");
  }
});

test("only the first practice game gives tips, each once, until told to stop", async ({ page }) => {
  await shortenTimeouts(page);
  await tapControl(page, "Practice game");
  const tips = [];
  while (tips.length < 8 && (await playStep(page))) tips.push(...(await waitUntilReady(page).then(() => page.locator(".tip").allTextContents())));
  expect(new Set(tips).size).toBe(8);
  const firstGameId = getGameId(page);
  await navigateTo(page, "/");
  await tapControl(page, "Practice game");
  for (let stepIndex = 0; stepIndex < 4; stepIndex++) expect(await playStep(page).then(() => waitUntilReady(page)).then(() => page.locator(".tip").count())).toBe(0);
  await navigateTo(page, `/play/${firstGameId}`);
  await tapControl(page, "Stop the tips");
  await expect(page.locator(".tip")).toHaveCount(0);
});
