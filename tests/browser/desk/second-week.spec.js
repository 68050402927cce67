// What a teacher does after the first week, and next year.
import { friday, handIns, names } from "../simulated-class.js";
import { box, button, expect, expectSound, open, test, words } from "../support.js";
import { drop, importNames, printedText, save, showListBox, simulatedHandIn } from "../teacher-support.js";
import { classLink, practise } from "../term-support.js";

test.use({ timezoneId: "UTC" });

test("the browser's Print gives every pupil and every column, also from the dark theme", async ({ page }) => {
  await page.clock.setFixedTime(friday);
  await page.emulateMedia({ colorScheme: "dark" });
  await importNames(page, [...names, "Yves Roy", "Zed Last"], "Room 12");
  await drop(page, handIns());
  await expect(words(page, "Practised: 29 of 32")).toBeVisible();
  const table = (await printedText(page, "overview")).split("Allpupils")[1];
  for (const name of names.slice(0, 26))
    expect(table).toMatch(new RegExp(`${name.replace(" ", "")}(Needshelp)?\\d+%\\d+Mar\\d+Mar13`));
  expect(table).toContain("ZedLast0");

  await button(page, "Zed Last").click();
  expect(await printedText(page, "pupil")).toContain("ZedLast");
});

test("next year's link asks a child who they are, and they keep their work", async ({ page, browser }) => {
  await importNames(page, ["Ana Muñoz", "Ben O'Neil"], "3A");
  const oldLink = await classLink(page);
  await expect(page.getByText(/^This address works on no other computer/)).toBeVisible();
  const nextTeacher = await browser.newPage();
  await importNames(nextTeacher, ["Ana Muñoz", "Ben O'Neil", "Cy Tran"], "4A");
  const newLink = await classLink(nextTeacher);

  const child = await browser.newPage();
  await child.goto(oldLink);
  await button(child, "Ana").click();
  await button(child, "Start").press("Enter");
  await practise(child, 5);
  await child.goto(newLink);
  await button(child, "Ana").click();
  await expectSound(child, "next-year-question");
  await button(child, "Yes, that is me").press("Enter");
  await open(child, "progress");
  await expect(words(child, "Answered: 5")).toBeVisible();
  await button(child, "Change pupil").click();
  await expect(button(child, "Ben")).toHaveCount(1);
  await expectSound(child, "next-year-picker");

  await button(child, "Ana").press("Enter");
  await open(nextTeacher, "teacher");
  await drop(nextTeacher, [await save(child, "Hand in")]);
  await expect(words(nextTeacher, "Came in: Ana Muñoz")).toBeVisible();
  await Promise.all([child.close(), nextTeacher.close()]);
});

test("a joiner with a classmate's name is asked about, and namesakes are told apart", async ({ page }) => {
  await importNames(page, ["Ana Muñoz", "Ben O'Neil", "Cy Tran", "Sam Lee"], "3A");
  await showListBox(page);
  await box(page, "Class list").fill("Sam Lee");
  await expectSound(page, "joiner-question");
  await button(page, "A new pupil").click();
  await button(page, "Import").click();
  await button(page, "Undo the class list").click();
  await button(page, "Redo the class list").press("Enter");
  await drop(page, [simulatedHandIn("x", "Sam Lee", 5)]);
  await expect(words(page, "Who is Sam Lee?")).toBeVisible();
  await expectSound(page, "namesakes-question");
});

test("erasing the leavers deletes damaged copies that name them", async ({ page }) => {
  await importNames(page, ["Ana Muñoz", "Ben O'Neil"], "3A");
  const damaged = (texts) =>
    page.evaluate(async (added) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const [{ name }] = await indexedDB.databases();
      const database = await done(indexedDB.open(name));
      const store = database.transaction("damaged", "readwrite").objectStore("damaged");
      for (const [place, text] of added.entries()) store.put(text, `roster/${place}`);
      return done(store.getAll()).finally(() => database.close());
    }, texts);
  await damaged(['{"name":"Ana Muñoz', '{"name":"Zoe']);
  await button(page, "Classes and PIN").click();
  await button(page, "Put this class away").click();
  await open(page, "teacher/removed");
  await button(page, "Erase the pupils of 3A").click();
  await box(page, "Type “3A”").fill("3a");
  await expectSound(page, "erase-class");
  await button(page, "Erase for good").click();
  await expect(page.getByText(/^The names and answers of 2 pupils were erased/)).toBeVisible();
  await expect.poll(() => damaged([])).toEqual(['{"name":"Zoe']);
});
