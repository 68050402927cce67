// What a school is handed must work away from the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { expect as base, chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.mjs";
import { serve } from "../scripts/lib/server.mjs";
import { newClass } from "./relay/classes.js";
import { startRelay } from "./relay/host.js";

// Other steps compile beside these tests.
const expect = base.configure({ timeout: 30_000 });
const build = resolve(import.meta.dirname, "../build");
const { version } = JSON.parse(readFileSync(join(build, "web/about.json"), "utf8"));
const outside = mkdtempSync(join(tmpdir(), "tallystick packages "));
after(() => rmSync(outside, { recursive: true }));

async function answerAndOpenDesk(url, atTheDesk = async () => {}) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ locale: "en-GB" });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(url) || faults.push(`Asked for ${request.url()}`));
    await page.goto(`${url}#practice?problems=6x7`);
    const box = page.getByRole("textbox", { name: "Your answer" });
    await box.fill("42");
    await box.press("Enter");
    await expect(page.getByText("Correct: 1", { exact: true })).toBeAttached();
    await page.goto(`${url}#teacher`);
    await expect(page.getByRole("textbox", { name: "Class list" })).toBeAttached();
    await expect(page.locator("#stand-in")).toHaveAttribute("hidden");
    await expect(page.getByText("This device is ready to work offline.")).toBeAttached();
    await atTheDesk(page);
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}

test("the zip runs from a folder of a static host, and carries the licences", async (t) => {
  const folder = mkdtempSync(join(outside, "site-"));
  execFileSync("cmake", ["-E", "tar", "xf", join(build, `package/tallystick-${version}.zip`)], { cwd: folder });
  const licences = readFileSync(join(folder, "licences.txt"), "utf8");
  for (const work of ["Dear ImGui", "SDL2", "yyjson", "Comic Relief", "Emscripten", "musl"]) {
    assert.ok(licences.includes(`==== ${work} ====`), work);
  }
  const host = await serve(folder, { path: "/year-3/maths/" });
  t.after(host.close);
  await answerAndOpenDesk(host.url);
});

test("the single file runs from a disk, under any name, and asks for a site before it makes a link", async () => {
  const path = join(outside, "Maths (1).html");
  copyFileSync(join(build, `package/tallystick-${version}.html`), path);
  await answerAndOpenDesk(pathToFileURL(path).href, async (page) => {
    await page.getByRole("button", { name: "Class link" }).click();
    const [address, link] = ["Address of your Tallystick site", "Link for the class"].map((name) =>
      page.getByRole("textbox", { name }),
    );
    await address.fill("our school");
    await expect(link).toHaveCount(0);
    await address.fill("school.example/maths/");
    await expect(link).toHaveValue(/^https:\/\/school\.example\/maths\/#class\?c=/);
  });
});

test("the relay's folder serves the site, keeps a class, and has what its Wrangler config names", async (t) => {
  const folder = join(outside, "relay");
  cpSync(join(build, `package/tallystick-${version}-relay`), folder, { recursive: true });
  const { main, assets } = JSON.parse(readFileSync(join(folder, "wrangler.json"), "utf8"));
  for (const name of [main, `${assets.directory}/licences.txt`]) assert.ok(existsSync(join(folder, name)), name);
  const relay = await startRelay({ folder });
  t.after(relay.kill);
  await answerAndOpenDesk(relay.url);
  const { ana } = await newClass(relay);
  await ana.send("monday", "6x7=42");
  assert.deepEqual(await ana.read(), ["6x7=42"]);
});

test("the installed program runs, and gives its version", () => {
  const prefix = join(outside, "installed");
  execFileSync("cmake", ["--install", join(build, "sanitized"), "--prefix", prefix]);
  const output = execFileSync(join(prefix, "bin/tallystick"), ["--version"], { cwd: outside, encoding: "utf8" });
  assert.ok(output.includes(version), output);
});
