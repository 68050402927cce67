import {
  addPupil,
  answerRightly,
  box,
  button,
  expect,
  expectAnswered,
  expectFits,
  expectSound,
  holdTime,
  link,
  open,
  question,
  radio,
  respond,
  test,
  words,
} from "../support.js";

async function answerAfter(page, milliseconds, count) {
  for (let i = 0; i < count; i++) {
    await page.clock.runFor(milliseconds);
    await answerRightly(page);
  }
}

test("alone, a race lasts a minute, and the next is against it, even after a reload", async ({ page }) => {
  await page.clock.install({ time: new Date().setHours(12) });
  await addPupil(page, "Ana");
  await open(page);
  await expectFits(page, "race-home");
  await link(page, "Fact Race").click();
  await expect(button(page, "Start")).toBeFocused();
  await holdTime(page);
  await page.keyboard.type("\n\n");
  await expect(box(page, "Your answer")).toBeFocused();
  await expect(button(page, "Show me")).toHaveCount(0);
  await answerAfter(page, 5000, 3);
  await respond(page, 999);
  await expect(words(page, "No. Please try again.")).toBeVisible();
  await answerRightly(page);
  await expect(words(page, "Ana: 30 m")).toBeVisible();
  await page.clock.runFor(44_900);
  await expect(words(page, "Race over")).toHaveCount(0);
  await page.clock.runFor(200);
  await page.keyboard.type("4\n");
  await expect(words(page, "Race over")).toBeVisible();

  await page.clock.resume();
  await page.reload();
  await expect(button(page, "Start")).toBeFocused();
  await holdTime(page);
  await page.keyboard.press("Enter");
  await answerAfter(page, 3000, 4);
  await expect(words(page, "Ana: 40 m")).toBeVisible();
  await expect(words(page, "Last run: 20 m")).toBeVisible();
  await page.clock.runFor(50_000);
  await page.clock.resume();
  await expect(words(page, "You beat your last run!")).toBeVisible();
  await expect(words(page, "Last run: 30 m")).toBeVisible();
  await expectSound(page, "race-alone-over");
  await expectAnswered(page, 9);
});

test("two friends take turns by keyboard, and each keeps their own answers", async ({ page }) => {
  await addPupil(page, "Ben");
  await addPupil(page, "Ana");
  // With no clock, a slow machine cannot end her turn.
  await page.getByRole("checkbox", { name: "Short sessions, untimed" }).check();
  await open(page, "race?tables=2&op=3");
  await radio(page, "A friend").click();
  await button(page, "Choose a friend").click();
  await button(page, "Ben").press("Enter");
  await expect(words(page, "Your friend: Ben")).toBeVisible();
  await expectSound(page, "race-start");
  await button(page, "Start").press("Enter");
  for (const [turn, name] of ["Ana", "Ben", "Ana", "Ben"].entries()) {
    if (turn > 0) {
      await expect(button(page, "Go!")).toBeFocused();
      if (turn === 2) await expectSound(page, "race-change-over");
      await button(page, "Go!").press("Enter");
    }
    await expect(words(page, `${name}, it is your turn`)).toBeVisible();
    await expect(words(page, `This work is for ${name}.`)).toBeVisible();
    if (turn === 2) await expectSound(page, "race-asking");
    for (let i = 0; i < 4; i++) {
      const { left, right } = await question(page);
      expect([left, right]).toContain(2);
      if (name === "Ben") await respond(page, 999);
      await answerRightly(page);
    }
  }
  await expect(words(page, "Race over")).toBeVisible();
  await expect(words(page, "Ana won")).toBeVisible();
  await expect(words(page, "Ben: 0 m")).toBeVisible();
  await expect(button(page, "Race again")).toBeVisible();
  await expectSound(page, "race-over");
  await expectAnswered(page, 8);
  await button(page, "Change pupil").click();
  await button(page, "Ben").press("Enter");
  await expect(words(page, "Answered: 16")).toBeVisible();
});
