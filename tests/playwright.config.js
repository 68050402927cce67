import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.mjs";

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
    locale: "en-GB",
    screenshot: "only-on-failure",
    launchOptions: launchOptions(),
  },
});
