import { button, expect, open, test } from "../support.js";
import { drop, fileOf, simulatedHandIn } from "../teacher-support.js";

test("the report names a slip's cause, and the worksheet has squared paper", async ({ page }, testInfo) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  const handIn = JSON.parse(simulatedHandIn("a", "Ana", 2).buffer);
  handIn.version = 2;
  handIn.batches[0].answers = [
    ...Array(6).fill(["2x3", 6, 1, 900, 1]),
    ["4003-1278", 1, 1, 0, 1],
    ["4228/7", 1, 1, 0, 1],
    ["17/5r", 3, 1, 0, 1],
    ["6x?=42", 8, 1, 0, 1],
    ["83x7", 591, 1, 0, 1, { cells: { a: "591" } }],
    ["84x7", 598, 1, 0, 1, { cells: { a: "598" } }],
    ["386x47", 18122, 1, 0, 1, { cells: { p1: "2682", p2: "15440", a: "18122" } }],
  ];
  await open(page, "teacher");
  await drop(page, [fileOf("a.json", JSON.stringify(handIn))]);
  await page.getByRole("button", { name: /^Add .*new pupil/ }).click();
  await expect(page.getByText("was handed in")).toBeVisible();
  await button(page, "Growth").click();
  await expect(
    page.getByText("A wrong table fact in the working, as in 386 × 47 = 18122 (8 × 7)").first(),
  ).toBeVisible();

  await button(page, "Back to the class").click();
  await button(page, "Print worksheets").click();
  const problem = (text) => page.locator(".sheet li", { hasText: text });
  const marks = (text) =>
    problem(text)
      .locator("td")
      .evaluateAll((all) => all.map((square) => square.dataset.mark ?? "").join(""));
  await expect(problem("386 × 47").locator("tr")).toHaveCount(6);
  expect(await marks("386 × 47")).toBe("386×47");
  expect(await marks("4228 ÷ 7")).toBe("74228");
  await expect(problem("17 ÷ 5").locator("u")).toHaveCount(2);
  await expect(problem("= 42").locator(".gap")).toHaveCount(1);
  await expect(page.locator(".key")).toContainText("17 ÷ 5 = 3 r 2");
  for (const format of ["Letter", "A4"]) {
    const pdf = await page.pdf({ format, path: testInfo.outputPath(`${format}.pdf`) });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(2);
  }
  if (process.env.SCREENSHOTS) {
    await page.emulateMedia({ media: "print" });
    await page.setViewportSize({ width: 680, height: 1100 });
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/worksheet.png` });
  }
});
