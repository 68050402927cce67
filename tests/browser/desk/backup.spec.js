import { readFileSync } from "node:fs";
import { backupPath, expectedParts, partsOf } from "../../fixtures/backup-parts.js";
import { addPupil, answerRightly, button, expect, open, test, words } from "../support.js";
import { drop, fileOf, importNames, pick, save, simulatedHandIn, tableRows } from "../teacher-support.js";

const answered = async (page) => (await tableRows(page)).map((row) => row.slice(0, 2));

async function practise(page, name, count) {
  await addPupil(page, name);
  await open(page, "practice");
  await answerRightly(page, count);
  await open(page, "teacher");
}

async function restore(page, file, added) {
  await pick(page, "Restore backup", file);
  const news = added ? `: ${added}.` : ". Its work is here, and nobody was added.";
  await expect(words(page, `Restored ${file.name}${news}`)).toBeVisible();
}

test("a restore merges, twice changes nothing, and brings a removed pupil back", async ({ page, browser }) => {
  await practise(page, "Ana", 3);
  const backup = await save(page, "Save backup");
  const other = await browser.newPage();
  await practise(other, "Ben", 2);
  await restore(other, backup, "1 new pupil");
  await restore(other, backup);
  await other.reload();
  expect(await answered(other)).toEqual([
    ["Ana", "3"],
    ["Ben", "2"],
  ]);
  await other.close();

  await open(page, "practice");
  await answerRightly(page);
  await open(page, "pupils");
  await button(page, "Remove").click();
  await open(page, "teacher");
  await restore(page, backup);
  await expect(words(page, "Brought back after being removed: Ana")).toBeVisible();
  expect(await answered(page)).toEqual([["Ana", "4"]]);
});

test("the backup that the native program restores and saves is restored and saved alike", async ({ page }) => {
  const backup = readFileSync(backupPath);
  await open(page, "teacher");
  await restore(page, fileOf("native.json", backup), "1 new pupil");
  expect(partsOf((await save(page, "Save backup")).buffer)).toEqual(expectedParts);
});

test("a bad backup is refused with the cause, and changes nothing", async ({ page }) => {
  const good = readFileSync(backupPath, "utf8");
  await importNames(page, ["Dev"]);
  for (const [content, cause] of [
    [good.slice(0, -40), "is cut short"],
    ["", "is empty"],
    ['{"name": "left-pad"}', "is not a file that Tallystick saved"],
    ["%PDF-1.7", "is not a file that Tallystick saved"],
    [good.replaceAll('"version":1', '"version":3'), "is from a newer version"],
    [good.replace("82-59", "59-82"), "is damaged"],
    [good.replace("Annie", "a".repeat(101)), "has a name that is longer than 100"],
  ]) {
    await pick(page, "Restore backup", fileOf("saved.json", content));
    await expect(page.getByText(`saved.json ${cause}`)).toBeVisible();
  }
  await page.reload();
  expect(await answered(page)).toEqual([["Dev", "0"]]);
  await restore(page, fileOf("saved.json", good), "1 new pupil");
  expect(await answered(page)).toEqual([
    ["Ana Muñoz", "5"],
    ["Dev", "0"],
  ]);
});

test("a backup of many slices is checked to its end before any of it is stored", async ({ page, browser }) => {
  await open(page, "teacher");
  const names = ["Ana", "Ben", "Chloé", "Dev", "Eve", "Femi"];
  await drop(
    page,
    names.map((name, index) => simulatedHandIn(`p${index}`, name, 10_000)),
  );
  await button(page, "Add all 6 as new pupils").click();
  const backup = await save(page, "Save backup");
  expect(backup.buffer.length).toBeGreaterThan(1 << 20);

  const other = await browser.newPage();
  await open(other, "teacher");
  await pick(other, "Restore backup", fileOf("cut.json", backup.buffer.subarray(0, -9)));
  await expect(other.getByText("cut.json is cut short")).toBeVisible();
  await expect(words(other, "Three steps for the whole term")).toBeVisible();
  await other.evaluate(() => {
    const look = () => {
      window.sawProgress ||= document.querySelector("[role=progressbar][aria-label='Reading the files']") !== null;
    };
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });
  await restore(other, backup, "6 new pupils");
  expect(await other.evaluate(() => window.sawProgress)).toBe(true);
  expect(await answered(other)).toEqual(names.map((name) => [name, "10000"]));
  await other.close();
});

const storageFaults = {
  full: () => {
    const refuse = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    IDBObjectStore.prototype.put = refuse;
    IDBObjectStore.prototype.add = refuse;
    Storage.prototype.setItem = refuse;
  },
  blocked: () => {
    const refuse = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: refuse });
  },
};

for (const [fault, breakStorage] of Object.entries(storageFaults)) {
  test(`a backup has the work that ${fault} storage could not keep`, async ({ page, browser }) => {
    await page.addInitScript(breakStorage);
    await practise(page, "Ana", 3);
    await expect(page.getByText(/Work is not being saved/)).toBeVisible();
    const backup = await save(page, "Save backup");
    const other = await browser.newPage();
    await open(other, "teacher");
    await restore(other, backup, "1 new pupil");
    expect(await answered(other)).toEqual([["Ana", "3"]]);
    await other.close();
  });
}
