import { addPupil, answerRightly, button, expect, expectAnswered, expectSound, open, test, words } from "../support.js";

const notSaved = (page) => page.getByText("Work is not being saved");

/** Runs `work(objectStore, value)` on one shelf of the site's database, and gives its request's result. */
function onShelf(page, shelf, work, value) {
  const run = async (shelfName, use, argument) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open((await indexedDB.databases())[0].name));
    return result(use(database.transaction(shelfName, "readwrite").objectStore(shelfName), argument));
  };
  return page.evaluate(`(${run})(${JSON.stringify(shelf)}, ${work}, ${JSON.stringify(value)})`);
}

/** Gives Ben one answer and Ana two, and then puts `text` in the place of Ana's document. */
async function spoilAnasRecord(page, text) {
  const keys = () => onShelf(page, "documents", (shelf) => shelf.getAllKeys());
  await addPupil(page, "Ben");
  await open(page, "practice");
  await answerRightly(page);
  await expectAnswered(page, 1);
  const before = await keys();
  await addPupil(page, "Ana");
  await open(page, "practice");
  await answerRightly(page, 2);
  await expectAnswered(page, 2);
  const key = (await keys()).find((name) => name.startsWith("pupil-") && !before.includes(name));
  await onShelf(page, "documents", (shelf, [name, value]) => shelf.put(value, name), [key, text]);
  await page.reload();
  return key;
}

test("the tab is closed right after the feedback, and the answer is there", async ({ context }) => {
  for (const stalled of [false, true]) {
    const tab = await context.newPage();
    await open(tab, "practice?problems=6x7");
    // The tab closes before the database hears of the answer.
    if (stalled) {
      await tab.evaluate(() => {
        IDBDatabase.prototype.transaction = () => ({ addEventListener() {}, objectStore: () => ({ put() {} }) });
      });
    }
    await tab.keyboard.type("42\n");
    await expect(words(tab, "Very good!")).toBeVisible();
    await tab.close();
  }
  const page = await context.newPage();
  await expectAnswered(page, 2);
  await page.reload();
  await expectAnswered(page, 2);
});

test("two tabs practise at once, and both count", async ({ page, context }) => {
  await addPupil(page, "Ana");
  const other = await context.newPage();
  await Promise.all([page, other].map((tab) => open(tab, "practice?problems=6x7")));
  await Promise.all([page, other].map((tab) => tab.keyboard.type("42\n".repeat(15))));
  await open(page, "progress");
  await other.keyboard.type("42\n");
  await expect(words(page, "Answered: 31")).toBeVisible();
  await expectAnswered(other, 31);
});

test("a second tab learns of new pupils, keeps its own, and undoes no removal", async ({ page, context }) => {
  await addPupil(page, "Ana");
  const other = await context.newPage();
  await addPupil(other, "Ben");
  await expect(button(page, "Ben")).toBeVisible();
  await page.reload();
  await expect(button(page, "Ana")).toHaveAttribute("aria-current", "true");
  await button(page, "Remove").click();
  await addPupil(other, "Chloé");
  await page.reload();
  await expect(button(page, "Chloé")).toBeVisible();
  await expect(button(page, "Ana")).toHaveCount(0);
});

test("it asks the browser to keep its storage", async ({ page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => {
      window.askedToPersist = true;
    };
  });
  await addPupil(page, "Ana");
  await page.waitForFunction(() => window.askedToPersist);
});

test.describe("in Firefox, which would ask the child", () => {
  test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0" });

  test("it does not ask to keep its storage", async ({ page }) => {
    await page.addInitScript(() => {
      StorageManager.prototype.persist = async () => {
        sessionStorage.askedToPersist = true;
      };
    });
    await open(page, "practice");
    await answerRightly(page);
    await expectAnswered(page, 1);
    expect(await page.evaluate(() => sessionStorage.askedToPersist)).toBeUndefined();
  });
});

test("with storage blocked, play goes on under a notice", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  await addPupil(page, "Ana");
  await open(page, "practice");
  await expect(notSaved(page)).toBeVisible();
  await answerRightly(page, 2);
  await expectSound(page, "not-saved");
  await expectAnswered(page, 2);
});

test("with storage full, the notice shows until there is room, and then nothing is missing", async ({ page }) => {
  await open(page, "practice");
  await answerRightly(page);
  await page.evaluate(() => {
    window.full = true;
    for (const [type, name] of [
      [IDBObjectStore, "put"],
      [IDBObjectStore, "add"],
      [Storage, "setItem"],
    ]) {
      const original = type.prototype[name];
      type.prototype[name] = function (...values) {
        if (window.full) throw new DOMException("The quota is used up.", "QuotaExceededError");
        return original.apply(this, values);
      };
    }
  });
  await answerRightly(page, 2);
  await expect(notSaved(page)).toBeVisible();
  await expectAnswered(page, 3);
  await page.evaluate(() => {
    window.full = false;
  });
  await open(page, "practice");
  await answerRightly(page);
  await expect(notSaved(page)).toHaveCount(0);
  await page.reload();
  await expectAnswered(page, 4);
});

test("a damaged record is set aside and named, and the others open", async ({ page }) => {
  const damaged = '{"format":"tallystick","version":1,"batches":[{"id":';
  await spoilAnasRecord(page, damaged);
  await expect(page.getByText("The record of Ana was damaged")).toBeVisible();
  // The notice comes with the read. The write that moves the text follows it.
  await expect.poll(() => onShelf(page, "damaged", (shelf) => shelf.getAll())).toEqual([damaged]);
  await open(page, "practice");
  await answerRightly(page);
  await expectAnswered(page, 1);
  await open(page, "pupils");
  await button(page, "Ben").click();
  await expectAnswered(page, 1);
});

test("a warning about a record follows the language", async ({ page }) => {
  await spoilAnasRecord(page, "{");
  await expect(page.getByText("The record of Ana was damaged")).toBeVisible();
  await open(page);
  await button(page, "Language and colours").click();
  await page.getByRole("radio", { name: "Español" }).click();
  await expect(page.getByText(/de Ana .*dañ/)).toBeVisible();
  await expect(page.getByText("The record of Ana was damaged")).toHaveCount(0);
});

test("a record from a newer version is left untouched, with a message", async ({ page }) => {
  const newer = '{"format":"tallystick","version":3,"batches":{}}';
  const key = await spoilAnasRecord(page, newer);
  await expect(page.getByText("The record of Ana was saved by a newer version")).toBeVisible();
  await open(page, "practice");
  await answerRightly(page);
  await expectAnswered(page, 1);
  expect(await onShelf(page, "documents", (shelf, name) => shelf.get(name), key)).toBe(newer);
});
