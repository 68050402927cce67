// The real browser's side of what tests/screens/teacher/jobs_test.cpp tries on a fake store.
import { addPupil, answerRightly, button, expect, expectAnswered, expectSound, open, test, words } from "../support.js";
import { drop, importNames, save, simulatedHandIn, tableRows } from "../teacher-support.js";

const answered = async (page) => (await tableRows(page)).map((row) => row.slice(0, 2));

async function practiseAsAna(page) {
  await addPupil(page, "Ana");
  await open(page, "practice");
  await answerRightly(page, 2);
  await expectAnswered(page, 2);
}

/** From the next load on, the database does not open until the page's `letOpen()` is called. */
const holdDatabase = (page) =>
  page.addInitScript(() => {
    const allowed = new Promise((resolve) => {
      window.letOpen = resolve;
    });
    const listen = IDBOpenDBRequest.prototype.addEventListener;
    IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
      listen.call(this, type, (event) => allowed.then(() => listener(event)));
    };
  });

/** Makes this method of IndexedDB throw, for as long as the page's `broken` is set. */
function breakShelves([method, name]) {
  window.broken = true;
  const original = IDBObjectStore.prototype[method];
  IDBObjectStore.prototype[method] = function (...values) {
    if (window.broken) throw new DOMException("It is broken.", name);
    return original.apply(this, values);
  };
}

test("a slow database is waited for, and Practice goes on for the right child meanwhile", async ({ page }) => {
  await practiseAsAna(page);
  await holdDatabase(page);
  await page.reload();
  await expect(page.getByText("storage is slow to open")).toBeVisible();
  await expect(page.getByText(/Guest|Answered/)).toHaveCount(0);
  await expectSound(page, "storage-wait");
  await open(page, "practice");
  await answerRightly(page);
  await open(page, "teacher");
  await expect(page.getByText("storage is slow to open")).toBeVisible();
  await page.evaluate(() => window.letOpen());
  expect(await answered(page)).toEqual([["Ana", "3"]]);
});

test("a read that fails is said to have failed, and is tried again", async ({ page }) => {
  await practiseAsAna(page);
  await page.addInitScript(breakShelves, ["get", "UnknownError"]);
  await page.reload();
  await expect(page.getByText("storage could not be read")).toBeVisible();
  await page.evaluate(() => Object.assign(window, { broken: false }));
  await expect(words(page, "Answered: 2")).toBeVisible();

  await open(page, "teacher");
  expect(await answered(page)).toEqual([["Ana", "2"]]);
  await page.evaluate(() => Object.assign(window, { broken: true }));
  await button(page, "Save backup").click();
  await expect(page.getByText("The backup failed")).toBeVisible();
  await page.evaluate(() => Object.assign(window, { broken: false }));
  expect((await save(page, "Save backup")).buffer.toString()).toContain('"answers"');
});

test("a hand-in that full storage cannot keep is not called handed in", async ({ page }) => {
  await importNames(page, ["Ana"]);
  for (const method of ["put", "add"]) await page.evaluate(breakShelves, [method, "QuotaExceededError"]);
  await drop(page, [simulatedHandIn("x", "Ana", 5)]);
  await expect(page.getByText("x.json was not kept")).toBeVisible();
  await expect(page.getByText("was handed in")).toHaveCount(0);
});

test("where the database is deleted under the page, the child and their new answers are kept", async ({ page }) => {
  await practiseAsAna(page);
  await open(page, "practice");
  await page.evaluate(async () => {
    const request = indexedDB.deleteDatabase((await indexedDB.databases())[0].name);
    await new Promise((resolve) => request.addEventListener("success", resolve));
  });
  await answerRightly(page, 3);
  await expect(page.getByText("storage was cleared while the page was open")).toBeVisible();
  await open(page, "teacher");
  await page.reload();
  expect(await answered(page)).toEqual([["Ana", "3"]]);
});

test("a file dropped on Home is opened, and one that a reload cut off is named", async ({ page }) => {
  await addPupil(page, "Ana");
  await open(page, "");
  await drop(page, [simulatedHandIn("x", "Ana", 5), simulatedHandIn("y", "Zed", 5)]);
  await expect(words(page, "The work of 1 pupil was handed in.")).toBeVisible();
  await expect(words(page, "Who is Zed?")).toBeVisible();
  await page.reload();
  await expect(page.getByText(/unfinished.*open them again: y\.json$/)).toBeVisible();
  expect(await answered(page)).toEqual([["Ana", "5"]]);
});

test("Back, Forward and reload work on the desk's pages", async ({ page }) => {
  await importNames(page, ["Ana"]);
  await button(page, "Ana").click();
  await expect(button(page, "Save the pupil's file")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Ana" })).toBeVisible();
  await page.goBack();
  await expect(button(page, "Export CSV")).toBeVisible();
  await page.goForward();
  await expect(page.getByRole("heading", { name: "Ana" })).toBeVisible();
});
