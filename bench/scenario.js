// Benchmark input: the Keeper's own scenario, grown into a package of 1 MB.
import { randomBytes } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { buildPackage } from "../tests/browser/scenario-package.js";

const SCENARIO_DIRECTORY = "scenarios/the-ninth-stroke";
const PACKAGE_BYTES = 1_000_000;
/** With the scenario's own, about twice the sections of the largest community package that was measured. */
const EXTRA_EVENT_COUNT = 600;

/** Returns the package in base64. Random bytes stand for its media. */
export function createLargePackage() {
  const files = Object.fromEntries(readdirSync(SCENARIO_DIRECTORY).map((name) => [name, readFileSync(`${SCENARIO_DIRECTORY}/${name}`, "utf8")]));
  for (let index = 0; index < EXTRA_EVENT_COUNT; index++) {
    files["events.ini"] += `\n[EventExtra${index}]\nvartests=VarOperation:x${index},>,0\noperations=x${index},=,0\nbuttons=1\nevent1=EventExtra${index + 1}\n`;
    for (const language of ["English", "Polish"]) files[`Localization.${language}.txt`] += `EventExtra${index}.text,${randomBytes(100).toString("hex")}\n`;
  }
  return buildPackage({ ...files, "music.ogg": randomBytes(PACKAGE_BYTES - buildPackage(files).length) }).toString("base64");
}
