// Storage failures, corrupt saves and repeated imports lose nothing and report the truth.
import { expect, exportFile, getControl, getGameId, getScreenText, importFile, navigateTo, openSheet, playStep, readStore, tapControl, test, waitUntilReady, writeStore } from "./support.js";
import { FIXTURE_PATH, startPracticeGame } from "./tiny-epic-cthulhu.js";

const listRecordKeys = async (page) => Object.keys(await readStore(page)).filter((key) => key.startsWith("records/"));

async function playSteps(page, stepCount) {
  for (let index = 0; index < stepCount; index++) await playStep(page);
  return getScreenText(page);
}

/** Returns a function that sets the origin's quota in bytes, or removes the limit. */
async function createQuotaSetter(page) {
  const session = await page.context().newCDPSession(page);
  return (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize });
}

/** Deletes the entry `key` from the store, or without it every entry. */
function deleteFromStore(page, key) {
  return page.evaluate(async (key) => {
    const request = indexedDB.open("pnakotic");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction("texts", "readwrite").objectStore("texts");
    void (key ? store.delete(key) : store.clear());
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  }, key);
}

test("every write is committed with strict durability", async ({ page }) => {
  await page.evaluate(() => {
    window.durabilities = [];
    for (const method of ["add", "put"]) {
      const write = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...values) {
        window.durabilities.push(this.transaction.durability);
        return write.apply(this, values);
      };
    }
  });
  await tapControl(page, "Practice game");
  await playSteps(page, 1);
  expect(new Set(await page.evaluate(() => window.durabilities))).toEqual(new Set(["strict"]));
});

test("an import into full storage is reported as failed", async ({ page }) => {
  await (await createQuotaSetter(page))(1);
  await importFile(page, FIXTURE_PATH);
  await tapControl(page, "Import");
  await expect(page.getByRole("alert")).toContainText("The import did not finish. Storage is full.");
  await expect(page.locator("#notice")).not.toContainText("Imported");
});

test("a failed write is retried without a tap", async ({ page }) => {
  const setQuota = await createQuotaSetter(page);
  await setQuota(1);
  await tapControl(page, "Practice game");
  await playSteps(page, 1);
  await expect(page.getByRole("alert")).toContainText("Not saved.");
  await setQuota(undefined);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await listRecordKeys(page)).toHaveLength(2);
});

test("a backup of an unreadable store saves no file", async ({ page }) => {
  await startPracticeGame(page, "backup");
  await navigateTo(page, "/backup");
  await page.evaluate(() => (IDBObjectStore.prototype.getAll = () => { throw new DOMException("", "UnknownError"); }));
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await tapControl(page, "Save a file");
  await expect(page.locator("#notice")).toContainText("Nothing was exported.");
  expect(downloads).toEqual([]);
});

test("a connection whose transactions abort is replaced", async ({ page }) => {
  await startPracticeGame(page, "abort");
  await page.evaluate(() => {
    const beginTransaction = IDBDatabase.prototype.transaction;
    let brokenConnection;
    IDBDatabase.prototype.transaction = function (...values) {
      const transaction = beginTransaction.apply(this, values);
      if ((brokenConnection ??= this) === this) Promise.resolve().then(() => transaction.abort()).catch(() => {});
      return transaction;
    };
  });
  const text = await playSteps(page, 2);
  await page.reload();
  expect(await getScreenText(page)).toBe(text);
});

test("a database that never opens is reported, and the game plays on", async ({ page, context }) => {
  await context.addInitScript(() => (IDBFactory.prototype.open = () => ({})));
  await page.reload();
  await tapControl(page, "Practice game");
  await expect(page.getByRole("alert")).toContainText("Not saved. Storage is blocked.", { timeout: 30_000 });
  await playSteps(page, 2);
  expect(JSON.parse(await exportFile(page, "Export")).games[0].records).toHaveLength(3);
});

for (const corruption of ["truncated", "missing"]) {
  test(`a game with a ${corruption} record continues in a copy`, async ({ page }) => {
    await startPracticeGame(page, "corrupt");
    const text = await playSteps(page, 1);
    await playSteps(page, 2);
    const [id, key] = [getGameId(page), (await listRecordKeys(page))[2]];
    await (corruption === "missing" ? deleteFromStore(page, key) : writeStore(page, { [key]: '{"step":{' }));
    const original = Object.fromEntries(Object.entries(await readStore(page)).filter(([key]) => key.includes(id)));
    await page.reload();
    await expect(page.getByRole("alert")).toHaveText("Record 3 of the game is damaged.");
    await tapControl(page, "Continue from the last good step");
    expect(await getScreenText(page)).toBe(text);
    await playSteps(page, 1);
    expect(getGameId(page)).not.toBe(id);
    expect(await readStore(page)).toMatchObject(original);
  });
}

test("a store that is cleared in mid-game is written again", async ({ page }) => {
  await startPracticeGame(page, "cleared");
  await playSteps(page, 1);
  await deleteFromStore(page);
  const text = await playSteps(page, 1);
  await page.reload();
  expect(await getScreenText(page)).toBe(text);
});

