import seeded from "../../fixtures/seeded-check.js";
import {
  addPupil,
  answerRightly,
  box,
  button,
  expect,
  expectFits,
  expectSound,
  holdTime,
  link,
  open,
  question,
  respond,
  test,
  words,
} from "../support.js";

const asked = (page) => page.getByText(/^How much is/);

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("a check from Home runs by the clock, and gives no verdict until its score", async ({ page }) => {
  await page.clock.install({ time: new Date().setHours(12) });
  await open(page);
  await link(page, "Tables Check").click();
  await expect(words(page, "This work is for Guest.")).toBeVisible();
  await expect(button(page, "Start")).toBeFocused();
  await holdTime(page);
  await page.keyboard.type("\n\n");
  for (const warmUp of [1, 2, 3]) {
    await expect(words(page, `Warm-up ${warmUp} of 3`)).toBeVisible();
    await respond(page, 99);
    await page.clock.runFor(3010);
  }

  await expect(button(page, "Show me")).toHaveCount(0);
  await page.keyboard.type(String((await question(page)).answer));
  await page.clock.runFor(5900);
  await expect(asked(page)).toBeVisible();
  await page.clock.runFor(110);
  await expect(words(page, "Get ready…")).toBeVisible();
  await page.keyboard.type("7\n");
  await page.clock.runFor(2900);
  await expect(asked(page)).toHaveCount(0);
  await page.clock.runFor(110);
  await expect(box(page, "Your answer")).toBeFocused();
  await expect(box(page, "Your answer")).toHaveValue("");

  const unanswered = await question(page);
  await setHidden(page, true);
  await page.clock.runFor(600_000);
  await setHidden(page, false);
  await page.clock.runFor(5900);
  await expect(words(page, unanswered.text)).toBeVisible();
  await page.clock.runFor(3200);

  await expect(words(page, "Question 3 of 25")).toBeVisible();
  await page.keyboard.type("999\n\n");
  await expect(page.getByText(/Very good|try again|Hint:/)).toHaveCount(0);
  for (let left = 22; left > 0; left--) {
    await page.clock.runFor(3010);
    await answerRightly(page);
  }
  await page.keyboard.press("Enter");
  await expect(words(page, "Score: 23 of 25")).toBeFocused();
  await expect(words(page, `${unanswered.left} × ${unanswered.right} = ${unanswered.answer}`)).toBeVisible();
  await expect(words(page, "Time ran out")).toBeVisible();
  await expect(words(page, "You typed 999")).toBeVisible();
  await link(page, "Practise these").click();
  await expect(words(page, unanswered.text)).toBeVisible();
  await expect(button(page, "Show me")).toBeVisible();
});

test("a seeded check asks what it always has, and its time runs out by the real clock", async ({ page }) => {
  await open(page, `${seeded.link}&seconds=off&pause=0`);
  await button(page, "Start").click();
  const met = [];
  for (const _ of seeded.questions) {
    const { left, right, answer } = await question(page);
    met.push(`${left}x${right}`);
    await respond(page, answer);
  }
  expect(met).toEqual(seeded.questions);
  await expect(words(page, "Score: 25 of 25")).toBeVisible();
  await expectFits(page, "check-full-marks");

  await open(page, "check?seconds=1&pause=off");
  await button(page, "Start").click();
  await expect(button(page, "Next")).toBeFocused();
  await expect(words(page, "Warm-up 2 of 3")).toBeVisible();
});

test("a check that nobody answers ends by itself, and a short phone has the keypad in view", async ({ page }) => {
  await page.clock.install({ time: new Date().setHours(12) });
  await page.setViewportSize({ width: 375, height: 553 });
  await open(page, "check?op=1&within=10&warmup=0&pause=0");
  await holdTime(page);
  await button(page, "Start").press("Enter");
  expect((await question(page)).verb).toBe("plus");
  const { y, height } = await button(page, "0").boundingBox();
  expect(y + height).toBeLessThan(553);
  await page.clock.runFor(25 * 6000 + 500);
  await expect(words(page, "Score: 0 of 25")).toBeVisible();
  await expect(button(page, "Try again")).toHaveCount(0);
  await page.clock.runFor(1000);
  await expect(button(page, "Try again")).toBeVisible();
});

test("an assigned check shows its title, goes on after a reload, and is sound at every stage", async ({ page }) => {
  test.slow();
  await addPupil(page, "Ana");
  await open(page, "check?warmup=0&seconds=off&pause=off&id=c&title=%3Cb%3EFriday%20%26%20tables");
  await expect(words(page, "<b>Friday & tables")).toBeVisible();
  await expectSound(page, "check-start");
  await button(page, "Start").click();
  await expectSound(page, "check-question");
  await button(page, "Skip").click();
  await expectSound(page, "check-pause");
  await button(page, "Next").click();
  const waiting = await question(page);

  await page.reload();
  await expect(words(page, "1 of 25 done")).toBeVisible();
  await button(page, "Start").click();
  await expect(words(page, waiting.text)).toBeVisible();
  for (let number = 2; number <= 25; number++) {
    await respond(page, (await question(page)).answer + (number % 6 === 0 ? 1 : 0));
    if (number < 25) await button(page, "Next").press("Enter");
  }
  await expect(words(page, "Score: 20 of 25")).toBeVisible();
  await expectSound(page, "check-score");
  await page.reload();
  await button(page, "Try again").click();
  await expect(page.getByText("Last time: 20 of 25")).toBeVisible();
});

for (const [language, start, skip] of [
  ["es", "Empezar", "Saltar"],
  ["fr", "Démarrer", "Passer"],
]) {
  test(`a check fits in ${language}`, async ({ page }) => {
    await open(page, `check?lang=${language}&id=c&seconds=off&pause=0`);
    await expectFits(page, `${language}-check-start`);
    await button(page, start).click();
    await expect(button(page, skip)).toBeVisible();
    await expectFits(page, `${language}-check-question`);
    await page.keyboard.type("1\n".repeat(28));
    await expect(page.getByRole("heading", { name: /: 0 \w+ 25$/ })).toBeVisible();
    await expectFits(page, `${language}-check-score`);
  });
}
