import { defineConfig } from "@playwright/test";
import { launchOptions, phoneEmulation } from "./tests/browser/launch-options.js";

export default defineConfig({
  // A test mostly waits for the input lock after each step, so it can share a core.
  workers: 3,
  fullyParallel: true,
  // A shared machine can stall a browser. A test that needed its retry is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 600_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { ...phoneEmulation, launchOptions, colorScheme: "dark", locale: "en-GB", actionTimeout: 20_000, contextOptions: { reducedMotion: "reduce" } },
  projects: [
    { name: "web", testDir: "tests/browser" },
    { name: "native", testDir: "tests/native", workers: 1 },
  ],
});
