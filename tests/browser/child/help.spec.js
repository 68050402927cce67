import {
  box,
  button,
  expect,
  expectSound,
  frames,
  open,
  question,
  respond,
  sizes,
  tabTo,
  test,
  words,
} from "../support.js";

const hint = (page) => page.getByText(/^Hint:/);

test("a first miss with a cause gets a hint that names it, and not the answer", async ({ page }) => {
  const mistakes = [
    ["7x8", 48, 56, /times table/],
    ["6x7", 13, 42, /add instead/],
    ["8+5", 12, 13, /count/],
    ["6x7", 24, 42, /swap/],
    ["7x0", 7, 0, /rules/],
    ["47+38", 75, 85, /forget to carry/],
    ["47+38", 715, 85, /side by side/],
    ["42-18", 36, 24, /smaller digit/],
    ["42-18", 34, 24, /next column/],
    ["503-127", 476, 376, /across the zero/],
    ["23x14", 115, 322, /move each new row/],
    ["618/6", 13, 103, /leave out a zero/],
  ];
  await open(page, `practice?problems=${mistakes.map(([problem]) => problem)}`);
  for (const [, wrong, right, cause] of mistakes) {
    await respond(page, wrong);
    await expect(words(page, "No. Please try again.")).toBeVisible();
    await expect(hint(page)).toHaveText(cause);
    await expect(hint(page)).not.toHaveText(/\d/);
    await respond(page, right);
    await expect(hint(page)).toHaveCount(0);
  }
});

test("a miss with no cause gets no hint, and a second gets a picture and a strategy", async ({ page }) => {
  const pictures = [
    ["8+5", 13, "Ten frames: 8, and 5 more"],
    ["13-5", 8, "Ten frames: 13, with 5 crossed out"],
    ["435+146", 581, "A number line that starts at 435, with these jumps: +100, +40, +6"],
    ["7x8", 56, "8 rows of 7"],
    ["56/7", 8, "56 in all, in groups of 7"],
    ["243x14", 3402, "A box in parts. Along the top: 200, 40, 3. Down the side: 10, 4."],
  ];
  await open(page, `practice?problems=${pictures.map(([problem]) => problem)}`);
  for (const [, answer, picture] of pictures) {
    await respond(page, 9999);
    await expect(words(page, "No. Please try again.")).toBeVisible();
    await expect(hint(page)).toHaveCount(0);
    await respond(page, 9998);
    await expect(page.getByRole("img", { name: picture, exact: true })).toBeVisible();
    await expect(hint(page)).not.toHaveText(new RegExp(`\\b${answer}\\b`));
    await expectSound(page, `picture-${answer}-${picture.length}`);
    await respond(page, answer);
  }
});

test("worked steps come one at a time, by keyboard, and the question stays", async ({ page }) => {
  await open(page, "practice?problems=503-127,6x7");
  await respond(page, 476);
  await expectSound(page, "hint");
  await respond(page, 476);
  await tabTo(page, button(page, "Show me the steps"));
  const steps = [
    /^Line up the digits/,
    /0 has nothing to lend. Go further left: 5 becomes 4/,
    /^Now 0 becomes 10/,
    /so 3 becomes 13/,
    /^13 − 7 = 6/,
    /^9 − 2 = 7/,
    /^4 − 1 = 3/,
  ];
  for (const [index, step] of steps.entries()) {
    await page.keyboard.press("Enter");
    await expect(words(page, `Step ${index + 1} of 7`)).toBeVisible();
    await expect(page.getByText(step)).toBeVisible();
  }
  await expectSound(page, "steps-subtract");
  await respond(page, 376);
  await expect(words(page, "How much is 6 times 7?")).toBeVisible();
  await expect(words(page, "Incorrect: 2")).toBeVisible();
});

for (const problem of ["4786+3859", "486x37", "7308/36", "9999999x99999"]) {
  test(`a third miss opens the steps of ${problem}, which fit at every size`, async ({ page }) => {
    await open(page, `practice?problems=${problem}`);
    for (const wrong of [1, 2, 3]) await respond(page, wrong);
    const steps = Number((await page.getByText(/^Step 2 of/).textContent()).split(" ").at(-1));
    await button(page, "Next step").focus();
    for (let step = 2; step < steps; step++) await page.keyboard.press("Enter");
    await expect(words(page, `Step ${steps} of ${steps}`)).toBeVisible();
    await expectSound(page, `steps-${parseInt(problem, 10)}`);
  });
}

async function expectInViewWithBox(page, statement) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    await frames(page);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(words(page, statement)).toBeInViewport({ ratio: 1 });
    await expect(box(page, "Your answer")).toBeInViewport({ ratio: 1 });
  }
}

test("Show me teaches a fact and states it, and the child types it", async ({ page }) => {
  await open(page, "practice?problems=6x7,2+2");
  await expectSound(page, "show-me-before");
  await button(page, "Show me").click();
  await expect(page.getByText(/^Learn:/)).toBeVisible();
  await expect(box(page, "Your answer")).toBeFocused();
  await expectSound(page, "show-me");
  await expectInViewWithBox(page, "6 × 7 = 42");
  await respond(page, 42);
  await expect(words(page, "Correct: 1")).toBeVisible();
  await expect(words(page, "Incorrect: 0")).toBeVisible();
  await expect(words(page, "6 × 7 = 42")).toHaveCount(0);
});

test("Show me starts a longer problem's steps, and the last states the answer", async ({ page }) => {
  await open(page, "practice?problems=90/18");
  await button(page, "Show me").click();
  await expect(words(page, "Step 1 of 5")).toBeVisible();
  for (let step = 0; step < 3; step++) await button(page, "Next step").click();
  await expect(words(page, "90 ÷ 18 = 5")).toHaveCount(0);
  await button(page, "Next step").click();
  await expectSound(page, "show-me-steps");
  await expectInViewWithBox(page, "90 ÷ 18 = 5");
});

for (const [route, start] of [
  ["practice?goal=5", "Start"],
  ["trainer?op=3", "Start"],
  ["high-total?mode=add", "Roll"],
]) {
  test(`a third miss states the answer in ${route}`, async ({ page }) => {
    await open(page, route);
    await button(page, start).click();
    const typing = page.getByText(/^Type \d+$/);
    while (await typing.count()) await respond(page, (await typing.textContent()).slice(5));
    const { left, right, answer } = await question(page);
    await expect(button(page, "Show me")).toBeVisible();
    for (const wrong of [997, 998, 999]) await respond(page, wrong);
    await expect(page.getByText(new RegExp(`^${left} . ${right} = ${answer}$`))).toBeVisible();
  });
}
