import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import { findChromium } from "../scripts/lib/chromium.mjs";

export default defineConfig({
  testDir: "browser",
  testMatch: "*.spec.js",
  outputDir: "../build/test-results",
  globalSetup: fileURLToPath(new URL("host-site.js", import.meta.url)),
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  // Other steps compile beside these tests, and no test is about speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    // The site is in a sub-folder, so open "./#practice" and not "/#practice".
    baseURL: process.env.TALLYSTICK_URL,
    viewport: { width: 1366, height: 650 },
    locale: "en-US",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      // So that even a request that a test fails to intercept goes nowhere.
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"],
    },
  },
});
