import {
  addPupil,
  answerRightly,
  box,
  button,
  expect,
  open,
  question,
  radio,
  respond,
  test,
  watch,
  words,
} from "../support.js";
import { drop, exported, fileOf, fixture, pick, save, showListBox, tableRows } from "../teacher-support.js";

const monday = new Date("2026-03-09T10:00:00Z");
const dayOfWeek = (days) => new Date(monday.getTime() + days * 86_400_000);

/** A Chromebook of its own: nothing is shared with the teacher's browser profile. */
async function withDevice(browser, time, use) {
  const context = await browser.newContext({ timezoneId: "UTC" });
  const complaints = await watch(context);
  const page = await context.newPage();
  await page.clock.setFixedTime(time);
  const result = await use(page);
  await context.close();
  expect(complaints).toEqual([]);
  return result;
}

test.use({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });

test("a week: a list in, an assignment out, and exactly what was done comes back", async ({ page, browser }) => {
  test.slow();
  await page.clock.setFixedTime(monday);
  await open(page, "teacher");
  await pick(page, "Class list file", fixture("class-lists/canvas.csv"));
  await expect(words(page, "3 new pupils")).toBeVisible();
  await box(page, "Class name").fill("Room 12");
  await button(page, "Import").click();
  await showListBox(page);
  await box(page, "Class list").fill("=1+1");
  await expect(words(page, "Class: Room 12")).toBeVisible();
  await button(page, "Import").click();

  await button(page, "New assignment").click();
  await radio(page, "My own problems").click();
  await box(page, "Problems").fill("7x8, 6 × 7\n56/7, 9x6");
  await box(page, "Title").fill("Week 1");
  await box(page, "Goal, in questions").fill("4");
  await button(page, "Make link").click();
  await button(page, "Copy link").click();
  const address = await page.evaluate(() => navigator.clipboard.readText());
  await expect(box(page, "Link")).toHaveValue(address);
  expect(address).toMatch(
    /\/school\/tallystick\/#practice\?problems=7x8,6x7,56%2F7,9x6&goal=4&id=[a-z0-9]+&title=Week%201$/,
  );
  await button(page, "Back to the class").click();

  const doAssignment = (name, day, wrongAnswers) =>
    withDevice(browser, dayOfWeek(day), async (device) => {
      await addPupil(device, name);
      await device.goto(address);
      await expect(words(device, "Week 1")).toBeVisible();
      await button(device, "Start").click();
      for (const wrong of wrongAnswers) {
        await question(device);
        if (wrong) await respond(device, wrong);
        await answerRightly(device);
      }
      return save(device, "Hand in");
    });
  const anas = await doAssignment("ana munoz", 1, [0, 0, 0, 0]);
  const bens = await doAssignment("Benny", 2, [48, 48, 0, 48]);

  await page.clock.setFixedTime(dayOfWeek(4));
  await drop(page, [anas, fileOf("chloe.json", anas.buffer.subarray(0, 200)), bens, anas]);
  await expect(words(page, "chloe.json is cut short. Save or download it again.")).toBeVisible();
  await expect(words(page, "Who is Benny?")).toBeVisible();
  await button(page, "Ben O'Neil").click();
  await expect(words(page, "The work of 2 pupils was handed in.")).toBeVisible();

  // The answer is remembered, and nothing counts twice.
  await page.reload();
  await pick(page, "Open hand-ins", [bens, anas]);
  await expect(words(page, "Nothing new was handed in.")).toBeVisible();
  expect(await tableRows(page)).toEqual([
    ["=1+1", "0", "–", "0", "–", "–"],
    ["Ana Muñoz", "4", "100%", "0", "Mar 10", "Mar 10"],
    ["Ben O'Neil", "7", "25%", "0", "Mar 11", "Mar 11"],
    ["Chloé Martin", "0", "–", "0", "–", "–"],
  ]);
  await expect(words(page, "These pupils have done too little work to tell: Ana Muñoz, Ben O'Neil")).toBeVisible();
  await expect(page.getByRole("group", { name: "Has not handed in" })).toContainText(
    "=1+1, Chloé Martin: never handed in",
  );
  await expect(words(page, "Done: 2, Not handed in: 2")).toBeVisible();
  await button(page, "Growth").click();
  await expect(page.getByRole("cell", { name: "7 × 8: 1 of 2 need work, 0 fluent" })).toBeVisible();
  await button(page, "Back to the class").click();

  const rows = await exported(page);
  expect(rows.map((row) => row.Name)).toEqual(["'=1+1", "Ana Muñoz", "Ben O'Neil", "Chloé Martin"]);
  expect(rows[2]).toMatchObject({
    Class: "Room 12",
    Answered: "7",
    Questions: "4",
    "Right first time": "1",
    "Right first time (%)": "25",
    "Last practised": "2026-03-11",
    "Handed in": "2026-03-11",
    "Needs help": "Too little to say",
    "Common mistakes": "One step away in the times table",
    "Week 1: status": "Done",
    "Week 1: finished": "4",
    "Week 1: right first time": "1",
  });
  expect(rows[2]["Needs work on"].split(", ").sort()).toEqual(["6 × 7", "7 × 8", "9 × 6"]);
  expect(rows[1]).toMatchObject({ Answered: "4", "Days practised (last 7)": "1", "Week 1: right first time": "4" });
  expect(rows[3]).toMatchObject({ "Week 1: status": "Not handed in", "Week 1: finished": "" });

  await showListBox(page);
  await pick(page, "Class list file", await save(page, "Export CSV"));
  await expect(words(page, "0 new pupils, 4 are here already")).toBeVisible();
  await button(page, "Cancel").click();

  // Ben's Chromebook is wiped.
  await button(page, "Ben O'Neil").first().click();
  await expect(words(page, "Work handed in under the name Benny counts as this pupil's.")).toBeVisible();
  const record = await save(page, "Save the pupil's file");
  await withDevice(browser, dayOfWeek(4), async (device) => {
    await open(device, "teacher");
    await drop(device, [record]);
    await expect(words(device, "The work of Ben O'Neil is back on this device.")).toBeVisible();
    await device.goto(address);
    await expect(words(device, "Right first time: 1 of 4")).toBeVisible();
  });
});

test("a class file of an earlier release sets up a device", async ({ page }) => {
  await open(page, "teacher/settings");
  await pick(page, "Open class file", fixture("record-v2/class-file.json"));
  await expect(words(page, "Restored class-file.json: 1 new pupil.")).toBeVisible();
  await open(page, "pupils");
  await expect(button(page, "Ana Muñoz Ruiz")).toBeVisible();
});
