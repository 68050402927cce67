// Takes the pictures for the docs. The pupils in them are simulated.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.mjs";
import { serve } from "../scripts/lib/server.mjs";
import { relayAt } from "../web/sync/client.js";
import { turnOn } from "./browser/relay-support.js";
import { friday, handIns, names } from "./browser/simulated-class.js";
import { afterATerm, today } from "./browser/simulated-gardener.js";
import { answerRightly, box, button, frames, open, radio, respond, words } from "./browser/support.js";
import { drop, importNames, simulatedHandIn } from "./browser/teacher-support.js";
import { practise } from "./browser/term-support.js";
import { startRelay } from "./relay/host.js";

const root = join(import.meta.dirname, "..");
const host = await serve(join(root, "build/site"));
const browser = await chromium.launch(launchOptions());
const newPage = (baseURL = host.url) =>
  browser.newPage({
    baseURL,
    viewport: { width: 1366, height: 650 },
    reducedMotion: "reduce",
    locale: "en-GB",
    timezoneId: "UTC",
  });
let page = await newPage();

async function shoot(name) {
  await page.mouse.move(0, 0);
  await page.waitForLoadState("networkidle");
  await frames(page);
  await page.screenshot({ path: join(root, `docs/screenshots/${name}.png`) });
}

await afterATerm(page);
for (const screen of ["", "garden"]) {
  await open(page, screen);
  await page.getByText(/^Shop: /).waitFor();
  await shoot(screen || "home");
}
await open(page, "teacher");
await button(page, "Maya").first().click();
await box(page, "Goal: new facts a week").fill("15");
await page.getByText("The dashed line").waitFor();
await page.setViewportSize({ width: 1366, height: 900 });
await page.evaluate(() => scrollTo(0, 0));
await shoot("growth");
await page.evaluate(() => {
  window.print = () => {};
});
await button(page, "Print report").click();
await page.locator(".home").waitFor({ state: "attached" });
execFileSync("pdftoppm", ["-r", "80", "-png", "-singlefile", "-", join(root, "docs/screenshots/report")], {
  input: await page.pdf({ format: "A4" }),
});
await page.setViewportSize({ width: 1366, height: 650 });
await drop(page, [simulatedHandIn("leo", "Leo", 400, () => false, Math.floor((Date.now() - today) / 86_400_000) + 1)]);
await page.getByRole("button", { name: /new pupil/ }).click();
await button(page, "Close message").click();
await open(page, "family");
await button(page, "Practise as Leo").waitFor();
await shoot("family");
await open(page, "trainer?path=1&skills=0");
await radio(page, "Space").click();
await button(page, "Start").click();
while ((await page.getByText(/^One more stop/).count()) === 0) await practise(page, 1);
await shoot("journey");
await practise(page, 150);
await open(page, "target?seed=4");
await button(page, "Start").click();
await page.waitForTimeout(600);
await page.getByRole("group", { name: "Your cards" }).getByRole("button").first().click();
await shoot("target");
await page.close();
page = await newPage();

await open(page, "sticks?start=21&seed=3");
await page.keyboard.type("6\n3");
await shoot("sticks");

await importNames(page, ["Ana Muñoz", "Ben O'Neil", "Chloé Martin"]);
await drop(page, [
  simulatedHandIn("ana", "Ana Muñoz", 600, (left, right) => left > 6 && right > 6),
  simulatedHandIn("ben", "Ben O'Neil", 300),
]);
await button(page, "Close message").click();

await button(page, "Class link").click();
await radio(page, "Grade 3").click();
await shoot("class-link");

await open(page, "pupils");
await button(page, "Ana Muñoz").click();

await open(page, "practice?op=3&seed=11");
await answerRightly(page, 3);
await respond(page, 100);
await answerRightly(page, 9);
await shoot("practice");

await page.close();
page = await newPage();
await page.clock.setFixedTime(friday);
await importNames(page, names.slice(0, 26), "Room 12");
await drop(page, handIns().slice(0, 25));
await words(page, "The work of 25 pupils was handed in.").waitFor();
await button(page, "Close message").click();
await words(page, "Practised: 25 of 26").waitFor();
await shoot("teacher");
await button(page, "Friday's page").click();
await page.getByText(/Practised: 25 of 26/).waitFor();
await shoot("friday");

const relay = await startRelay();
await page.close();
page = await newPage(relay.url);
await importNames(page, names.slice(0, 25), "Room 12");
const school = await turnOn(page, relay);
// In place of 25 browsers, each simulated child's pulse is sent as their device would send it.
const call = relayAt(relay.url);
const dayNumber = Math.floor(Date.now() / 86_400_000);
for (const [place, name] of names.slice(0, 25).entries()) {
  await open(page, "teacher/class-link");
  await button(page, name).click();
  const card = new URLSearchParams((await box(page, "Personal link").inputValue()).split("?")[1]).get("k");
  const [ticket, [id, ...key]] = [school.link.split("r=")[1], card.split(".")];
  await call("exchange", [
    ticket,
    id,
    key.join("."),
    "",
    "",
    `${dayNumber} ${"1151211541151013115511211"[place]} ${place === 13 ? 0 : 150}`,
  ]);
}
await open(page, "teacher/class-now");
await words(page, "needs help").waitFor();
await frames(page);
await page.screenshot({ path: join(root, "docs/screenshots/class-now.png") });
await relay.kill();

await browser.close();
await host.close();
