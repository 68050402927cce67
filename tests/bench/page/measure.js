// Times the site beside a plain drill on the school profile, and prints the table of docs/performance.md.
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "../../../scripts/lib/chromium.mjs";
import { serve } from "../../../scripts/lib/server.mjs";
import { answerQuestions, installProbes, storePupils } from "./probes.js";

const rounds = Number(process.env.ROUNDS ?? 11);
const scratch = mkdtempSync(join(tmpdir(), "tallystick-bench-"));
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
const median = (values) => percentile(values, 0.5);

function gatherPages() {
  const folder = join(scratch, "pages");
  mkdirSync(folder);
  cpSync("build/site", join(folder, "site"), { recursive: true });
  cpSync(join(import.meta.dirname, "plain"), join(folder, "plain"), { recursive: true });
  return folder;
}

const host = await serve(gatherPages());
const urls = { site: `${host.url}site/#practice`, home: `${host.url}site/`, plain: `${host.url}plain/` };

async function newProfile() {
  const options = { executablePath: findChromium(), viewport: { width: 1366, height: 650 } };
  const profile = await chromium.launchPersistentContext(mkdtempSync(join(scratch, "profile-")), options);
  await profile.addInitScript(installProbes);
  // The browser's own start must not be timed.
  await sleep(1500);
  return profile;
}

/** With `answers`, a wrong answer is typed as soon as the question shows. */
async function load(profile, url, { throttled = true, answers = false } = {}) {
  const page = await profile.newPage();
  const session = await profile.newCDPSession(page);
  await session.send("Network.enable");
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
  // Not through Playwright, whose own script would add the same time to both pages, and flatter the ratio.
  const timeOf = async (moment) =>
    (await session.send("Runtime.evaluate", { expression: `probes.${moment}`, awaitPromise: true })).result.value;
  const milliseconds = await timeOf("ready");
  if (!answers) return { page, milliseconds };
  await page.keyboard.type("0\n");
  const judged = await timeOf("judged");
  const drawn = url === urls.plain ? 0 : await timeOf("drawn");
  return { page, milliseconds, judged, drawn };
}

/** What had been asked for when the first question showed, on a first visit. */
async function bytesBefore(url) {
  const profile = await newProfile();
  const { page, milliseconds } = await load(profile, url);
  await sleep(1500);
  const bytes = await page.evaluate(
    (shown) =>
      performance
        .getEntries()
        .filter(({ startTime, transferSize }) => transferSize && startTime < shown)
        .reduce((sum, { transferSize }) => sum + transferSize, 0),
    milliseconds,
  );
  await profile.close();
  return bytes;
}

/** The pages take turns, so that a busy moment falls on them all alike. */
async function inTurns(names, measure) {
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const name of names) samples[name].push(await measure(name));
  }
  const medians = (list) =>
    ["milliseconds", "judged", "drawn"].map((key) => [key, median(list.map((one) => one[key]))]);
  return Object.fromEntries(names.map((name) => [name, Object.fromEntries(medians(samples[name]))]));
}

async function keyTime(profile, url) {
  const { page } = await load(profile, url);
  await sleep(3000);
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
  return { milliseconds: percentile(keyTimes, 0.95), usual: median(keyTimes), idle };
}

const bytes = [];
for (const language of ["en", "es", "fr"]) bytes.push(await bytesBefore(`${urls.site}?lang=${language}`));
const cold = await inTurns(["site", "home", "plain"], async (name) => {
  const profile = await newProfile();
  const loaded = await load(profile, urls[name], { answers: name !== "home" });
  await profile.close();
  return loaded;
});

const profiles = {};
const storedBytes = {};
for (const pupils of [30, 300]) {
  profiles[pupils] = await newProfile();
  const { page } = await load(profiles[pupils], urls.site, { throttled: false });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  storedBytes[pupils] = await page.evaluate(storePupils, pupils);
  await page.close();
}
const repeatLoad = async (name) => {
  const loaded = await load(profiles[name] ?? profiles[30], urls[name] ?? urls.site, { answers: name !== "home" });
  if (name in profiles) await loaded.page.getByText("Simulated Pupil 0").waitFor();
  await sleep(1000);
  await loaded.page.close();
  return loaded;
};
await repeatLoad("plain");
const repeat = await inTurns([30, 300, "home", "plain"], repeatLoad);

