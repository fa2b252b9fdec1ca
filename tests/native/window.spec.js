import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createSeededRandom, expect, exportFile, importFile, navigateTo, playStep, tapControl, test as browserTest, waitUntilReady } from "../browser/support.js";
import { NativeWindow } from "./window.js";

const test = browserTest.extend({
  // eslint-disable-next-line no-empty-pattern
  window: async ({}, use, testInfo) => {
    const window = await NativeWindow.open(testInfo.outputPath());
    await use(window);
    await window.close();
  },
});

test("killing the app at random moments loses no finished step", async ({ window }) => {
  const killCount = Number(process.env.KILLS ?? 5);
  test.setTimeout(60_000 + killCount * 40_000);
  const random = createSeededRandom(3);
  const countRecords = () => window.readGames().flatMap((game) => game.lines.map((line) => JSON.parse(line))).length;
  for (let killIndex = 0; killIndex < killCount; killIndex++) {
    await window.openGame();
    let finishedCount = countRecords();
    const killed = sleep(100 + random() * 2500).then(() => window.kill());
    while (window.app && window.readGames().some((game) => !game.isOver)) if (await window.playStep()) finishedCount++;
    await killed;
    expect(countRecords()).toBeGreaterThanOrEqual(finishedCount);
  }
  console.log(`${killCount} kills, ${countRecords()} records, no finished step lost`);
  expect(countRecords()).toBeGreaterThan(killCount);
});

test("a game moves between the window and the web unchanged, and its seed plays the same in both", async ({ window, page }) => {
  await window.openGame();
  await window.playUntilRecordCount(7);
  await window.kill();
  const nativeRecords = window.readGames()[0].lines.map((line) => JSON.parse(line));
  expect(nativeRecords).toHaveLength(7);

  const file = { format: "pnakotic", version: 1, boxes: {}, games: [{ name: "", updated: 1, records: nativeRecords.slice(0, 1) }] };
  await importFile(page, Buffer.from(JSON.stringify(file)));
  await tapControl(page, "Import");
  await expect(page.locator("#notice")).toHaveText("Imported.");
  await navigateTo(page, "/");
  await tapControl(page, /^Resume/);
  for (let stepIndex = 0; stepIndex < 8; stepIndex++) await playStep(page);
  await waitUntilReady(page);
  await navigateTo(page, "/backup");
  const { records } = JSON.parse(await exportFile(page, "Save a file")).games[0];
  expect(records.slice(0, 7)).toEqual(nativeRecords);

  window.dataDirectory = `${window.directory}/other/pnakotic`;
  window.env.XDG_DATA_HOME = `${window.directory}/other`;
  mkdirSync(`${window.dataDirectory}/games`, { recursive: true });
  writeFileSync(`${window.dataDirectory}/games/web.jsonl`, records.slice(0, 8).map((record) => `${JSON.stringify(record)}\n`).join(""));
  await window.openGame();
  await window.playUntilRecordCount(9);
  expect(window.readGames()[0].lines.map((line) => JSON.parse(line))).toEqual(records);
});
