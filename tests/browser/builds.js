// Modified copies of the built site, to deploy on a test's server.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";

const computeIntegrity = (text) => `sha256-${createHash("sha256").update(text).digest("base64")}`;

/** Copies the site to `directory`, and overwrites each path in `files` without updating its listed hash. */
export function createCorruptBuild(directory, files) {
  cpSync("dist", directory, { recursive: true });
  for (const [path, contents] of Object.entries(files)) writeFileSync(`${directory}/${path}`, contents);
  return directory;
}

/** Writes a build with another Undo label to `directory`. With `isIncomplete`, the locale file does not match its listed hash. */
export function createSecondBuild(directory, isIncomplete) {
  const localePath = "locales/en/common.ftl";
  const [oldText, oldPage, oldWorker] = [localePath, "index.html", "sw.js"].map((path) => readFileSync(`dist/${path}`, "utf8"));
  const newText = oldText.replace("undo-step = Undo:", "undo-step = Undo in build two:");
  const replaceHash = (source, oldContents, newContents) => source.replace(computeIntegrity(oldContents), computeIntegrity(newContents));
  // The first script lists the file hashes, the policy lists that script's hash, and the worker lists the page's.
  const getFirstScript = (html) => html.match(/<script>(.*?)<\/script>/s)[1];
  const editedPage = replaceHash(oldPage, oldText, newText);
  const newPage = replaceHash(editedPage, getFirstScript(oldPage), getFirstScript(editedPage));
  const newWorker = replaceHash(replaceHash(oldWorker, oldText, newText), oldPage, newPage).replace(/VERSION = "\w+"/, `VERSION = "${isIncomplete}"`);
  return createCorruptBuild(directory, { [localePath]: isIncomplete ? oldText : newText, "index.html": newPage, "sw.js": newWorker });
}
