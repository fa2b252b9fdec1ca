// The Chromium configuration that the tests and the benchmark share.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const EXECUTABLE_NAMES = ["chromium", "chromium-browser", "google-chrome"];
const candidatePaths = (process.env.PATH ?? "").split(delimiter).flatMap((directory) => EXECUTABLE_NAMES.map((name) => join(directory, name)));

/** Selects `$CHROMIUM`, else the first Chromium on `$PATH`, else Playwright's own build. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? candidatePaths.find(existsSync) };

/** Context options for a 360×640 touch screen. */
export const phoneEmulation = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
