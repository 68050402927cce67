// Times the site beside two baselines on the school profile, and prints the table of docs/performance.md.
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "../../../scripts/lib/chromium.mjs";
import { serve } from "../../../scripts/lib/server.mjs";
import { answerQuestions, installProbes, storePupils } from "./probes.js";

const rounds = Number(process.env.ROUNDS ?? 7);
const scratch = mkdtempSync(join(tmpdir(), "tallystick-bench-"));
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
const median = (values) => percentile(values, 0.5);

function gatherPages() {
  const folder = join(scratch, "pages");
  mkdirSync(folder);
  cpSync("build/site", join(folder, "site"), { recursive: true });
  for (const name of ["empty.html", "plain.html"])
    copyFileSync(join(import.meta.dirname, "baselines", name), join(folder, name));
  // Named as the site's files are, so that the host lets them be cached in the same way.
  for (const type of ["js", "wasm"])
    copyFileSync(`build/web/empty-page/empty_page.${type}`, join(folder, `empty_page-0000000000.${type}`));
  copyFileSync("build/web/assets/font.ttf", join(folder, "font-0000000000.ttf"));
  return folder;
}

const host = await serve(gatherPages());
const urls = { site: `${host.url}site/#practice`, empty: `${host.url}empty.html`, plain: `${host.url}plain.html` };

async function newProfile() {
  const options = { executablePath: findChromium(), viewport: { width: 1366, height: 650 } };
  const profile = await chromium.launchPersistentContext(mkdtempSync(join(scratch, "profile-")), options);
  await profile.addInitScript(installProbes);
  // The browser's own start must not be timed.
  await sleep(1500);
  return profile;
}

async function load(profile, url, throttled = true) {
  const page = await profile.newPage();
  const session = await profile.newCDPSession(page);
  let bytes = 0;
  await session.send("Network.enable");
  session.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  if (throttled) {
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 40,
      downloadThroughput: 10e6 / 8,
      uploadThroughput: 10e6 / 8,
    });
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => window.probes, undefined, { polling: 50 });
  const milliseconds = await page.evaluate(() => window.probes.ready);
  return { page, milliseconds, bytes };
}

/** The pages take turns, so that a busy moment falls on them all alike. */
async function inTurns(names, measure) {
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const name of names) samples[name].push(await measure(name));
  }
  return Object.fromEntries(names.map((name) => [name, median(samples[name])]));
}

async function keyTime(profile, url) {
  const { page } = await load(profile, url);
  await sleep(1000);
  for (let answers = 0; answers < 40; answers++) {
    const [left, right] = (await page.getByText(/^How much/).textContent()).match(/\d+/g);
    await page.keyboard.type(`${left * right}\n`, { delay: 150 });
  }
  await sleep(1500);
  const { keyTimes, wakings } = await page.evaluate(() => ({
    keyTimes: window.probes.keyTimes,
    wakings: window.probes.wakings,
  }));
  await sleep(5000);
  const idle = (await page.evaluate(() => window.probes.wakings)) - wakings;
  await page.close();
  return { milliseconds: percentile(keyTimes, 0.95), idle };
}

const bytes = {};
const cold = await inTurns(["site", "empty", "plain"], async (name) => {
  const profile = await newProfile();
  const loaded = await load(profile, urls[name]);
  bytes[name] = loaded.bytes;
  await profile.close();
  return loaded.milliseconds;
});

const profiles = {};
const storedBytes = {};
for (const pupils of [30, 300]) {
  profiles[pupils] = await newProfile();
  const { page } = await load(profiles[pupils], urls.site, false);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  storedBytes[pupils] = await page.evaluate(storePupils, pupils);
  await page.close();
}
const repeatLoad = async (name) => {
  const { page, milliseconds } = await load(profiles[name] ?? profiles[30], urls[name] ?? urls.site);
  if (name in profiles) await page.getByText("Simulated Pupil 0").waitFor();
  await sleep(500);
  await page.close();
  return milliseconds;
};
for (const name of ["empty", "plain"]) await repeatLoad(name);
const repeat = await inTurns([30, 300, "empty", "plain"], repeatLoad);

const saving = {};
for (const pupils of [30, 300]) {
  const { page } = await load(profiles[pupils], urls.site);
  saving[pupils] = median(await page.evaluate(answerQuestions, { count: 25, timed: true }));
  await page.close();
}
const keys = { site: await keyTime(profiles[30], urls.site), plain: await keyTime(profiles[30], urls.plain) };

const { page } = await load(profiles[30], urls.site, false);
const memory = [];
for (const count of [1000, 9000]) {
  await page.evaluate(answerQuestions, { count });
  memory.push((await page.evaluate(() => window.probes.memory.buffer.byteLength)) / 2 ** 20);
}
await page.getByText("Correct: 10000", { exact: true }).waitFor();

for (const profile of Object.values(profiles)) await profile.close();
await host.close();
rmSync(scratch, { recursive: true });

const ms = (value) => `${value.toFixed(0)} ms`;
const kib = (value) => `${(value / 1024).toFixed(0)} KiB`;
const verdict = (met) => (met ? "met" : "**missed**");
const ratio = (value, base, limit, of) => [
  `at most ${limit}× ${of}`,
  `${(value / base).toFixed(2)}×, ${verdict(value <= limit * base)}`,
];
const keyGap = keys.site.milliseconds - keys.plain.milliseconds;
const rows = [
  ["Measure", "Tallystick", "Empty page", "Plain page", "Target", "Result"],
  Array(6).fill("---"),
  [
    "Bytes before the first question",
    kib(bytes.site),
    kib(bytes.empty),
    kib(bytes.plain),
    "at most 400 KiB",
    verdict(bytes.site <= 400 * 1024),
  ],
  ["Cold load", ms(cold.site), ms(cold.empty), ms(cold.plain), ...ratio(cold.site, cold.empty, 1.3, "empty")],
  [
    "Repeat load, 30 pupils",
    ms(repeat[30]),
    ms(repeat.empty),
    ms(repeat.plain),
    ...ratio(repeat[30], repeat.empty, 1.2, "empty"),
  ],
  [
    `Repeat load, 300 pupils (${(storedBytes[300] / 2 ** 20).toFixed(0)} MiB stored)`,
    ms(repeat[300]),
    "",
    "",
    ...ratio(repeat[300], repeat[30], 1.2, "30 pupils"),
  ],
  [
    "Saving an answer, 30 and 300 pupils",
    `${ms(saving[30])}, ${ms(saving[300])}`,
    "",
    "",
    ...ratio(saving[300], saving[30], 1.5, "30 pupils"),
  ],
  [
    "Key press to frame, 95th percentile",
    ms(keys.site.milliseconds),
    "",
    ms(keys.plain.milliseconds),
    "within 17 ms of plain",
    `${ms(keyGap)}, ${verdict(keyGap <= 17)}`,
  ],
  ["Frames and timers in 5 idle seconds", keys.site.idle, "", keys.plain.idle, "none", verdict(keys.site.idle === 0)],
  [
    "Wasm memory at 1,000 and 10,000 answers",
    memory.map((size) => `${size.toFixed(1)} MiB`).join(", "),
    "",
    "",
    "flat, at most 32 MiB",
    verdict(memory[0] === memory[1] && memory[1] <= 32),
  ],
];
for (const row of rows) console.log(`| ${row.join(" | ")} |`);
