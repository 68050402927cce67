import { box, button, expect, expectSound, open, radio, test, words } from "../support.js";
import { drop, fileOf, importNames, simulatedHandIn, tableRows } from "../teacher-support.js";

const listed = async (page) => (await tableRows(page)).map(([name]) => name);

/** Thirty pupils: six who slip, two who have stopped, one who hands in nothing done, and two who never hand in. */
async function fillClass(page) {
  const firsts = ["Ana", "Ben", "Chloé", "Dev", "Eve", "Femi", "Gus", "Hana", "Iris"];
  const names = ["Muñoz", "O'Neil", "Martin"].flatMap((last) => firsts.map((first) => `${first} ${last}`));
  await importNames(page, [...names, "%s ##1 <b>", "Nguyễn", "ليلى"], "Room 12");
  const slips = (index) => (left, right) =>
    index % 5 === 0 ? left * right > 30 + index : left === 7 && right === 8 && index % 2 === 0;
  const files = names.map((name, index) =>
    simulatedHandIn(`p${index}`, name, 170 + index, slips(index), index > 24 ? 12 : 0),
  );
  await drop(page, [...files, simulatedHandIn("n", "Nguyễn", 0)]);
  await expect(words(page, "The work of 28 pupils was handed in.")).toBeVisible();
  await expect(words(page, "Who needs help")).toBeVisible();
}

