// tests/platform/stage_test.cpp goes through every kind of help. These are the parts that need a browser.
import { box, button, expect, expectSound, open, radio, respond, test, words } from "../support.js";

const inView = (locator) => expect(locator).toBeInViewport({ ratio: 1 });

for (const [width, height] of [
  [1366, 650],
  [360, 600],
  [780, 340],
]) {
  test(`at ${width}×${height} a miss is put right by touch, with no scrolling`, async ({ browser, baseURL }) => {
    const page = await browser.newPage({ baseURL, viewport: { width, height }, hasTouch: true });
    await open(page, "practice?problems=7x8,4228/7");
    for (const key of ["4", "8", "Check", "5", "4", "Check"]) await button(page, key).tap();
    for (const part of [page.getByText(/^Hint:/), page.getByRole("img", { name: /rows? of/i })]) await inView(part);
    for (const key of ["5", "6", "Check", "Work it out", "6", "0", "4", "Check"]) await button(page, key).tap();
    await inView(words(page, "Correct: 2"));
    await inView(button(page, "Reset counters"));
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.close();
  });
}

test("on a phone the settings are one press away, and a choice comes back to the question", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await open(page, "practice?level=2");
  await button(page, "Settings").click();
  await inView(radio(page, "Addition"));
  await radio(page, "Addition").click();
  await inView(box(page, "Your answer"));
  await radio(page, "Without").click();
  await expect(page).toHaveURL(/regroup=0/);
  for (const name of ["Check", "0", "Reset counters"]) await inView(button(page, name));
});

test("in a small frame a sign says that there is help to scroll to", async ({ page }) => {
  await page.setViewportSize({ width: 300, height: 300 });
  await open(page, "practice?problems=7x8");
  await button(page, "Show me").click();
  await inView(words(page, "Help is below"));
  await inView(box(page, "Your answer"));
});

test("short division and compensation have their small cells", async ({ page }) => {
  await open(page, "practice?problems=156/4,52-17&columns=1");
  await radio(page, "Short division").click();
  await box(page, "tens of the answer").click();
  await page.keyboard.type("339");
  await expect(box(page, "left over, to the ones")).toHaveValue("3");
  await expectSound(page, "grid-short");
  await page.keyboard.press("Enter");

  await radio(page, "Add to both").click();
  for (const cell of ["ones after regrouping", "one added to the bottom tens"]) {
    await box(page, cell).click();
    await page.keyboard.type("1");
  }
  await expectSound(page, "grid-compensation");
  await respond(page, "53");
  await expect(words(page, "Correct: 2")).toBeVisible();
});

test("a check counts its time down, unless the link hides it", async ({ page }) => {
  await open(page, "check?seconds=3");
  await button(page, "Start").click();
  await expect(words(page, "How much is 1 times 12?")).toBeVisible();
  await expect(words(page, "Time left: 2")).toBeVisible();
  await open(page, "check?seconds=60&clock=0");
  await button(page, "Start").click();
  await expect(box(page, "Your answer")).toBeVisible();
  await expect(page.getByText(/^Time left/)).toHaveCount(0);
});
