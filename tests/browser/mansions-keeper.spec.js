import { readFileSync } from "node:fs";
import { buildPackage } from "./scenario-package.js";
import { closeSheet, expect, expectAccessible, expectFitsViewport, expectRepeatable, exportFile, getControl, importFile, navigateTo, openSheet, playStep, playToEnd, readStore, shortenTimeouts, tapControl, test, waitUntilReady, writeStore } from "./support.js";

const QUEST = `[Quest]|format=19|type=MoM|packs=BtT|lengthmin=5|lengthmax=10|image=cover.png|[QuestText]|en.txt
[EventStart]|trigger=EventStart|add=TileA TokenChest TokenTrap|audio=bell.wav|[TileA]|side=Library
[TokenChest]|xposition=1|yposition=-1|event1=EventForce|[TokenTrap]|type=TokenInteract|xposition=5|yposition=-2|display=false|add=TokenLost
[EventForce]|quota=2|buttons=2|event1=PuzzleLid|[PuzzleLid]|class=image|puzzlelevel=2|puzzlealtlevel=1|image=cover.png|event1=EventEnd
[EventEnd]|operations=$end,=,1`.replaceAll("|", "\n");
const MARKUP = '<img src="cover.png" onerror="window.hasRun=true"><script>window.hasRun=true</script>';
const TEXT = `.,English\nquest.name,The Chest\nquest.authors,Nobody\nEventStart.text,<b>Dust.</b> ${MARKUP}\nTokenChest.text,A chest.\nTokenChest.button1,{action} Force it\nEventForce.text,Test {strength}.\nEventEnd.text,It is empty.`;
/** A WAV file of 800 silent samples. */
const SOUND = Buffer.concat([Buffer.from("524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000", "hex"), Buffer.alloc(800, 128)]);
const createPackage = (text = TEXT) => buildPackage({ "quest.ini": QUEST, "en.txt": text, "bell.wav": SOUND, "cover.png": readFileSync("docs/screenshot.png") });
const CARDS = ["Rita Young", "Wendy Adams"].map((name) => ({ Card: { name, limits: [7, 7], skills: [3, 3, 3, 3, 3, 3] } }));

async function chooseFile(page, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await tapControl(page, "Open a .valkyrie file");
  await (await chooser).setFiles({ name: "story.valkyrie", mimeType: "application/octet-stream", buffer });
}

/** Starts a real game of `buffer`, and plays it up to the first investigator phase if `isBegun`. */
async function startScenario(page, buffer, isBegun = true) {
  await writeStore(page, { "boxes/mansions-of-madness": JSON.stringify(CARDS) });
  await shortenTimeouts(page);
  await navigateTo(page, "/mansions-of-madness");
  await tapControl(page, "Play a scenario");
  await chooseFile(page, buffer);
  await expect(page.locator(".preview")).toContainText(/The Chest.*Nobody.*5–10 minutes.*English.*Base box, Beyond the Threshold/);
  for (const { Card } of CARDS) await tapControl(page, Card.name);
  await page.locator(".big").click();
  for (const label of isBegun ? ["Begin", "Continue"] : []) await tapControl(page, label);
}

async function startPracticeGame(page) {
  await shortenTimeouts(page);
  await tapControl(page, "Mansions of Madness");
  await expect(page.locator("h1")).toHaveText("Mansions of Madness");
  await tapControl(page, /^(Practice game|Gra próbna)$/);
  await expect(page.locator("#primary")).toBeVisible();
}

const listAttachments = async (page) => Object.entries(await readStore(page)).filter(([key, text]) => key.startsWith("attachments/") && text).map(([key]) => key);

test("a file plays from its preview to its end, and its text stays text", async ({ page }) => {
  await page.addInitScript(() => (HTMLMediaElement.prototype.play = new Proxy(HTMLMediaElement.prototype.play, { apply: (play, player) => play.call(player).then(() => (window.playedSeconds = player.duration)) })));
  await startScenario(page, createPackage(), false);
  await tapControl(page, "Begin");
  await expect(page.locator(".narration")).toHaveText(`Dust. ${MARKUP}`);
  await expect(page.locator(".narration :is(img, script)")).toHaveCount(0);
  await expect(page.locator("#moves li")).toContainText([/Library \(2×1\).*Yard 1/, /Search token.*Library, top left/, /Interact token/]);
  await expect.poll(() => page.evaluate(() => window.playedSeconds)).toBe(0.1);
  await expectAccessible(page);
  await playStep(page);
  await tapControl(page, "Search token: Library, top left");
  await tapControl(page, "Force it (action)");
  await expectAccessible(page);
  await tapControl(page, "2");
  await expect(page.locator(".fragment")).toHaveCount(2);
  for (const index of [0, 1]) await page.locator(".picture button").nth(index).click();
  for (let stepIndex = 0; stepIndex < 2; stepIndex++) await playStep(page);
  await tapControl(page, "The investigation is complete");
  await expect(page.locator("#result.won")).toContainText("It is empty.");
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
});

