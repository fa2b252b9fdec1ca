// The app in a native window, driven from outside through WebKitGTK's inspector.
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { NativeWindow } from "../tests/native/window.js";
import { injectFeatures } from "./device.js";
import { connectInspector } from "./inspector.js";
import { PRACTICE_SELECTORS } from "./throttled-browser.js";
import { createProbe } from "./probe.js";

/** `$PNAKOTIC_PROGRAM`, or the executable that `cargo xtask bench native` builds. */
export const EXECUTABLE_PATH = process.env.PNAKOTIC_PROGRAM ?? `${process.env.CARGO_TARGET_DIR ?? "target"}/release/pnakotic`;

async function findFreeAddress() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return `127.0.0.1:${port}`;
}

/** @param {string} address */
async function attachInspector(address) {
  for (const startTime = Date.now(); Date.now() - startTime < 60_000; await sleep(10)) {
    const evaluate = await connectInspector(address);
    if (!evaluate) continue;
    // The view is listed while it still holds an empty page.
    while (!(await evaluate("'pnakotic' in window").catch(() => false)) && Date.now() - startTime < 60_000) await sleep(10);
    return evaluate;
  }
  throw new Error(`${EXECUTABLE_PATH} offers no inspector: build it with \`cargo xtask bench native\``);
}

/** Starts Xvfb and returns a device with an empty, temporary data directory. @returns {Promise<import("./device.js").Device>} */
export async function createNativeDevice() {
  const directory = mkdtempSync(`${tmpdir()}/pnakotic-bench-`);
  const window = await NativeWindow.open(directory, EXECUTABLE_PATH);
  const [gamesDirectory, summariesDirectory, settingsDirectory] = [`${window.dataDirectory}/games`, `${window.dataDirectory}/summaries`, `${directory}/config/gtk-3.0`];
  for (const path of [gamesDirectory, summariesDirectory, settingsDirectory]) mkdirSync(path, { recursive: true });
  // Exports go to the home directory.
  Object.assign(window.env, { HOME: directory, XDG_CONFIG_HOME: `${directory}/config` });
  // The app has a process group of its own, so it would outlive an interrupted run.
  const killProcesses = () => void (window.kill(), window.displayServer.kill());
  process.on("exit", killProcesses);
  return {
    async setSaves(saves) {
      const keptIds = new Set(saves.map(({ id }) => id));
      for (const path of [gamesDirectory, summariesDirectory]) for (const name of readdirSync(path)) if (!keptIds.has(name.split(".")[0])) rmSync(`${path}/${name}`, { force: true });
      for (const { id, lines, summary } of saves.filter(({ id }) => !existsSync(`${gamesDirectory}/${id}.jsonl`))) {
        writeFileSync(`${gamesDirectory}/${id}.jsonl`, `${lines.join("\n")}\n`);
        writeFileSync(`${summariesDirectory}/${id}.json`, summary);
      }
    },
    measureDiskUsage: async () => [gamesDirectory, summariesDirectory].flatMap((path) => readdirSync(path).map((name) => 512 * statSync(`${path}/${name}`).blocks)).reduce((a, b) => a + b, 0),
    async start(enableAnimations = false) {
      writeFileSync(`${settingsDirectory}/settings.ini`, `[Settings]\ngtk-enable-animations=${enableAnimations}\n`);
      const address = await findFreeAddress();
      Object.assign(window.env, { WEBKIT_INSPECTOR_HTTP_SERVER: address });
      const launchTime = Date.now();
      const { pid } = window.spawn();
      const evaluate = await attachInspector(address);
      const { timeOrigin, gamePaintTime } = await evaluate(`(${createProbe})().timeStartup(...${JSON.stringify([PRACTICE_SELECTORS.firstTapSelector, PRACTICE_SELECTORS.readySelector])})`);
      if ((await evaluate("matchMedia('(prefers-reduced-motion)').matches")) === enableAnimations) throw new Error("the window ignores gtk-enable-animations");
      return {
        startupTime: timeOrigin + gamePaintTime - launchTime,
        features: await injectFeatures(evaluate),
        // Game state is in the main process, not in the web view's processes.
        measureMemory: async () => 1024 * Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/RssAnon:\s*(\d+)/)?.[1]),
        close: () => window.kill(),
      };
    },
    async close() {
      process.off("exit", killProcesses);
      await window.close();
      rmSync(directory, { recursive: true, maxRetries: 3 });
    },
  };
}
