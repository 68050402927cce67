import { readdirSync, readFileSync } from "node:fs";
import { box, button, expect, expectSound, open, radio, tabTo, test, words } from "../support.js";
import { drop, exported, fileOf, fixture, importNames, pick, showListBox, tableRows } from "../teacher-support.js";

const previewed = (page) =>
  page.getByRole("checkbox", { checked: true }).evaluateAll((boxes) => boxes.map((one) => one.ariaLabel));
const listed = async (page) => (await tableRows(page)).map(([name]) => name);
const classesOf = async (page) => Object.fromEntries((await exported(page)).map((row) => [row.Name, row.Class]));
const three = ["Ana Muñoz", "Ben O'Neil", "Chloé Martin"];

test("every sample list gives the same three pupils, once", async ({ page }) => {
  await open(page, "teacher");
  for (const name of readdirSync(fixture("class-lists"))) {
    await showListBox(page);
    await pick(page, "Class list file", fixture(`class-lists/${name}`));
    await expect(page.getByRole("heading", { name })).toBeVisible();
    if (name.includes("mac")) await radio(page, "Mac").click();
    expect(await previewed(page), name).toEqual(three);
    // Some of the lists name another class.
    if (await button(page, "They are the same children").isVisible())
      await button(page, "They are the same children").press("Enter");
    await button(page, "Import").press("Enter");
  }
  expect(await listed(page)).toEqual(three);
});

test("the preview asks where it is in doubt, and an import can be undone", async ({ page }) => {
  await open(page, "teacher");
  await box(page, "Class list").fill("Ana, Muñoz\nSam, Lee\nSam, Lee\nDana, Webb");
  await expect(radio(page, "Last name")).toBeChecked();
  expect(await previewed(page)).toContain("Muñoz Ana");
  await radio(page, "First name").click();
  await page.getByRole("checkbox", { name: "Dana Webb" }).click();
  await expectSound(page, "teacher-preview");
  await button(page, "Import").click();
  expect(await listed(page)).toEqual(["Ana Muñoz", "Sam Lee", "Sam Lee"]);
  await button(page, "Undo the class list").click();
  await expect(words(page, "Three steps for the whole term")).toBeVisible();
});

test("a file that is no list is refused with the cause", async ({ page }) => {
  await open(page, "teacher");
  for (const [name, content, cause] of [
    ["class.xlsx", "PK\x03\x04", /This is a workbook.*CSV/],
    ["packed.xlsx", readFileSync(fixture("workbooks/unpacks-to-17-mib.xlsx")), /limit is 16 MB unpacked/],
    ["wide.csv", [0xff, 0xfe, 0, 0, 65, 0, 0, 0], /encoding.*CSV UTF-8/],
    ["class.pdf", "%PDF-1.7", /This is a PDF.*CSV/],
    ["huge.csv", "Ana\n".repeat(600_000), /too large/],
    ["many.csv", "Ana\n".repeat(2001), /too many pupils/],
    ["long.csv", `Ana\n${"a".repeat(101)}`, /line 2 is longer than 100/],
  ]) {
    await drop(page, [fileOf(name, content)]);
    await expect(page.getByText(cause)).toBeVisible();
    await expect(button(page, "Import")).toHaveCount(0);
  }
});

test("a file that is not UTF-8 is read as Windows, and the preview asks", async ({ page }) => {
  await open(page, "teacher");
  await drop(page, [fileOf("old.csv", Buffer.from("Ben O\x92Neil\nLa\x9Ctitia\nChlo\x8E", "latin1"))]);
  await expect(radio(page, "Windows")).toBeChecked();
  expect(await previewed(page)).toEqual(["Ben O’Neil", "Laœtitia", "ChloŽ"]);
  await radio(page, "Mac").click();
  expect(await previewed(page)).toContain("Chloé");
});

test("the table shows the guess and what it left out, and the keyboard can change the marks", async ({ page }) => {
  await open(page, "teacher");
  const rows = [
    "Autumn register",
    "ID,Surname,Forename,Called,Table,Role,Status,Email,Born",
    "1,Webb,Dana,,,Teacher,,dana@example.org,",
    "2,Muñoz,Anabel,Ana,Elm,Student,,a@example.org,01/02/2018",
    "3,O'Neil,Benjamin,Ben,Elm,Student,,b@example.org,02/02/2018",
    "4,Rao,Devendra,Dev,Ash,Student,Withdrawn,d@example.org,03/02/2018",
  ];
  await drop(page, [fileOf("register.csv", rows.join("\n"))]);
  await expect(words(page, "Left out, because they do not seem to be pupils: Dana Webb")).toBeVisible();
  await expect(words(page, "Left out, because the list says that they have left: Devendra Rao")).toBeVisible();
  await expect(page.getByRole("cell", { name: "Anabel", exact: true })).toBeVisible();
  expect(await previewed(page)).toEqual(["Anabel Muñoz", "Benjamin O'Neil"]);
  await expectSound(page, "list-table");

  await tabTo(page, button(page, "Column 3: First name"));
  await page.keyboard.press("Enter");
  await tabTo(page, radio(page, "First name"));
  await page.keyboard.press("ArrowLeft");
  await expect(button(page, "Column 3: Not used")).toBeVisible();
  await button(page, "Column 4: Not used").click();
  await radio(page, "First name").click();
  await button(page, "Column 5: Not used").click();
  await radio(page, "Class").click();
  await page.getByRole("checkbox", { name: "Dev Rao" }).click();
  await expect(words(page, "Classes: Elm, Ash")).toBeVisible();
  await expectSound(page, "list-marks");
  await button(page, "Other columns").click();
  await expect(page.getByRole("cell", { name: "02/02/2018" })).toBeVisible();
  await button(page, "Import").click();
  expect(await classesOf(page)).toEqual({ "Ana Muñoz": "Elm", "Ben O'Neil": "Elm", "Dev Rao": "Ash" });
});

test("each of several files and sheets is a class, and a bad file does not stop the rest", async ({ page }) => {
  await open(page, "teacher");
  await pick(page, "Class list file", [
    fileOf("school.xlsx", readFileSync(fixture("workbooks/two-classes.xlsx"))),
    fileOf("photo.pdf", "%PDF-1.7"),
    fileOf("Oak.txt", "Eve Stone"),
  ]);
  await expect(words(page, "Classes: Elm, Ash, Oak")).toBeVisible();
  await expect(words(page, "This list is left out.")).toBeVisible();
  await expectSound(page, "list-several");
  await button(page, "Import").click();
  await expect(page.getByText(/photo\.pdf was not imported\. This is a PDF/)).toBeVisible();
  expect(await classesOf(page)).toEqual({
    "Ana Muñoz": "Elm",
    "Ben O'Neil": "Elm",
    "Chloé Martin": "Ash",
    "Dev Rao": "Ash",
    "Eve Stone": "Oak",
  });
});

test("300 names on one line are 300 pupils, and the next list starts with no class name", async ({ page }) => {
  await importNames(page, ["Ana"], "Room 12");
  await showListBox(page);
  await box(page, "Class list").fill(Array.from({ length: 300 }, (_, i) => `Pupil ${i}`).join(", "));
  await expect(words(page, "300 new pupils")).toBeVisible();
  await expect(box(page, "Class name")).toHaveValue("");
  await expectSound(page, "list-plain");
  await button(page, "Import").click();
  await expect(words(page, "300 pupils were added.")).toBeVisible();
});