test("the map pans and zooms, and a list offers the same tokens", async ({ page }) => {
  await startScenario(page, createPackage());
  await waitUntilReady(page);
  const getTileBox = () => page.locator(".map-tile").boundingBox();
  const [initialBox, token] = [await getTileBox(), await getControl(page, /^Search token/).boundingBox()];
  await page.mouse.move(token.x + 20, token.y + 20);
  await page.mouse.down();
  await page.mouse.move(token.x + 80, token.y + 20, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => Math.round((await getTileBox()).x - initialBox.x)).toBe(60);
  await expect(page.locator(".narration")).toHaveCount(0);
  await tapControl(page, "Zoom in");
  await expect.poll(async () => (await getTileBox()).width / initialBox.width).toBeCloseTo(1.5, 1);
  await expectAccessible(page);
  await tapControl(page, "Map");
  await tapControl(page, /^Search token Library/);
  await expect(page.locator(".narration")).toHaveText("A chest.");
});

test("errors name their location, and Undo still works", async ({ page }) => {
  await startScenario(page, createPackage());
  await tapControl(page, /^Interact token/);
  await expect(page.locator(".narration")).toContainText("There is no section “TokenLost”. Location: quest.ini [TokenTrap] add");
  await tapControl(page, /^Undo/);
  await expect(getControl(page, /^Interact token/)).toBeVisible();
  await navigateTo(page, "/mansions-keeper/new");
  await chooseFile(page, Buffer.from("notes"));
  await expect(page.getByRole("alert")).toContainText("not a scenario package");
});

test("a save keeps its package through an update, a lost file and a backup", async ({ page, browser, site }) => {
  await startScenario(page, createPackage());
  const gameUrl = page.url();
  await startScenario(page, createPackage());
  expect(await listAttachments(page)).toHaveLength(1);
  await startScenario(page, createPackage(TEXT.replace("A chest.", "A crate.")));
  await navigateTo(page, "/backup");
  const backup = await exportFile(page, "Save a file");

  const otherPage = await (await browser.newContext({ locale: "en-GB", reducedMotion: "reduce" })).newPage();
  await otherPage.goto(site.url);
  await importFile(otherPage, backup);
  await tapControl(otherPage, "Import");
  await expect(otherPage.locator("#notice p")).toBeVisible();
  await otherPage.goto(gameUrl);
  await tapControl(otherPage, /^Search token/);
  await expect(otherPage.locator(".narration")).toHaveText("A chest.");
  await otherPage.context().close();

  await writeStore(page, Object.fromEntries((await listAttachments(page)).map((key) => [key, ""])));
  await page.goto(gameUrl);
  await page.reload();
  await chooseFile(page, createPackage(TEXT + "\n"));
  await expect(page.getByRole("alert")).toContainText("not the file");
  await chooseFile(page, createPackage());
  await expect(getControl(page, /^Search token/)).toBeVisible();
});

test("the practice game repeats after a reload and Undo, and its sheets are accessible", async ({ page }) => {
  await startPracticeGame(page);
  for (let stepIndex = 0; stepIndex < 8; stepIndex++) await playStep(page);
  await expectRepeatable(page);
  for (const sheet of ["map", "test", "cards", "table"]) {
    await openSheet(page, sheet);
    await expectAccessible(page);
    await closeSheet(page);
  }
});

test.describe("in Polish at 360×560", () => {
  test.use({ locale: "pl-PL", viewport: { width: 360, height: 560 } });

  test("the main button alone ends the practice game, and every step fits", async ({ page }) => {
    test.slow();
    await startPracticeGame(page);
    await playToEnd(page, () => expectFitsViewport(page));
    await expect(page.locator("#result .story").first()).toContainText(/dzwon|morze/i);
  });
});
