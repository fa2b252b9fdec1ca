// The benchmark: `node bench/run.js [peer|web|native]... [PEER_SITE]`. `docs/speed.md` gives the method and the figures.
import { existsSync } from "node:fs";
import { startStaticServer } from "../tests/browser/static-server.js";
import { playGames } from "./games.js";
import { EXECUTABLE_PATH, createNativeDevice } from "./native.js";
import { comparePeer } from "./peer.js";
import { timeFeatures } from "./suites.js";
import { createWebDevice } from "./web.js";

const PARTS = ["peer", "web", "native"];
const args = process.argv.slice(2);
const [peerDirectory, ...extraArguments] = args.filter((argument) => !PARTS.includes(argument));
const isSelected = (/** @type {string} */ part) => args.includes(part) || !args.some((argument) => PARTS.includes(argument));
const shouldRunNative = isSelected("native") && process.platform === "linux";

/** @param {string} message */
function exitWithError(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

if (extraArguments.length || (peerDirectory && !existsSync(`${peerDirectory}/index.html`))) exitWithError("the parts are peer, web and native, and PEER_SITE is one directory with an index.html");
if (!existsSync("dist/index.html")) exitWithError("dist/ is missing: run `cargo xtask build`");
if (shouldRunNative && !existsSync(EXECUTABLE_PATH)) exitWithError(`${EXECUTABLE_PATH} is missing: run \`cargo xtask bench native\``);
process.on("SIGINT", () => process.exit(130));

/** @param {string} title @param {() => Promise<void>} run */
async function runPart(title, run) {
  const startTime = Date.now();
  console.log(`## ${title}\n`);
  await run();
  console.error(`(${Math.round((Date.now() - startTime) / 1000)} s)\n`);
}

if (isSelected("peer")) await runPart("Beside the peer", () => comparePeer(peerDirectory));
if (isSelected("web") || shouldRunNative) {
  const site = await startStaticServer();
  const games = await playGames(site.url);
  if (isSelected("web")) await runPart("On the web", () => timeFeatures(() => createWebDevice(site.url), games));
  if (shouldRunNative) await runPart("In the native window", () => timeFeatures(createNativeDevice, games));
  site.close();
}
if (isSelected("native") && !shouldRunNative) console.log("NOT RUN: the native window needs Linux");
