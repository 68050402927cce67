// storage-v1.json is what the first release left in Chromium: a class with a PIN, a removed pupil, claimed work, and an
// assignment whose answers are in a document, in the journal, and in localStorage alone.
import { readFileSync } from "node:fs";
import { answerRightly, button, expect, expectAnswered, open, test, words } from "../support.js";
import { fixture, tableRows } from "../teacher-support.js";

const released = JSON.parse(readFileSync(fixture("storage-v1.json"), "utf8"));

/** Writes as the first release does, from a page of the site that runs no program. */
const writeAsReleased = (page, stored) =>
  page.evaluate(async ({ database: name, version, shelves, localStorage: local }) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const shelf of Object.keys(shelves)) request.result.createObjectStore(shelf);
    };
    await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
    const transaction = request.result.transaction(Object.keys(shelves), "readwrite");
    for (const [shelf, entries] of Object.entries(shelves)) {
      for (const [key, text] of Object.entries(entries)) transaction.objectStore(shelf).put(text, key);
    }
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
  }, stored);

test.beforeEach(async ({ page }) => {
  await page.goto("licences.txt");
  await writeAsReleased(page, released);
});

test("what the first release stored opens whole, and can be added to", async ({ page }) => {
  await open(page, "practice?problems=6x7,7x8&goal=6&id=week1");
  await expect(words(page, "This work is for Ana Muñoz.")).toBeVisible();
  await expect(words(page, "4 of 6 done")).toBeVisible();
  await button(page, "Start").click();
  await answerRightly(page, 2);
  await expect(words(page, "Right first time: 5 of 6")).toBeVisible();

  await open(page, "teacher");
  await page.reload();
  await page.getByLabel("PIN").fill("4071");
  await page.keyboard.press("Enter");
  expect((await tableRows(page)).map((row) => row.slice(0, 2))).toEqual([
    ["Ana Muñoz", "7"],
    ["Ben O'Neil", "2"],
  ]);
  await expect(button(page, "Close message")).toHaveCount(0);
});

test("a tab that still runs the first release goes on adding to its batch", async ({ page, context }) => {
  const upgraded = await context.newPage();
  await expectAnswered(upgraded, 5);

  const [key, text] = Object.entries(released.localStorage).find(([name]) => name.includes("journal/"));
  const grown = JSON.parse(text);
  grown.batches[0].answers.push(["6x7", 42, 1, 900, 2]);
  await writeAsReleased(page, {
    ...released,
    shelves: { journal: { [key.split("journal/")[1]]: JSON.stringify(grown) } },
    localStorage: { [key]: JSON.stringify(grown) },
  });
  await expect(words(upgraded, "Answered: 6")).toBeVisible();
  await upgraded.reload();
  await expect(words(upgraded, "Answered: 6")).toBeVisible();
});