const saving = {};
for (const pupils of [30, 300]) {
  const { page } = await load(profiles[pupils], urls.site);
  await page.evaluate(() => window.probes.drawn);
  saving[pupils] = median(await page.evaluate(answerQuestions, { count: 25, timed: true }));
  await page.close();
}
const keys = { site: await keyTime(profiles[30], urls.site), plain: await keyTime(profiles[30], urls.plain) };

const { page } = await load(profiles[30], urls.site, { throttled: false });
await page.evaluate(() => window.probes.drawn);
const memory = [];
for (const count of [1000, 9000]) {
  await page.evaluate(answerQuestions, { count });
  memory.push(await page.evaluate(() => window.probes.mebibytes()));
}
await page.getByText("Correct: 10000", { exact: true }).waitFor();

for (const profile of Object.values(profiles)) await profile.close();
await host.close();
rmSync(scratch, { recursive: true });

const ms = (value) => `${value.toFixed(0)} ms`;
const kib = (value) => `${(value / 1024).toFixed(0)} KiB`;
const verdict = (met) => (met ? "met" : "**missed**");
const ratio = (measure, value, base, limit) => [
  measure,
  ms(value),
  ms(base),
  limit ? `${limit}×` : "",
  `${(value / base).toFixed(2)}×${limit ? `, ${verdict(value <= limit * base)}` : ""}`,
];
const keyGap = keys.site.milliseconds - keys.plain.milliseconds;
const stored = `${(storedBytes[300] / 2 ** 20).toFixed(0)} MiB`;
const rows = [
  ["Measure", "Tallystick", "Plain drill", "Target", "Result"],
  Array(5).fill("---"),
  ratio("Home can be read and followed, first visit", cold.home.milliseconds, cold.plain.milliseconds, 1.2),
  ratio("The same, repeat visit", repeat.home.milliseconds, repeat.plain.milliseconds, 1.2),
  ratio("The first question shows, first visit", cold.site.milliseconds, cold.plain.milliseconds, 2),
  ratio("The same, repeat visit", repeat[30].milliseconds, repeat.plain.milliseconds, 2.5),
  ratio(`The same, with 300 pupils (${stored})`, repeat[300].milliseconds, repeat.plain.milliseconds, 2.5),
  ratio("An answer typed at once is judged, first visit", cold.site.judged, cold.plain.judged),
  ratio("The same, repeat visit", repeat[30].judged, repeat.plain.judged),
  ["The canvas takes over, first and repeat visit", `${ms(cold.site.drawn)}, ${ms(repeat[30].drawn)}`, "", "", ""],
  ["Key press to frame, median", ms(keys.site.usual), ms(keys.plain.usual), "", ""],
  [
    "The same, 95th percentile",
    ms(keys.site.milliseconds),
    ms(keys.plain.milliseconds),
    "within 17 ms",
    `${ms(keyGap)}, ${verdict(keyGap <= 17)}`,
  ],
  [
    "Saving an answer, 30 and 300 pupils",
    `${ms(saving[30])}, ${ms(saving[300])}`,
    "",
    "1.5× apart",
    verdict(saving[300] <= 1.5 * saving[30]),
  ],
  [
    "Bytes before the first question: English, Spanish, French",
    bytes.map(kib).join(", "),
    "",
    "300 KiB",
    verdict(Math.max(...bytes) <= 300 * 1024),
  ],
  ["Frames and timers in 5 idle seconds", keys.site.idle, keys.plain.idle, "none", verdict(keys.site.idle === 0)],
  [
    "Wasm memory at 1,000 and 10,000 answers",
    memory.map((size) => `${size.toFixed(1)} MiB`).join(", "),
    "",
    "flat",
    verdict(memory[0] === memory[1]),
  ],
];
for (const row of rows) console.log(`| ${row.join(" | ")} |`);
