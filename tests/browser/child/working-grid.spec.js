import { box, button, expect, expectFits, expectSound, open, radio, respond, test, words } from "../support.js";

const hint = (page) => page.getByText(/^Hint:/);
const cells = (page) => page.getByRole("group", { name: /^Working grid/ }).getByRole("textbox");
const filled = (page) => cells(page).evaluateAll((all) => all.filter((cell) => cell.value !== "").length);
const key = (page, name) => page.getByRole("group", { name: "Keypad" }).getByRole("button", { name, exact: true });

// Digits go where the pencil is. A pair is a cell to go to first, and what to write there.
const workings = {
  "4003-1278": [
    ["thousands after regrouping", "3"],
    ["hundreds after regrouping", "9"],
    ["tens after regrouping", "9"],
    ["ones after regrouping", "13"],
    "5272",
  ],
  "386x47": [
    "2",
    ["carry to the tens, for row 1", "4"],
    "0",
    ["carry to the hundreds, for row 1", "6"],
    "72",
    "04451",
    "24181",
  ],
  "4228/7": ["6", "42", "0", "2", "0", "8", "4", "28", "0"],
};
const arrows = {
  "thousands after regrouping": ["Up", "Left", "Left", "Left"],
  "hundreds after regrouping": ["Up", "Left", "Left"],
  "tens after regrouping": ["Up", "Left"],
  "ones after regrouping": ["Up"],
  "carry to the tens, for row 1": ["Up"],
  "carry to the hundreds, for row 1": ["Up"],
};

for (const [problem, strokes] of Object.entries(workings)) {
  test(`${problem} is worked by keyboard alone`, async ({ page }) => {
    await open(page, `practice?columns=1&problems=${problem},25+25`);
    await expectFits(page, `grid-${parseInt(problem, 10)}-empty`);
    for (const stroke of strokes) {
      const [cell, digits] = Array.isArray(stroke) ? stroke : [null, stroke];
      for (const arrow of arrows[cell] ?? []) await page.keyboard.press(`Arrow${arrow}`);
      if (cell) await expect(box(page, cell)).toBeFocused();
      await page.keyboard.type(digits);
      if (cell) await expect(box(page, cell)).toHaveValue(digits);
    }
    await expectSound(page, `grid-${parseInt(problem, 10)}`);
    await page.keyboard.press("Enter");
    await expect(words(page, "Very good!")).toBeVisible();
    await expect(box(page, "ones of the answer")).toBeFocused();
    await respond(page, "05");
    await expect(words(page, "Correct: 2")).toBeVisible();
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  for (const [problem, strokes] of Object.entries(workings)) {
    test(`${problem} is worked by touch, with no scrolling`, async ({ page }) => {
      await open(page, `practice?problems=${problem}`);
      await button(page, "Work it out").tap();
      await expect(cells(page).first()).toHaveAttribute("inputmode", "none");
      for (const stroke of strokes) {
        const [cell, digits] = Array.isArray(stroke) ? stroke : [null, stroke];
        if (cell) await box(page, cell).tap();
        for (const digit of digits) await key(page, digit).tap();
      }
      await key(page, "Delete").tap();
      await key(page, strokes.at(-1).at(-1)).tap();
      expect(await page.evaluate(() => scrollY)).toBe(0);
      await button(page, "Check").tap();
      await expect(words(page, "Correct: 1")).toBeVisible();
      await expect(words(page, "Incorrect: 0")).toBeVisible();
    });
  }

  test("the keypad types into the box that was tapped", async ({ page }) => {
    await open(page, "practice?remainders=1&columns=1&problems=17/5");
    await box(page, "Your answer").tap();
    await key(page, "3").tap();
    await box(page, "Remainder").tap();
    await key(page, "2").tap();
    await button(page, "Check").tap();
    await expect(words(page, "Correct: 1")).toBeVisible();
  });
});

for (const theme of ["light", "dark", "contrast"]) {
  test(`a miss marks the first wrong cell, keeps the rest and names the fact, in the ${theme} theme`, async ({
    page,
  }) => {
    await page.emulateMedia(theme === "contrast" ? { contrast: "more" } : { colorScheme: theme });
    await open(page, "practice?columns=1&problems=386x47");
    await respond(page, "2862" + "04451" + "22181");
    await page.keyboard.press("Enter");
    await expect(words(page, "No. Please try again.")).toBeVisible();
    await expect(words(page, "Incorrect: 1")).toBeVisible();
    await expect(hint(page)).toHaveText(/times table. What is 8\s×\s7\?/);
    await expect(page.locator("[aria-invalid]")).toHaveAccessibleName("tens of row 1");
    await expect(box(page, "tens of row 1")).toBeFocused();
    await expect(box(page, "tens of row 1")).toHaveAttribute("aria-description", "8 × 7");
    expect(await filled(page)).toBe(14);
    await expectSound(page, `grid-slip-${theme}`);
    await page.keyboard.type("07");
    await expect(page.locator("[aria-invalid]")).toHaveCount(0);
    await box(page, "tens of the answer").click();
    await respond(page, "4");
    await expect(words(page, "Correct: 1")).toBeVisible();
  });
}

test("Show me fills in the next cell only, and the child goes on from it", async ({ page }) => {
  await open(page, "practice?columns=1&problems=4003-1278");
  for (let shown = 1; shown <= 5; shown++) {
    await (shown === 1 ? button(page, "Show me").click() : page.keyboard.press("Enter"));
    await expect(words(page, `Step ${shown + 1} of 9`)).toBeVisible();
    expect(await filled(page)).toBe(shown);
  }
  await expectSound(page, "grid-shown");
  await respond(page, "272");
  await expect(words(page, "Correct: 1")).toBeVisible();
});

test("the grid is one Tab stop, and the plain box works beside it", async ({ page }) => {
  await open(page, "practice?columns=1&problems=386x47");
  await page.keyboard.type("29");
  await page.keyboard.press("Backspace");
  await expect(box(page, "tens of row 1")).toHaveValue("");
  await page.keyboard.press("Tab");
  await expect(box(page, "Your answer")).toBeFocused();
  await respond(page, 18142);
  await expect(words(page, "Correct: 1")).toBeVisible();
});

test("the divisor is on the right in French, and the setting outlasts a reload", async ({ page }) => {
  const quotientIsBesideWork = async (answer, product) =>
    (await box(page, answer).boundingBox()).y === (await box(page, product).boundingBox()).y;
  await open(page, "practice?columns=1&problems=4228/7&lang=fr");
  await page.keyboard.type(workings["4228/7"].join(""));
  expect(await quotientIsBesideWork("centaines de la réponse", "centaines à soustraire à l’étape 1")).toBe(true);
  await expectSound(page, "grid-4228-right");

  await open(page, "practice?columns=1&problems=4228/7&lang=en");
  const isOnRight = () => quotientIsBesideWork("hundreds of the answer", "hundreds to take away in step 1");
  expect(await isOnRight()).toBe(false);
  await page.keyboard.type("6");
  await radio(page, "Divisor on the right").click();
  await expect(box(page, "hundreds of the answer")).toHaveValue("6");
  await page.reload();
  await expect.poll(isOnRight).toBe(true);
});
