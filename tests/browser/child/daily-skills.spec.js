// Skills in the daily session, and the answers that are tapped or placed.
import {
  addPupil,
  box,
  button,
  expect,
  expectSound,
  frames,
  holdBack,
  link,
  open,
  question,
  test,
  words,
} from "../support.js";

const mark = (page) => page.getByRole("slider", { name: "Your mark" });
const asked = async (page) => Number((await page.getByText(/^Put your mark at/).textContent()).match(/\d+/)[0]);

/** A short session, rightly, until something else than a fact is asked. */
async function doFacts(page) {
  await page.clock.install({ time: new Date(2027, 0, 5, 12) });
  await open(page, "trainer?path=1");
  await button(page, "5").click();
  await button(page, "Start").click();
  for (;;) {
    const status = page.getByText(/^(Type \d+|How much is)/);
    if ((await status.count()) === 0) return;
    const text = await status.textContent();
    await page.clock.fastForward(25_000);
    await box(page, "Your answer").fill(
      text.startsWith("Type") ? text.slice(5) : String((await question(page)).answer),
    );
    await page.keyboard.press("Enter");
  }
}

test("after the facts the session goes on to skills by itself, with nothing lost", async ({ page }) => {
  await doFacts(page);
  await expect(button(page, "Show me")).toBeVisible();
  await expect(page.getByText(/^How much is/)).toHaveCount(0);
  expect(
    Number(await page.getByRole("progressbar", { name: "Today's practice" }).getAttribute("aria-valuenow")),
  ).toBeGreaterThan(70);
  expect(page.url()).not.toContain("resume");
  await expectSound(page, "session-skill");

  // The youngest begin with counting, and can be shown each answer.
  const given = page.getByText(/^The answer is/);
  while ((await words(page, "Done for today").count()) === 0) {
    while ((await given.count()) === 0) await button(page, "Show me").click();
    await page.clock.fastForward(60_000);
    await box(page, "Your answer").fill((await given.textContent()).match(/\d+/)[0]);
    await page.keyboard.press("Enter");
  }
  await link(page, "My progress").click();
  await expect(link(page, "Practise: Counting, one more and one less")).toBeVisible();
});

test("the facts from before the skills can still be moved to the right child", async ({ page }) => {
  await addPupil(page, "Ana");
  await addPupil(page, "Ben");
  await page.reload();
  await doFacts(page);
  await expect(button(page, "Show me")).toBeVisible();
  await page.getByRole("button", { name: /^Change pupil/ }).click();
  await button(page, "Ana").click();
  await button(page, "I worked as Ben by mistake").click();
  await expect(page.getByRole("button", { name: /^Move \d+ answers from Ben to Ana/ })).toBeVisible();
});

test("where the skills cannot be downloaded, the session goes on with facts", async ({ page }) => {
  await holdBack(page, /whole/);
  await doFacts(page);
  await expect(page.getByText("Now for your skills…")).toBeVisible();
  await page.clock.runFor(8000);
  await expect(page.getByText(/^How much is/)).toBeVisible();
  expect(page.url()).not.toContain("resume");
});

test("a mark is placed by mouse and by keys, and a miss shows where the number lies", async ({ page }) => {
  await open(page, "practice?skill=line&stage=3&seed=1");
  const line = await mark(page).boundingBox();
  const first = await asked(page);
  await page.mouse.click(line.x + 22 + ((line.width - 44) * (first + 3)) / 100, line.y + line.height / 2);
  await button(page, "Check").click();
  await expect(page.getByText("Correct: 1")).toBeVisible();
  await expect(page.getByRole("img", { name: `Your last mark was close to ${first}.` })).toBeVisible();

  const second = await asked(page);
  await expect(mark(page)).toBeFocused();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await expect(page.getByText(`The green arrow shows where ${second} is.`)).toBeVisible();
  for (let at = 100; at > second; at -= 2) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Correct: 2")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a mark is placed, and a sign is chosen, by touch", async ({ page }) => {
    await open(page, "practice?skill=line&stage=3&seed=2");
    const line = await mark(page).boundingBox();
    await page.touchscreen.tap(line.x + 22 + ((line.width - 44) * (await asked(page))) / 100, line.y + line.height / 2);
    await frames(page);
    await button(page, "Check").tap();
    await expect(page.getByText("Correct: 1")).toBeVisible();

    await open(page, "practice?skill=compare&stage=2&seed=4");
    const [left, right] = (await page.getByText(/^Which sign/).textContent()).match(/\d+/g).map(Number);
    // A sooner tap would be taken for the second of two.
    await page.waitForTimeout(500);
    await button(page, left < right ? "is less than" : left > right ? "is greater than" : "equals").tap();
    await expect(page.getByText("Correct: 1")).toBeVisible();
  });
});

test("a paper keeps its answers through a reload, and marks them once it is finished", async ({ page }) => {
  await open(page, "paper?level=g0&seed=1&id=p");
  await button(page, "Start").click();
  const { answer } = await question(page);
  await box(page, "Your answer").fill("99");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Question 2 of 10")).toBeVisible();
  await page.reload();
  await button(page, "Start").click();
  await button(page, "Previous question").click();
  await expect(box(page, "Your answer")).toHaveValue("99");
  await box(page, "Your answer").fill(String(answer));
  await button(page, "All questions").click();
  await button(page, "Finish the paper").click();
  await expect(page.getByText("Marks: 1 of 10")).toBeVisible();
});
