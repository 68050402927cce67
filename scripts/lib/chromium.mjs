import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** How to launch the browser that CHROMIUM names, or else the first Chromium or Chrome on PATH. */
export function launchOptions() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell starts no browser window, and so is lighter.
  const names = ["chromium-headless-shell", "chromium", "google-chrome", "chromium-browser"];
  const path = process.env.CHROMIUM ?? names.flatMap((name) => folders.map((f) => join(f, name))).find(existsSync);
  if (!path) throw new Error("No Chromium is on PATH. Install it, or set CHROMIUM to its path.");
  // No name resolves, so that even a request that a test fails to catch goes nowhere.
  return {
    executablePath: path,
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"],
  };
}
