import { box, button, expect, expectSound, link, open, test, words } from "../support.js";
import { pick, save } from "../teacher-support.js";
import { practise } from "../term-support.js";

const expectNoHandingIn = (page) => expect(page.locator("#mirror")).not.toContainText(/hand(ed|ing)?.in|my code/i);

test("a parent adds two children, sees their week, and carries on elsewhere", async ({ page, browser }) => {
  await open(page);
  await link(page, "Parents").click();
  await expect(box(page, "Child's name")).toBeVisible();
  await expectSound(page, "family-empty");
  await box(page, "Child's name").pressSequentially("Ana\nBen\nana\n");
  await expect(page.getByText("Ana is here already.")).toBeVisible();
  for (const [name, age, questions] of [
    ["Ana", "9", 4],
    ["Ben", "6", 2],
  ]) {
    await button(page, `Practise as ${name}`).click();
    await button(page, age).click();
    await button(page, "Start").click();
    await practise(page, questions);
    for (const route of ["progress", "trainer?path=1", "family"]) {
      await open(page, route);
      await expect(page.getByText(/^(This work is for|Answered:|Carry on on)/)).toBeVisible();
      await expectNoHandingIn(page);
    }
  }
  const expectWeeks = async (device, ...counts) => {
    for (const [place, name] of ["Ana", "Ben"].entries()) {
      const card = device.getByRole("group", { name, exact: true });
      await expect(card).toContainText("Days this week: 1 of 5");
      await expect(card).toContainText(`of ${counts[place]} questions were right first time.`);
    }
  };
  await expectWeeks(page, 4, 2);
  await expectSound(page, "family");

  const tablet = await browser.newPage();
  await open(tablet, "family");
  await pick(tablet, "Restore backup", await save(page, "Save backup"));
  await expectWeeks(tablet, 4, 2);
  await expectNoHandingIn(tablet);
  await button(tablet, "Practise as Ben").click();
  await button(tablet, "Start").click();
  await practise(tablet, 3);
  await open(tablet, "family");
  await pick(page, "Restore backup", await save(tablet, "Save backup"));
  await expectWeeks(page, 4, 5);
  await tablet.close();
});

test("a teacher's PIN guards the parents' page too", async ({ page }) => {
  await open(page, "teacher/settings");
  await box(page, "New PIN").fill("4071");
  await button(page, "Set PIN").click();
  await open(page);
  await link(page, "Parents").click();
  await expect(words(page, "This page is for the teacher")).toBeVisible();
});
