// Usage: node measure.js BASE_SITE. Times the site beside an earlier build and a plain drill on the school profile, and
// prints the table of docs/measurements.md.
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../scripts/lib/chromium.mjs";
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
  cpSync(process.argv[2], join(folder, "base"), { recursive: true });
  cpSync(join(import.meta.dirname, "plain"), join(folder, "plain"), { recursive: true });
  return folder;
}

const host = await serve(gatherPages());
const urls = {
  site: `${host.url}site/#practice`,
  base: `${host.url}base/#practice`,
  home: `${host.url}site/`,
  plain: `${host.url}plain/`,
};

async function newProfile() {
  const options = { ...launchOptions(), viewport: { width: 1366, height: 650 } };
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
  const counts = () => page.evaluate(() => [window.probes.frames, window.probes.timers]);
  const keyTimes = await page.evaluate(() => window.probes.keyTimes);
  const before = await counts();
  await sleep(5000);
  const [frames, timers] = (await counts()).map((count, index) => count - before[index]);
  await page.close();
  return { keyTimes, frames, timers };
}

const bytes = [];
for (const language of ["en", "es", "fr"]) bytes.push(await bytesBefore(`${urls.site}?lang=${language}`));
const cold = await inTurns(["site", "base", "home", "plain"], async (name) => {
  const profile = await newProfile();
  const loaded = await load(profile, urls[name], { answers: name !== "home" });
  await profile.close();
  return loaded;
});

const profiles = {};
const storedBytes = {};
for (const [name, pupils] of [
  [30, 30],
  [300, 300],
  ["base", 30],
]) {
  profiles[name] = await newProfile();
  const { page } = await load(profiles[name], urls[name] ?? urls.site, { throttled: false });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  storedBytes[name] = await page.evaluate(storePupils, pupils);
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
const repeat = await inTurns([30, "base", 300, "home", "plain"], repeatLoad);

const saving = {};
for (const pupils of [30, 300]) {
  const { page } = await load(profiles[pupils], urls.site);
  await page.evaluate(() => window.probes.drawn);
  saving[pupils] = median(await page.evaluate(answerQuestions, { count: 25, timed: true }));
  await page.close();
}
const typed = { site: [], base: [], plain: [] };
for (let round = 0; round < 3; round++) {
  for (const name in typed) typed[name].push(await keyTime(profiles[name] ?? profiles[30], urls[name]));
}
const keyTimes = (share) =>
  Object.values(typed).map((runs) =>
    percentile(
      runs.flatMap((run) => run.keyTimes),
      share,
    ),
  );
const idle = (kind) => Object.values(typed).map((runs) => Math.max(...runs.map((run) => run[kind])));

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
/** The target is a multiple of the base's time. */
const times = (measure, [site, base, plain], limit) => [
  measure,
  ...[site, base, plain].map((value) => (value ? ms(value) : "")),
  limit ? `${limit}× the base` : "",
  base ? `${(site / base).toFixed(2)}×${limit ? `, ${verdict(site <= limit * base)}` : ""}` : "",
];
const first = (key) => [cold.site[key], cold.base[key], cold.plain[key]];
const again = (key) => [repeat[30][key], repeat.base[key], repeat.plain[key]];
const stored = `${(storedBytes[300] / 2 ** 20).toFixed(0)} MiB`;
const rows = [
  ["Measure", "Tallystick", "Base", "Plain drill", "Target", "Result"],
  Array(6).fill("---"),
  times("The first question shows, first visit", first("milliseconds"), 1.25),
  times("The same, repeat visit", again("milliseconds"), 1.1),
  times(`The same, with 300 pupils (${stored})`, [repeat[300].milliseconds]),
  times("Home shows, first visit", [cold.home.milliseconds]),
  times("The same, repeat visit", [repeat.home.milliseconds]),
  times("An answer typed at once is judged, first visit", first("judged")),
  times("The same, repeat visit", again("judged")),
  times("ImGui's first frame, first visit", first("drawn"), 1),
  times("The same, repeat visit", again("drawn"), 1),
  times("Key press to frame, median", keyTimes(0.5), 1),
  times("The same, 95th percentile", keyTimes(0.95), 1),
  [
    "Saving an answer, 30 and 300 pupils",
    `${ms(saving[30])}, ${ms(saving[300])}`,
    "",
    "",
    "1.5× apart",
    verdict(saving[300] <= 1.5 * saving[30]),
  ],
  [
    "Bytes before the first question: English, Spanish, French",
    bytes.map(kib).join(", "),
    "",
    "",
    "450 KiB in English",
    verdict(bytes[0] <= 450 * 1024),
  ],
  ["Frames in 5 idle seconds", ...idle("frames"), "none", verdict(idle("frames")[0] === 0)],
  ["Timers in 5 idle seconds", ...idle("timers"), "", ""],
  [
    "Wasm memory at 1,000 and 10,000 answers",
    memory.map((size) => `${size.toFixed(1)} MiB`).join(", "),
    "",
    "",
    "flat",
    verdict(memory[0] === memory[1]),
  ],
];
for (const row of rows) console.log(`| ${row.join(" | ")} |`);