test("each standard makes a link that opens with no complaint, and a bad form makes none", async ({
  page,
  context,
}) => {
  await open(page, "teacher");
  await button(page, "New assignment").click();
  const pupil = await context.newPage();
  for (const [standard, settings] of [
    ["K.OA.5", "op=1,2&within=5"],
    ["1.OA.6", "op=1,2&within=10"],
    ["2.OA.2", "op=1,2&within=20"],
    ["2.NBT.5", "op=1,2&within=100"],
    ["3.OA.7", "op=3,4&tables=1,2,3,4,5,6,7,8,9,10"],
    ["3.NBT.2", "op=1,2&within=1000"],
    ["4.NBT.4", "op=1,2&level=4"],
    ["5.NBT.5", "op=3&level=3"],
  ]) {
    await radio(page, standard).click();
    await button(page, "Make link").click();
    const address = await box(page, "Link").inputValue();
    const route = standard.includes("OA") ? "trainer" : "practice";
    expect(address).toContain(`#${route}?${settings}&goal=20&id=`);
    await pupil.goto(address);
    await expect(button(pupil, "Start")).toBeVisible();
    await expect(button(pupil, "Close message")).toHaveCount(0);
  }
  await radio(page, "3.OA.7").click();
  await box(page, "Seconds that count as fluent (0 for no limit)").fill("0");
  await button(page, "Make link").click();
  await expect(box(page, "Link")).toHaveValue(/#trainer\?op=3,4&tables=[\d,]+&goal=20&limit=off&id=/);
  await expectSound(page, "teacher-form");

  await radio(page, "Practice").click();
  await radio(page, "My own problems").click();
  await box(page, "Problems").fill("6x7, 7/0");
  await box(page, "Goal, in questions").fill("lots");
  await button(page, "Make link").click();
  await expect(page.getByText(/7\/0 .*divided by zero\.\s+The goal must be from 1 to 1000/)).toBeVisible();
  await expect(box(page, "Link")).toHaveCount(0);
});

test("the report of a whole class sorts, and each of its pages is sound", async ({ page }) => {
  test.slow();
  await open(page, "teacher");
  await expectSound(page, "teacher-empty");
  await button(page, "New assignment").click();
  await button(page, "Make link").click();
  await button(page, "Back to the class").click();
  await fillClass(page);
  await expect(page.getByRole("group", { name: "Has not practised" })).toContainText(
    /Nguyễn: handed in .* with no answers/,
  );
  await expect(page.getByRole("group", { name: "Has not handed in" })).toContainText(
    /Hana Martin, Iris Martin: last practised .*ليلى: never handed in/,
  );
  await expectSound(page, "teacher-report");
  await button(page, "Right first time").click();
  await expect(page.getByRole("columnheader", { name: "Right first time" })).toHaveAttribute("aria-sort", "ascending");
  expect((await listed(page))[3]).toBe("Ana Muñoz");
  await button(page, "Answered").click();
  await button(page, "Answered").click();
  const answered = (await tableRows(page)).map((row) => Number(row[1]));
  expect(answered).toEqual(answered.toSorted((a, b) => b - a));

  await button(page, "Ana Muñoz").first().click();
  await expect(page.getByRole("cell", { name: "7 × 8: needs work" })).toBeVisible();
  await expectSound(page, "teacher-pupil");
  await button(page, "Back to the class").click();
  await button(page, "Multiplication").click();
  await expectSound(page, "teacher-assignment");
  await button(page, "Remove this assignment").click();
  await expect(button(page, "Multiplication")).toHaveCount(0);
  await button(page, "Undo the removal").click();
  await expect(button(page, "Multiplication")).toBeVisible();
  await drop(page, [simulatedHandIn("x", "Ana", 5), simulatedHandIn("y", "Zoe", 5)]);
  await expect(words(page, "Who is Ana?")).toBeVisible();
  await expectSound(page, "teacher-unmatched");
  await button(page, "Leave this file out").click();
  await button(page, "Add as a new pupil").click();
  await expect.poll(() => listed(page)).toHaveLength(31);
  await button(page, "Classes and PIN").click();
  await expectSound(page, "teacher-settings");
});

test("sheets fit Letter and A4, and the keys are right", async ({ page }, testInfo) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  const long = JSON.parse(simulatedHandIn("z", `<b>&amp; ${"Wolfeschlegelstein ".repeat(4)}`.trim(), 2).buffer);
  long.batches[0].answers = [...Array(7).keys()].map((i) => [`${9_999_990 + i}x99999`, 1, 1, 0, 1]);
  await open(page, "teacher");
  await drop(page, [
    simulatedHandIn("a", "Ana Muñoz", 170, (left, right) => left * right > 60),
    simulatedHandIn("b", "ليلى", 0),
    fileOf("z.json", JSON.stringify(long)),
  ]);
  await button(page, "Add all 3 as new pupils").click();
  const expectPages = async (name, pages) => {
    for (const format of ["Letter", "A4"]) {
      const pdf = await page.pdf({ format, path: testInfo.outputPath(`${name}-${format}.pdf`) });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), `${name} on ${format}`).toHaveLength(pages);
    }
    // The narrower paper, A4, within its margins.
    await page.emulateMedia({ media: "print" });
    await page.setViewportSize({ width: 680, height: 900 });
    expect(
      await page
        .locator("#print :is(section, li)")
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent)),
    ).toEqual([]);
    await page.emulateMedia({ media: null });
  };

  await button(page, "Print worksheets").click();
  await expect(page.locator(".sheet h1")).toHaveText(["Ana Muñoz", long.roster.pupils.z.name[1], "ليلى"]);
  const asked = await page.locator(".sheet li").allTextContents();
  const keys = await page.locator(".key li").allTextContents();
  expect(asked.join()).toContain("9 × 9");
  expect(keys).toEqual(
    asked.map(
      (line) =>
        line +
        line
          .match(/(\d+) × (\d+)/)
          .slice(1)
          .reduce((left, right) => left * right),
    ),
  );
  await expectPages("worksheets", 4);
  await button(page, "Print reports").click();
  await expect(page.locator(".home").first()).toContainText("One thing to try at home");
  await expectPages("reports", 3);
});

test("the PIN latches the screen, and there is a way back in", async ({ page }) => {
  await importNames(page, ["Ana"]);
  await button(page, "Classes and PIN").click();
  await box(page, "New PIN").fill("4071");
  await button(page, "Set PIN").click();
  await expect(words(page, "The latch is on.")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("PIN")).toBeFocused();
  await drop(page, [simulatedHandIn("a", "Ana", 5)]);
  await page.keyboard.type("1111\n");
  await expect(words(page, "That is not the PIN.")).toBeVisible();
  await expect(button(page, "Export CSV")).toHaveCount(0);
  await expectSound(page, "teacher-latch");
  await page.keyboard.type("4071\n");
  await expect(words(page, "The work of 1 pupil was handed in.")).toBeVisible();
  expect((await tableRows(page))[0].slice(0, 2)).toEqual(["Ana", "5"]);

  await page.reload();
  await button(page, "I forgot the PIN").click();
  await page.keyboard.type("i am the teacher responsible for this device.\n");
  await expect(button(page, "Export CSV")).toBeVisible();
  await page.reload();
  expect(await listed(page)).toEqual(["Ana"]);
});
