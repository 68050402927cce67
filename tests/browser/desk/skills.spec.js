import { box, button, expect, expectSound, open, radio, test } from "../support.js";
import { drop, fileOf, importNames, simulatedHandIn } from "../teacher-support.js";

test("the report names a misconception in fractions, and the worksheet has its key", async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  const handIn = JSON.parse(simulatedHandIn("a", "Ana", 2).buffer);
  handIn.version = 2;
  handIn.batches[0].answers = [
    ["frac-addsub:2:1/2+1/3", "2/5", 1, 900, 1],
    ["frac-addsub:2:2/5+1/4", "3/9", 1, 900, 1],
    ["dec-addsub:1:0.6+0.7", "0.13", 1, 900, 1],
  ];
  await open(page, "teacher");
  await drop(page, [fileOf("a.json", JSON.stringify(handIn))]);
  await page.getByRole("button", { name: /^Add .*new pupil/ }).click();
  await button(page, "Print worksheets").click();
  await expect(page.locator(".sheet .gap")).toHaveCount(14);
  await expect(page.locator(".key b")).toHaveCount(14);
  const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/skills.pdf`;
  const pdf = await page.pdf({ format: "Letter", path });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);

  await open(page, "teacher/pupil?id=a");
  await expect(page.getByText("2/5 + 1/4 = 3/9").first()).toBeVisible();
  await expectSound(page, "pupil-skills");
});

test("a teacher's own questions are shown as they were understood", async ({ page }) => {
  await importNames(page, ["Ana"]);
  await open(page, "teacher/new-assignment");
  await radio(page, "My own problems").click();
  await box(page, "Problems").fill("3/4+1/8\n0.6x7\n25% of 80");
  await button(page, "Make link").click();
  await expect(page.getByText("0.6 × 7 = 4.2 (Multiply decimals)")).toBeVisible();
  await expectSound(page, "own-questions");
  await radio(page, "Skills").click();
  await expectSound(page, "assign-skills");
});
