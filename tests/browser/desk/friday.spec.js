import { friday, handIns, names } from "../simulated-class.js";
import { box, button, expect, expectSound, open, question, test, words } from "../support.js";
import { drop, exported, fileOf, importNames } from "../teacher-support.js";

test.use({ timezoneId: "UTC" });

async function openFriday(page) {
  await page.clock.setFixedTime(friday);
  await page.addInitScript(() => {
    window.printed = [];
    window.print = () => window.printed.push(document.getElementById("print").textContent);
  });
  await importNames(page, names, "Room 12");
  await drop(page, handIns());
  await expect(words(page, "The work of 29 pupils was handed in.")).toBeVisible();
  await button(page, "Friday's page").click();
  await expect(words(page, "Mar 7 – Mar 13. Practised: 29 of 30")).toBeVisible();
}

const counters = "Counting on for +\u00A08, +\u00A09";

test("a drop and two presses give the week and its groups, on one screen and one sheet", async ({ page }, testInfo) => {
  test.slow();
  await openFriday(page);
  const groups = page.getByRole("group", { name: "Small groups" });
  await expect(groups.getByRole("button")).toHaveText([
    counters,
    "The 7 times table",
    "Borrowing across a zero",
    "Multiplication: facts that do not stick",
    "Little or no work this week",
  ]);
  await expect(groups).toContainText("Ana M., Ben, Chloé, Dev");
  await expect(groups).toContainText("Wrong on 42 of 42 questions.");
  const row = page.getByRole("row").filter({ hasText: "Ben O'Neil" });
  await expect(row.getByRole("cell").first()).toHaveText("Group 1");
  await expect(row.getByRole("cell").nth(1)).toHaveText("Mon, Wed, Thu, Fri");
  await expectSound(page, "friday");
  await page.setViewportSize({ width: 1366, height: 650 });
  for (const part of [groups, ...(await page.getByRole("table").all())])
    await expect(part).toBeInViewport({ ratio: 1 });

  await button(page, "Print this page").click();
  await expect.poll(() => page.evaluate(() => window.printed.length)).toBe(1);
  const [printed] = await page.evaluate(() => window.printed);
  for (const part of [...names, counters, "Room 12"]) expect(printed).toContain(part);
  expect(printed).toContain("Wrong on 42 of 42 questions. For 702 − 127, Hana O'Neil answered 675.");
  for (const format of ["Letter", "A4"]) {
    const pdf = await page.pdf({ format, path: testInfo.outputPath(`friday-${format}.pdf`) });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }

  await button(page, "Back to the class").click();
  const rows = Object.fromEntries((await exported(page)).map((one) => [one.Name, one]));
  expect(rows["Ben O'Neil"]).toMatchObject({ "Needs help": "Yes", "Days practised (last 7)": "4", Group: counters });
  expect(rows["Omar Featherstone"]).toMatchObject({ "Needs help": "No", "Days practised (last 7)": "5", Group: "" });
  expect(rows["Zoe Kim"]).toMatchObject({
    "Needs help": "Too little to say",
    Group: "Little or no work this week",
  });
  await expect(page.getByRole("img", { name: "Needs help" })).toHaveCount(12);
});

test("a child who guesses is named, though there are five groups already", async ({ page }) => {
  await openFriday(page);
  await button(page, "Back to the class").click();
  const answers = [...Array(18).keys()].flatMap((i) =>
    [1, 2, 3].map((attempt) => [`${3 + (i % 6)}x${3 + Math.floor(i / 6)}`, attempt, attempt, 500, 1]),
  );
  const batch = { id: "b1", home: "g", activity: "trainer", started: friday / 1000 - 3600, utc_offset: 0, answers };
  const roster = { pupils: { g: { name: [1, names[27]] } } };
  const file = { format: "tallystick", version: 1, kind: "hand-in", made: friday / 1000, pupil: "g", roster };
  await drop(page, [fileOf("g.json", JSON.stringify({ ...file, batches: [batch] }))]);
  await expect(page.getByText(/was handed in/)).toBeVisible();
  await button(page, "Friday's page").click();
  await expect(page.getByText(/^Guessing: /)).toBeVisible();
});

test("a group has a lesson to project with no names, a link and worksheets", async ({ page, context }) => {
  test.slow();
  await openFriday(page);
  await button(page, counters).click();
  await expect(page.getByText(/^Learn: /)).toBeVisible();
  await expect(box(page, "Link for this group")).toHaveValue(/#trainer\?op=1&tables=8,9&c=[\w-]+$/);
  await expectSound(page, "friday-group");
  await button(page, "Print the group's worksheets").click();
  await expect(page.locator(".sheet h1")).toHaveText(names.slice(0, 4));
  await button(page, "Project the lesson").click();
  await expect(page.getByRole("img")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("Ana");
  await expectSound(page, "friday-projected");

  await page.goBack();
  await button(page, "Borrowing across a zero").click();
  await page.reload();
  await expectSound(page, "friday-group-steps");
  const child = await context.newPage();
  await child.goto(await box(page, "Link for this group").inputValue());
  await button(child, "Hana O'Neil").click();
  await button(child, "Start").press("Enter");
  expect(await question(child)).toMatchObject({ left: 702, verb: "minus", right: 127 });
  await child.close();
  await button(page, "Project the lesson").click();
  await button(page, "Next step").click();
  await expect(page.getByText(/0 has nothing to lend/)).toBeVisible();
  await expectSound(page, "friday-projected-steps");
});

test("the browser's own Print gives the page that is on show", async ({ page }) => {
  test.slow();
  // Empty where the page is printed as it is.
  const ownPrint = async () => {
    await page.pdf();
    return page.locator("#print").textContent();
  };
  await openFriday(page);
  expect(await ownPrint()).toContain("Friday's page – Room 12");
  await button(page, "Back to the class").click();
  expect(await ownPrint()).toBe("");
  await button(page, "Print worksheets").click();
  await expect.poll(() => page.evaluate(() => window.printed.join())).toContain("Answer key");
  await page.keyboard.press("Control");
  expect(await ownPrint()).toBe("");
  await button(page, "Print reports").click();
  await expect.poll(() => page.evaluate(() => window.printed.join())).toContain("Arithmetic report");
  await button(page, "Friday's page").click();
  expect(await ownPrint()).toMatch(/^Friday's page – Room 12/);
  await open(page, "practice");
  expect(await ownPrint()).toBe("");
  expect(await page.evaluate(() => window.printed.length)).toBe(2);
});

test("the page fits in Spanish and French, and before any work has come in", async ({ page }) => {
  test.slow();
  await open(page, "teacher/friday?id=9");
  await expect(words(page, "There is no such group this week.")).toBeVisible();
  await expectSound(page, "friday-empty");
  await openFriday(page);
  for (const [language, print] of [
    ["es", "Imprimir esta página"],
    ["fr", "Imprimer cette page"],
  ]) {
    await open(page, `teacher/friday?lang=${language}`);
    await expect(button(page, print)).toBeVisible();
    await expectSound(page, `friday-${language}`);
    expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
