// Times the Teacher screen in Chromium, with a simulated year of answers for each pupil. It fails on a missed target.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.mjs";
import { serve } from "../../scripts/lib/server.mjs";
import { box, button, words } from "../browser/support.js";
import { pick, simulatedHandIn, tableRows } from "../browser/teacher-support.js";
import { installProbes } from "./page/probes.js";

const folder = mkdtempSync(join(tmpdir(), "tallystick-"));
const host = await serve(fileURLToPath(new URL("../../build/site", import.meta.url)));
const browser = await chromium.launch(launchOptions());

async function openDesk() {
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1366, height: 650 } });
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
  const mebibytes = await page.evaluate(() => window.probes.mebibytes());
  await page.close();
  return mebibytes;
}

/** A year of the same answers, under a new id each week, as a desk keeps the hand-ins of Chromebooks that are wiped. */
function writeWipedYear(backup, path) {
  const weeks = 36;
  const records = JSON.parse(readFileSync(backup, "utf8"));
  const [first, end] = [records[0], records.at(-1)];
  const { pupils } = first.roster;
  const documents = records.slice(1, -1).flatMap((record) => {
    const { home } = record.batches[0];
    return Array.from({ length: weeks }, (_, week) => {
      const id = `${home}w${week}`;
      pupils[id] = pupils[home];
      const [from, to] = [week, week + 1].map((edge) => Math.round((edge * record.batches.length) / weeks));
      return { ...record, batches: record.batches.slice(from, to).map((batch) => ({ ...batch, home: id })) };
    });
  });
  const lines = [first, ...documents, { ...end, parts: documents.length + 1 }].map((record) => JSON.stringify(record));
  writeFileSync(path, `[\n${lines.join(",\n")}\n]\n`);
}

/** Twelve weekly codes from each pupil, in one CSV. It fails unless the bar of progress shows and moves. */
async function readCodes(names) {
  const program = fileURLToPath(new URL("../../build/release/tests/bench_codes", import.meta.url));
  const csv = join(folder, "responses.csv");
  writeFileSync(
    csv,
    execFileSync(program, [`${names.length}`, `${Math.floor(Date.now() / 1000)}`], { maxBuffer: 2 ** 30 }),
  );
  const desk = await openDesk();
  await box(desk, "Class list").fill(names.join("\n"));
  await button(desk, "Import").click();
  await desk.evaluate(() => {
    window.bars = new Set();
    const note = () => window.bars.add(document.querySelector("[aria-label='Reading the files']")?.outerHTML);
    new MutationObserver(note).observe(document, { attributes: true, childList: true, subtree: true });
  });
  const taken = await seconds(async () => {
    await pick(desk, "Open hand-ins", csv);
    await words(desk, `Practised: ${names.length} of ${names.length}`).waitFor();
  });
  if ((await tableRows(desk)).some((row) => row[1] !== "3600")) throw new Error("Some codes were not counted.");
  if ((await desk.evaluate(() => window.bars.size)) < 5) throw new Error("No progress was on show.");
  console.log(
    `${names.length} pupils: a term's codes, ${(statSync(csv).size / 1e6).toFixed(0)} MB, ${taken.toFixed(1)} s`,
  );
  await desk.close();
  return taken;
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
  const [backup, wipedBackup] = ["backup.json", "wiped.json"].map((name) => join(folder, name));
  const saving = await seconds(async () => {
    const [download] = await Promise.all([desk.waitForEvent("download"), button(desk, "Save backup").click()]);
    await download.saveAs(backup);
  });
  let memory = await closeAndWeigh(desk);
  const restore = async (file) => {
    const other = await openDesk();
    const taken = await seconds(async () => {
      await pick(other, "Restore backup", file);
      await reported(other);
    });
    if ((await tableRows(other)).some((row) => row[1] !== "10000")) throw new Error("Some answers were not counted.");
    memory = Math.max(memory, await closeAndWeigh(other));
    return taken;
  };
  const kept = await restore(backup);
  writeWipedYear(backup, wipedBackup);
  const wiped = await restore(wipedBackup);
  console.log(
    `${count} pupils: import and report ${importing.toFixed(1)} s, backup of ${(statSync(backup).size / 1e6).toFixed(0)} MB ` +
      `${saving.toFixed(1)} s, restore and report ${kept.toFixed(1)} s, of a wiped year ${wiped.toFixed(1)} s, ` +
      `wasm memory ${memory.toFixed(0)} MiB`,
  );
  return { importing, kept, wiped, codes: await readCodes(names) };
}

try {
  const [small, large] = [await measure(30), await measure(300)];
  for (const [what, ratio, target] of [
    ["Import, 300 pupils over 30", large.importing / small.importing, 12],
    ["A term's codes, 300 pupils over 30", large.codes / small.codes, 12],
    ["Wiped year, 300 pupils over 30", large.wiped / small.wiped, 12],
    ["Wiped year over kept, 30 pupils", small.wiped / small.kept, 1.5],
    ["Wiped year over kept, 300 pupils", large.wiped / large.kept, 1.5],
  ]) {
    console.log(`${what}: ${ratio.toFixed(2)} (target: ${target})${ratio > target ? ", MISSED" : ""}`);
    if (ratio > target) process.exitCode = 1;
  }
} finally {
  await browser.close();
  await host.close();
  rmSync(folder, { recursive: true });
}
