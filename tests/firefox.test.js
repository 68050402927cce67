// The main flows in the system's Firefox, which Puppeteer can drive and Playwright cannot.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "../scripts/lib/server.mjs";
import seeded from "./fixtures/seeded-questions.js";

const chromebook = { width: 1366, height: 650 };
let host;
let browser;
let page;
const errors = [];

before(async () => {
  host = await serve(join(import.meta.dirname, "../build/site"), { path: "/school/" });
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    timeout: 120_000,
    // Not page.setViewport, which fails in Debian's Firefox 140 for want of a command that turns the screen.
    defaultViewport: chromebook,
    // Firefox would refuse WebGL where it is drawn in software. No name resolves to another computer.
    extraPrefsFirefox: {
      "intl.accept_languages": "en-GB",
      "webgl.force-enabled": true,
      "network.dns.forceResolve": "127.0.0.1",
    },
  });
  page = await browser.newPage();
  assert.deepEqual(await page.evaluate(() => ({ width: innerWidth, height: innerHeight })), chromebook);
  page.on("pageerror", (error) => errors.push(error.message));
});

after(async () => {
  await browser.close();
  await host.close();
  assert.deepEqual(errors, []);
});

/** Waits for the element whose whole name matches. */
const find = (name, selector = "*") =>
  page.waitForFunction(
    (pattern, kind) =>
      [...document.querySelectorAll(`#mirror ${kind}`)].find(
        (element) =>
          !element.matches(".group") && new RegExp(`^(${pattern})$`).test(element.ariaLabel ?? element.textContent),
      ),
    { polling: 50 },
    name instanceof RegExp ? name.source : name.replace(/[?.+]/g, "\\$&"),
    selector,
  );
const textOf = async (name) => (await find(name)).evaluate((element) => element.textContent);
const press = async (name) => (await find(name, ":is(.control, .box)")).click();
const open = (link) => page.evaluate((fragment) => location.assign(`#${fragment}`), link);

test("a new pupil practises by keyboard and keypad, and the work is there after a reload", async () => {
  await page.goto(`${host.url}#pupils`);
  await press("Pupil's name");
  await page.keyboard.type("Ana\n");
  await find("Welcome, Ana!");
  await open(seeded.link);
  for (const [index, text] of seeded.questions.slice(0, -1).entries()) {
    await find(text);
    await page.keyboard.type(`${seeded.answers[index]}\n`);
  }
  for (const key of [...String(seeded.answers.at(-1)), "Check"]) await press(key);
  await find("Correct: 8");
  await page.reload();
  await find("Correct: 0");
  await open("progress");
  await find("Answered: 8");
});

test("the problem is drawn on the canvas", async () => {
  await open("practice?problems=88x8");
  const picture = await find("88 × 8");
  await page.waitForSelector("#stand-in[hidden]");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const png = await page.screenshot({ clip: await picture.boundingBox() });
  const darkShare = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return data.filter((value, index) => index % 4 === 1 && value < 60).length / (data.length / 4);
    },
    [...png],
  );
  assert.ok(darkShare > 0.02 && darkShare < 0.2, `${darkShare} of the picture is ink`);
});

test("both games are played to their end", async () => {
  await open("high-total");
  await press("Roll");
  await find(/(Ana|Player 2) won|Tie/);
  await open("sticks?start=2");
  await press("Stick");
  await press("Take");
  await find("You won");
});

test("an assignment in the Trainer reaches its goal", async () => {
  await open("trainer?op=1&goal=2&id=firefox");
  await press("Start");
  for (let finished = 0; finished < 2; ) {
    const item = await textOf(/How much is .*|Type \d+/);
    const numbers = item.match(/\d+/g).map(Number);
    await page.keyboard.type(`${numbers[0] + (numbers[1] ?? 0)}\n`);
    if (numbers.length === 2) finished++;
  }
  await find("Hand in");
});

test("a teacher imports a class list, and the site then opens offline", async () => {
  await open("teacher");
  await press("Add pupils");
  await press("Class list");
  await page.keyboard.type("Ben O'Neil\nChloe Martin");
  await press("Import");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await host.close();
  host.close = async () => {};
  await page.reload();
  await find("Save backup");
  await open("pupils");
  await find("Ben O'Neil", "button");
});
