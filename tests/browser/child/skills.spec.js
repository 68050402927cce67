import { addPupil, box, button, expect, expectSound, open, respond, test, words } from "../support.js";

test("a child goes from Home to a skill, is taught, and finds it begun after a reload", async ({ page }) => {
  await addPupil(page, "Ana");
  await open(page);
  await page.getByRole("link", { name: /^Skills/ }).click();
  const skill = page.getByRole("link", { name: /^Add and subtract parts of one size/ });
  await expect(skill).toBeVisible();
  await expectSound(page, "skills");
  await skill.click();
  await expect(page.getByText(/^Learn: /)).toBeVisible();
  await expectSound(page, "skill-lesson");
  const [, left, bottom, sign, right] = (await page.getByText(/^Work out/).textContent()).match(
    /(\d+)\/(\d+) (.) (\d+)/,
  );
  await respond(page, `${sign === "+" ? Number(left) + Number(right) : left - right}/${bottom}`);
  await expect(words(page, "Correct: 1")).toBeVisible();
  await open(page, "skills");
  await page.reload();
  await expect(skill).toHaveAccessibleDescription(/Stage 1 of 4/);
});

test("a teacher's question gets a hint that names the cause, steps, and the keys that it needs", async ({ page }) => {
  await open(page, "practice?ask=3/4+7/8;9-3.45");
  await expect(words(page, "Work out 3/4 + 7/8")).toBeVisible();
  await respond(page, "10/12");
  await expect(page.getByText(/^Hint: Did you add or take away the bottom numbers too/)).toBeVisible();
  await expectSound(page, "skill-hint");
  await button(page, "Show me").click();
  await expectSound(page, "skill-step");
  await box(page, "Your answer").fill("1 5/8");
  await page.keyboard.press("Enter");
  await expect(words(page, "Correct: 1")).toBeVisible();
  await button(page, "Show me").click();
  await button(page, "Show me").click();
  await expectSound(page, "skill-grid");
});
