// Which features are timed on which inputs. Small and large inputs alternate, so that background load affects both equally.
import { setTimeout as sleep } from "node:timers/promises";
import { FINAL_TAP_COUNT, createUnfinishedSave } from "./games.js";
import { SampleTable, formatInteger } from "./report.js";
import { createLargePackage } from "./scenario.js";

/** @typedef {import("./device.js").Device} Device */
/** @typedef {import("./games.js").Game} Game */

/** More rounds give steadier medians. */
const ROUND_COUNT = Number(process.env.ROUNDS ?? 3);
const STORED_GAME_COUNT = 500;
const FIRST_TAP_COUNT = 6;
const KEEPER_TAP_COUNT = 20;
const MAX_STEP_COUNT = 4000;
const SUITE_TIMEOUT_MS = 100_000 * ROUND_COUNT;

/** Alternates the order, so that neither size always runs on cold code. @param {number} iteration */
const getSizeOrder = (iteration) => (iteration % 2 ? [1, 0] : [0, 1]);

/** Logs `error` and sets the exit code, so that the remaining features are still timed. @param {Error} error @returns {[]} */
function reportFailure(error) {
  console.log(`NOT TIMED: ${error.message}\n`);
  process.exitCode = 1;
  return [];
}

/** Uses very long games, since memory and disk are allocated in large blocks. @param {Device} device @param {Game[]} games */
async function measureStepSize(device, games) {
  const [table, storedSaves] = [new SampleTable(games), /** @type {import("./device.js").Save[]} */ ([])];
  for (const { title, finished } of games) {
    const saves = [1, MAX_STEP_COUNT / 2, MAX_STEP_COUNT].map((steps) => createUnfinishedSave(finished, Math.ceil(steps / finished.lines.length)));
    const steps = saves.map((save) => save.lines.length);
    const before = await device.setSaves(storedSaves).then(() => device.measureDiskUsage?.());
    storedSaves.push(...saves);
    const after = await device.setSaves(storedSaves).then(() => device.measureDiskUsage?.());
    // Restarts the app for each game, since reuse of freed memory would hide growth.
    const app = await device.start();
    const memoryUsage = [];
    for (const save of saves) memoryUsage.push(await app.features.openSave(save.id).then(app.measureMemory));
    await app.close();
    table.add(title, 0, [
      ["Steps in the usual game", finished.lines.length - 1],
      ["Bytes a step, as text", Buffer.byteLength(finished.lines.join("\n")) / finished.lines.length],
    ]);
    if (after) table.add(title, 0, [["Bytes a step, on disk", (after - (before ?? 0)) / steps.reduce((a, b) => a + b)]]);
    const memoryLabel = `Bytes a step in memory, up to step ${formatInteger(MAX_STEP_COUNT / 2)} → on to ${formatInteger(MAX_STEP_COUNT)}`;
    for (const size of [0, 1]) table.add(title, size, [[memoryLabel, (memoryUsage[size + 1] - memoryUsage[size]) / (steps[size + 1] - steps[size])]]);
  }
  table.print("Size", false);
}

/** @param {Device} device @param {Game[]} games */
async function timeByGameLength(device, games) {
  const [table, app] = [new SampleTable(games), await device.start()];
  for (const [index, { title, usual, long }] of games.entries()) {
    const saves = [usual, long];
    await device.setSaves(games.slice(index).flatMap((game) => [game.usual, game.long]));
    for (let round = 0; round < ROUND_COUNT; round++) {
      for (const size of getSizeOrder(index + round)) table.add(title, size, await app.features.timeSave(saves[size].id, FINAL_TAP_COUNT));
    }
    for (const size of getSizeOrder(index)) table.add(title, size, await app.features.timeImport(saves[size].lines).catch(reportFailure));
  }
  await app.close();
  table.print("A usual game → one ten times as long, ms");
}

/** @param {Device} device @param {Game[]} games */
async function timeFirstSteps(device, games) {
  const [table, app] = [new SampleTable(games), await device.start()];
  for (const { id, title } of games) {
    table.add(title, 0, await app.features.timeFirstSteps(id, FIRST_TAP_COUNT));
    for (let round = 0; round < ROUND_COUNT; round++) {
      const puzzles = await app.features.timePuzzles(id);
      if (!puzzles.length) break;
      table.add(title, 0, puzzles);
    }
  }
  await app.close();
  table.print("Early in a game, ms");
}

/** @param {Device[]} devices one for each size @param {Game[]} games */
async function timeByStoreSize(devices, games) {
  const [table, overall] = [new SampleTable(games), new SampleTable()];
  const copies = Array.from({ length: STORED_GAME_COUNT }, (_, index) => ({ ...games[index % games.length].finished, id: `copy${index}` }));
  // A start is one sample, so it has more rounds than the rest.
  const startCount = ROUND_COUNT + 2;
  for (let round = 0; round < startCount; round++) {
    for (const size of getSizeOrder(round)) {
      const storeGames = (/** @type {Game} */ game) => devices[size].setSaves(size ? copies : [game.finished]);
      await storeGames(games[0]);
      const app = await devices[size].start();
      overall.add("Median", size, [["Start, to a first tap that works", app.startupTime]]);
      for (const game of round < ROUND_COUNT ? games : []) table.add(game.title, size, await storeGames(game).then(() => app.features.timePages(game.id)));
      if (round === startCount - 1) overall.add("Median", size, await storeGames(games[0]).then(() => app.features.timeExportAll()));
      await app.close();
    }
  }
  table.print(`1 game stored → ${STORED_GAME_COUNT}, ms`);
  overall.print(`1 game stored → ${STORED_GAME_COUNT}, ms`);
}

/** @param {Device} device @param {Game[]} games */
async function timeWheelAndRejections(device, games) {
  const [table, app] = [new SampleTable(), await device.start(true)];
  table.add("Median", 0, await app.features.measureWheelFrameRate(ROUND_COUNT));
  for (let round = 0; round < ROUND_COUNT; round++) table.add("Median", 0, await app.features.timeRejectedImports(games[0].finished.lines[0]).catch(reportFailure));
  await app.close();
  table.print("The rest", false);
}

/** @param {Device} device */
async function timeKeeper(device) {
  const [table, app] = [new SampleTable(), await device.start()];
  for (let round = 0; round < ROUND_COUNT; round++) table.add("Median", 0, await app.features.timeKeeper(createLargePackage(), KEEPER_TAP_COUNT));
  await app.close();
  table.print("The Keeper", false);
}

/** Prints every table for one platform. @param {() => Promise<Device>} createDevice @param {Game[]} games */
export async function timeFeatures(createDevice, games) {
  /** Runs `suite` with an empty store. @param {(device: Device, games: Game[]) => Promise<void>} suite */
  async function runOnNewDevice(suite) {
    const device = await createDevice();
    // A call into the browser has no timeout of its own.
    const timeout = sleep(SUITE_TIMEOUT_MS, null, { ref: false }).then(() => Promise.reject(new Error(`a suite did not finish within ${SUITE_TIMEOUT_MS} ms`)));
    await Promise.race([suite(device, games), timeout]).catch(reportFailure);
    await device.close();
  }
  await runOnNewDevice(timeByGameLength);
  await runOnNewDevice((small) => runOnNewDevice((large) => timeByStoreSize([small, large], games)));
  for (const suite of [timeFirstSteps, timeKeeper, timeWheelAndRejections, measureStepSize]) await runOnNewDevice(suite);
}
