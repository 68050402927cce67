// Times the Teacher screen in Chromium, with a simulated year of answers for each pupil. It fails on a missed target.
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/lib/chromium.mjs";
import { serve } from "../../scripts/lib/server.mjs";
import { box, button, words } from "../browser/support.js";
import { pick, simulatedHandIn } from "../browser/teacher-support.js";
import { installProbes } from "./page/probes.js";

const folder = mkdtempSync(join(tmpdir(), "tallystick-"));
const host = await serve(fileURLToPath(new URL("../../build/site", import.meta.url)));
const browser = await chromium.launch({ executablePath: findChromium() });

async function openDesk() {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  page.setDefaultTimeout(600_000);
  await page.addInitScript(installProbes);
  await page.goto(`${host.url}#teacher`);
  await button(page, "Save backup").waitFor();
  return page;
}

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function closeAndWeigh(page) {
  const mebibytes = await page.evaluate(() => window.probes.memory.buffer.byteLength / 2 ** 20);
  await page.close();
  return mebibytes;
}

async function measure(count) {
  const names = Array.from({ length: count }, (_, index) => `Pupil ${1000 + index}`);
  const files = names.map((name, index) => {
    const file = simulatedHandIn(`p${index}`, name, 10_000);
    writeFileSync(join(folder, file.name), file.buffer);
    return join(folder, file.name);
  });
  const reported = (page) => words(page, `Practised: ${count} of ${count}`).waitFor();
  const desk = await openDesk();
  const importing = await seconds(async () => {
    await box(desk, "Class list").fill(names.join("\n"));
    await button(desk, "Import").click();
    await pick(desk, "Open hand-ins", files);
    await reported(desk);
  });
  const backup = join(folder, "backup.json");
  const saving = await seconds(async () => {
    const [download] = await Promise.all([desk.waitForEvent("download"), button(desk, "Save backup").click()]);
    await download.saveAs(backup);
  });
  const deskMemory = await closeAndWeigh(desk);
  const other = await openDesk();
  const restoring = await seconds(async () => {
    await pick(other, "Restore backup", backup);
    await reported(other);
  });
  const memory = Math.max(deskMemory, await closeAndWeigh(other));
  console.log(
    `${count} pupils: import and report ${importing.toFixed(1)} s, backup of ${(statSync(backup).size / 1e6).toFixed(0)} MB ` +
      `${saving.toFixed(1)} s, restore and report ${restoring.toFixed(1)} s, wasm memory ${memory.toFixed(0)} MiB`,
  );
  return importing;
}

try {
  const small = await measure(30);
  const ratio = (await measure(300)) / small;
  console.log(`300 pupils over 30: ${ratio.toFixed(1)} (target: 12)${ratio > 12 ? ", MISSED" : ""}`);
  process.exitCode = ratio > 12 ? 1 : 0;
} finally {
  await browser.close();
  await host.close();
  rmSync(folder, { recursive: true });
}
