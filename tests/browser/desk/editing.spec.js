import { box, button, expect, expectSound, open, test, words } from "../support.js";
import { drop, exported, importNames, save, simulatedHandIn, tableRows } from "../teacher-support.js";

const counts = async (page) => (await tableRows(page)).map(([name, answered]) => `${name}: ${answered}`);

/** Ana has 70 answers over two days, and Ben 10. */
async function fillDesk(page) {
  await importNames(page, ["Ana", "Ben"], "Grade 3B");
  await drop(page, [simulatedHandIn("a", "Ana", 70), simulatedHandIn("b", "Ben", 10)]);
  await expect(words(page, "The work of 2 pupils was handed in.")).toBeVisible();
}

const openPupil = (page, name) => page.getByRole("table", { name: "All pupils" }).getByRole("button", { name }).click();

test("a day's work goes to another pupil, two pupils become one, and each can be undone", async ({ page }) => {
  await fillDesk(page);
  await openPupil(page, "Ana");
  await page.getByRole("checkbox", { name: /device 1: 20 answers/ }).click();
  await expectSound(page, "editing-pupil");
  await button(page, "Give to another pupil").click();
  await expectSound(page, "editing-question");
  await button(page, "Ben").dblclick();
  await expect(words(page, "20 answers now belong to Ben.")).toBeVisible();
  await page.goBack();
  await expect.poll(() => counts(page)).toEqual(["Ana: 50", "Ben: 30"]);
  await button(page, "Undo the move of the work").click();
  await expect.poll(() => counts(page)).toEqual(["Ana: 70", "Ben: 10"]);

  await openPupil(page, "Ben");
  await box(page, "Last name").fill("Lee");
  await box(page, "Last name").press("Enter");
  await button(page, "Merge with another pupil").click();
  await button(page, "Ana").click();
  await expect(words(page, "Ben Lee and Ana are now one pupil.")).toBeVisible();
  await page.reload();
  await expect(words(page, "Answered: 80")).toBeVisible();
  await button(page, "Back to the class").click();
  expect(await exported(page)).toMatchObject([{ Name: "Ben Lee", "First name": "Ben", "Last name": "Lee" }]);
});

test("an erased pupil comes back from a backup only when the teacher says so", async ({ page }) => {
  await fillDesk(page);
  const backup = await save(page, "Save backup");
  await openPupil(page, "Ana");
  await button(page, "Remove this pupil").click();
  await button(page, "Removed pupils").click();
  await expectSound(page, "editing-removed");
  await button(page, "Erase Ana").click();
  await box(page, "Type their name").fill("Ana");
  await expectSound(page, "editing-erase");
  await button(page, "Erase for good").click();
  await expect(words(page, "No pupils have been removed.")).toBeVisible();

  await open(page, "teacher");
  await drop(page, [backup]);
  await expectSound(page, "editing-backup-question");
  await button(page, "Open all of it").click();
  await expect(words(page, "Left out, because they were erased on this device: Ana")).toBeVisible();
  await expect.poll(() => counts(page)).toEqual(["Ben: 10"]);
  await button(page, "Bring back Ana").click();
  await expect.poll(() => counts(page)).toEqual(["Ana: 70", "Ben: 10"]);
});

test("a class moves up with its work, and an import's Undo lasts through a reload", async ({ page }) => {
  await fillDesk(page);
  await button(page, "Classes and PIN").click();
  await expect(box(page, "Next year's name")).toHaveValue("Grade 4B");
  await button(page, "Move up").click();
  await button(page, "Back to the class").click();
  await drop(page, [simulatedHandIn("b", "Ben", 40)]);
  await expect.poll(() => counts(page)).toEqual(["Ana: 70", "Ben: 40"]);
  await button(page, "Undo the import").click();
  await expect(words(page, "That was undone.")).toBeVisible();
  await page.reload();
  expect(await exported(page)).toMatchObject([
    { Class: "Grade 4B", Answered: "70" },
    { Class: "Grade 4B", Answered: "10" },
  ]);
});