test("importing an older backup adds nothing, and a newer one appends", async ({ page }) => {
  await startPracticeGame(page, "identity");
  const route = `/play/${getGameId(page)}`;
  const files = [];
  for (let index = 0; index < 2; index++) {
    await navigateTo(page, route);
    await playSteps(page, 1);
    await navigateTo(page, "/backup");
    files.push(await exportFile(page, "Save a file"));
  }
  await importFile(page, files[0]);
  await expect(page.locator("main")).toContainText("1 game is here already.");
  await tapControl(page, "Cancel");

  const keys = await listRecordKeys(page);
  await deleteFromStore(page, keys.at(-1));
  await importFile(page, files[1]);
  await expect(page.locator("main")).toContainText("1 game here will get its later steps.");
  await tapControl(page, "Import");
  await expect(page.locator("#notice")).toHaveText("Imported.");
  expect(await listRecordKeys(page)).toEqual(keys);
});

test("settings and the last set-up travel in a backup", async ({ page }) => {
  await navigateTo(page, "/pandemic-reign-of-cthulhu/new");
  await page.locator(".big").click();
  await waitUntilReady(page);
  await navigateTo(page, "/settings");
  await tapControl(page, "Light");
  await navigateTo(page, "/backup");
  const file = await exportFile(page, "Save a file");
  const boxKey = "boxes/pandemic-reign-of-cthulhu";
  const box = (await readStore(page))[boxKey];
  expect(box).toMatch(/last/i);
  await deleteFromStore(page);
  await page.reload();
  await importFile(page, file);
  await tapControl(page, "Import");
  await expect(page.locator("#notice")).toHaveText("Imported.");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  expect((await readStore(page))[boxKey]).toBe(box);
});

test("a link opens when it is pasted inside a sentence", async ({ page }) => {
  await startPracticeGame(page, "sentence");
  await openSheet(page, "deal");
  const link = await page.locator("input[readonly]").inputValue();
  for (const text of [`${link}.`, `Game #2: (${link}), tonight?`, `try ${link} and tell me`, `https://example.org/?u=${encodeURIComponent(link)}&a=1`]) {
    await navigateTo(page, "/backup");
    await page.getByLabel(/paste a link/).fill(text);
    await tapControl(page, "Open the link");
    await expect(page.locator("main")).toContainText("SENTENCE");
  }
});

test("playing on in a deleted game restores it", async ({ page }) => {
  await startPracticeGame(page, "deleted");
  await writeStore(page, { [`labels/${getGameId(page)}`]: '{"name":"","deleted":true}' });
  await playSteps(page, 1);
  await expect(page.locator("#notice")).toContainText("It is back among your saved games.");
  await navigateTo(page, "/saves");
  await expect(getControl(page, /^Tiny Epic Cthulhu/)).toBeVisible();
});

test("a save is listed with its title and date, whatever its name", async ({ page }) => {
  await startPracticeGame(page, "listed");
  const id = getGameId(page);
  const summary = JSON.parse((await readStore(page))[`summaries/${id}`]);
  await page.clock.setFixedTime(new Date(2027, 0, 8, 9));
  const cases = [
    ["Friday\u202e", new Date(2027, 0, 7, 23), /^FridayTiny Epic Cthulhu.*yesterday$/],
    ["   ", new Date(2027, 0, 6, 23), /^Tiny Epic Cthulhu.*6 January 2027$/],
  ];
  await navigateTo(page, "/saves");
  for (const [name, date, expected] of cases) {
    await writeStore(page, { [`labels/${id}`]: JSON.stringify({ name, deleted: false }), [`summaries/${id}`]: JSON.stringify({ ...summary, updated: date.getTime() }) });
    await page.reload();
    await expect(page.locator(".entry")).toHaveText(expected);
  }
});

test("a reload in a game adds no Back press", async ({ page, site }) => {
  await page.goto("about:blank");
  await page.goto(site.url);
  await tapControl(page, "Practice game");
  await waitUntilReady(page);
  await page.reload();
  await tapControl(page, "Back");
  await expect(getControl(page, "Practice game")).toBeVisible();
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a draft survives Back, a change of language and a restart, until it is submitted", async ({ page }) => {
  const openForm = () => navigateTo(page, "/cthulhu-realms/new");
  const inputs = page.locator(".text input");
  await openForm();
  await inputs.first().fill("Ada");
  await inputs.last().fill("KEPT");
  await navigateTo(page, "/settings");
  await tapControl(page, "Polski");
  await expect.poll(async () => (await readStore(page))["settings/app"]).toContain('"pl"');
  await page.reload();
  await openForm();
  await expect(inputs.first()).toHaveValue("Ada");
  await expect(inputs.last()).toHaveValue("KEPT");
  await page.locator(".big").click();
  await waitUntilReady(page);
  await openForm();
  await expect(inputs.last()).not.toHaveValue("KEPT");
});
