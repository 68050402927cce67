// A class of 30 on the relay, in Chromium: signing in with a year's work, and a day's requests at a child's real pace.
import { setTimeout } from "node:timers/promises";
import { chromium, expect } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.mjs";
import { firstName, tapPictures, turnOn } from "../browser/relay-support.js";
import { button, open, words } from "../browser/support.js";
import { importNames, pick, simulatedHandIn } from "../browser/teacher-support.js";
import { practise } from "../browser/term-support.js";
import { startRelay } from "../relay/host.js";

const [classSize, realChildren, secondsAnAnswer, rounds] = [30, 3, 4, 5];
const names = Array.from(
  { length: classSize },
  (_, place) => `Child${String.fromCharCode(97 + (place % 26), 97 + (place % 7))} Sim`,
);
const relay = await startRelay();
const browser = await chromium.launch(launchOptions());
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const verdict = (isMet) => (isMet ? "met" : "**missed**");

async function device() {
  const context = await browser.newContext({
    baseURL: relay.url,
    locale: "en-GB",
    viewport: { width: 1366, height: 650 },
  });
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  page.calls = [];
  page.on("requestfinished", async (request) => {
    if (request.method() !== "POST") return;
    const reply = await (await request.response()).body().catch(() => "");
    page.calls.push({ call: request.postDataJSON().call, up: request.postData().length, down: reply.length });
  });
  return page;
}

async function sitDown(school, name) {
  const child = await device();
  await child.goto(school.link);
  await button(child, firstName(name)).click();
  await tapPictures(child, school.pictures[name].slice(0, 2));
  return child;
}

async function lastPicture(child, school, name) {
  const start = performance.now();
  await tapPictures(child, school.pictures[name].slice(2));
  await child.waitForFunction(() => /Start|Done for today/.test(document.getElementById("mirror").innerHTML));
  return performance.now() - start;
}

async function signInOnSchoolProfile(school) {
  const child = await sitDown(school, names[0]);
  const session = await child.context().newCDPSession(child);
  const megabits = { downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 40, ...megabits });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const milliseconds = await lastPicture(child, school, names[0]);
  await open(child, "progress");
  await words(child, "Answered: 10000").waitFor();
  await child.context().close();
  return milliseconds;
}

async function daysSession(school, name, desk, delays) {
  const child = await sitDown(school, name);
  await lastPicture(child, school, name);
  await button(child, "Start").click();
  const tile = desk.getByRole("group", { name: "Class now" }).getByRole("group").filter({ hasText: name });
  for (let turn = 1; turn <= 300 / secondsAnAnswer; turn++) {
    const pause = setTimeout(1000 * secondsAnAnswer);

    await practise(child, 1);
    if (turn % 25 === 0) {
      const asked = performance.now();
      await button(child, "I need help").click();
      await desk.waitForFunction((element) => element.textContent.includes("needs help"), await tile.elementHandle());
      delays.push(performance.now() - asked);
      await button(child, "I am fine now").click();
    }
    await pause;
  }
  await open(child, "progress");
  await words(child, "Sent to your teacher").waitFor();
  await child.context().close();
  return child.calls;
}

const desk = await device();
await importNames(desk, names, "3B");
const years = names
  .slice(0, 1 + realChildren)
  .map((name, place) => simulatedHandIn(`p${place}`, name, 10_000, () => false, 1));
await pick(desk, "Open hand-ins", years);
await desk.getByText(/was handed in/).waitFor();

const school = await turnOn(desk, relay);
await open(desk, "");

const signIns = [];
for (let round = 0; round < rounds; round++) signIns.push(await signInOnSchoolProfile(school));

await open(desk, "teacher/class-now");
await expect(desk.getByText("not started")).toHaveCount(classSize);
desk.calls = [];
const delays = [];
const children = await Promise.all(
  names.slice(1, 1 + realChildren).map((name) => daysSession(school, name, desk, delays)),
);
await setTimeout(15_000);

const total = (calls, times) => {
  const sum = (field) => Math.round((calls.reduce((bytes, call) => bytes + call[field], 0) * times) / 1024);
  return `${Math.round(calls.length * times)} requests, ${sum("up")} KiB up, ${sum("down")} KiB down`;
};
const scale = classSize / realChildren;
const [looks, reads] = [true, false].map((isLook) => desk.calls.filter(({ call }) => (call === "look") === isLook));
const slowest = Math.max(...delays);
console.log(`| Measure | Result |
| --- | --- |
| From the last picture to \`Start\`, with 10,000 answers, on the school profile | ${Math.round(median(signIns))} ms, the median of ${rounds}. Under 3 s: ${verdict(median(signIns) < 3000)} |
| From \`I need help\` to its tile | ${Math.round(median(delays))} ms, and at most ${Math.round(slowest)} of ${delays.length}. Under 5 s: ${verdict(slowest < 5000)} |
| A class's day: its children, each on a fresh profile at the year's end | ${total(children.flat(), scale)} |
| The desk reading their logs | ${total(reads, scale)} |
| The desk on \`Class now\` meanwhile | ${total(looks, 1)} |`);
await browser.close();
await relay.kill();
