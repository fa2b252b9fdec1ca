// Data that format version 1 stored or shared still opens. tests/format/version-1/README.md lists the fixtures.
import { readFileSync } from "node:fs";
import { test as base, expect, exportFile, getControl, getGameId, navigateTo, playStep, readStore, tapControl, waitUntilReady } from "./support.js";

const readFixture = (name) => JSON.parse(readFileSync(`tests/format/version-1/${name}.json`, "utf8"));
const STORAGE = readFixture("browser-storage");
const GAMES = ["tiny-epic-cthulhu", "just-the-wheel", "claustrophobia", "cthulhu-realms", "mansions-of-madness", "pandemic-reign-of-cthulhu"];

/** Returns the parsed values of `store` whose keys start with `prefix`, by the rest of the key. */
function getCollection(store, prefix) {
  const entries = Object.entries(store).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(entries.map(([key, text]) => [key.slice(prefix.length), JSON.parse(text)]));
}

const STORE = STORAGE.indexedDB.stores.texts;
const BOXES = getCollection(STORE, "boxes/");
const getRecords = (store, id) => Object.values(getCollection(store, `records/${id}/`));
const SAVES = Object.entries(getCollection(STORE, "summaries/")).map(([id, summary]) => ({ id, summary, name: "", deleted: false, ...getCollection(STORE, "labels/")[id] }));

const test = base.extend({
  /** The app in a profile that held the fixture before the first page load. Its settings select Polish. */
  restoredPage: async ({ context, site, errors }, use) => {
    void errors;
    const page = await context.newPage();
    // A blank page of the same origin, so that the fixture and not the app creates the database.
    await page.route(`${site.url}blank`, (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
    await page.goto(`${site.url}blank`);
    await page.evaluate(async (storage) => {
      Object.assign(localStorage, storage.localStorage);
      const request = indexedDB.open(storage.indexedDB.name, storage.indexedDB.version);
      request.onupgradeneeded = () => {
        for (const [name, entries] of Object.entries(storage.indexedDB.stores)) {
          const store = request.result.createObjectStore(name);
          for (const [key, value] of Object.entries(entries)) store.put(value, key);
        }
      };
      await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
      request.result.close();
    }, STORAGE);
    await page.goto(site.url);
    await use(page);
  },
});

test("version 1 saves are listed with their labels, and export unchanged", async ({ restoredPage: page }) => {
  await navigateTo(page, "/saves");
  const inProgress = SAVES.filter((save) => !save.deleted && !save.summary.facts.ending);
  expect(inProgress.map((save) => save.summary.game).toSorted()).toEqual(GAMES.toSorted());
  await expect(page.locator('main a[href*="/play/"]')).toHaveCount(inProgress.length);
  for (const { id, name } of inProgress) await expect(page.locator(`main a[href$="/play/${id}"]`)).toContainText(name || /\S/);
  await expect(page.locator("section")).toContainText(/Usunięte.*Cthulhu Realms/);

  await navigateTo(page, "/cthulhu-realms/history");
  const finished = SAVES.find((save) => save.summary.facts.ending);
  await expect(page.locator(`main a[href$="/${finished.id}"]`)).toBeVisible();
  expect(await readStore(page)).toEqual(STORE);

  await navigateTo(page, "/saves");
  await tapControl(page, "Przywróć");
  await expect(page.locator('main a[href*="/play/"]')).toHaveCount(inProgress.length + 1);
  await navigateTo(page, "/backup");
  const { games, boxes } = JSON.parse(await exportFile(page, "Zapisz plik"));
  // The export may also hold empty boxes.
  expect(boxes).toMatchObject(BOXES);
  expect(games.toSorted((a, b) => a.updated - b.updated)).toEqual(SAVES.map(({ id, name, summary }) => ({ id, name, updated: summary.updated, records: getRecords(STORE, id) })));
});

test("version 1 saves open, undo and play on", async ({ restoredPage: page }) => {
  for (const { id, summary } of SAVES.filter((save) => !save.deleted)) {
    await test.step(`${summary.game} ${id}`, async () => {
      const readSummary = async () => getCollection(await readStore(page), "summaries/")[id];
      await navigateTo(page, "/saves");
      await expect(page.locator(".game")).toHaveCount(0);
      await navigateTo(page, `/play/${id}`);
      await waitUntilReady(page);
      await tapControl(page, /^Cofnij/);
      await expect.poll(readSummary).toMatchObject({ steps: summary.steps - 1 });
      await playStep(page);
      await expect.poll(readSummary).toEqual({ ...summary, updated: expect.any(Number) });
      const stored = getRecords(STORE, id);
      expect(getRecords(await readStore(page), id)).toEqual([...stored, "undo", { step: expect.anything() }]);
    });
  }
});

test("version 1 settings and boxes are read", async ({ restoredPage: page }) => {
  await navigateTo(page, "/settings");
  await expect(page.locator('main [aria-pressed="true"]')).toHaveText(["Polski", "Jasny", "Na życzenie"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(STORAGE.localStorage);
  // Changing one setting writes them all back.
  await tapControl(page, "Dźwięk");
  await expect.poll(async () => JSON.parse((await readStore(page))["settings/app"])).toEqual({ ...JSON.parse(STORE["settings/app"]), sound: true });

  // Each stored box came from its gift link, so the link has nothing to add.
  for (const game of Object.keys(BOXES)) {
    await navigateTo(page, "/settings");
    await expect(getControl(page, "Dźwięk")).toBeVisible();
    await navigateTo(page, `/${game}/gift/${readFixture(`expected/${game}`).gift_link}`);
    await expect(page.locator("main")).toContainText("Nowe wartości: 0. Inne niż twoje: 0.");
  }
});

test("version 1 gift links fill an empty box", async ({ page }) => {
  for (const game of Object.keys(BOXES)) {
    await navigateTo(page, `/${game}/gift/${readFixture(`expected/${game}`).gift_link}`);
    await tapControl(page, "Add to my box");
    await expect.poll(async () => getCollection(await readStore(page), "boxes/")[game]).toEqual(BOXES[game]);
  }
});

test("version 1 deal links start the same game", async ({ page }) => {
  for (const game of GAMES) {
    for (const { code, record } of readFixture(`expected/${game}`).deal_links) {
      await navigateTo(page, `/${game}/deal/${code}`);
      await tapControl(page, "Start this deal");
      await page.waitForURL(/#\/play\//);
      await waitUntilReady(page);
      expect(getRecords(await readStore(page), getGameId(page))).toEqual([{ start: { ...record.start, version: expect.any(Number) } }]);
      await navigateTo(page, "/");
      await expect(page.locator(".game")).toHaveCount(0);
    }
  }
});
