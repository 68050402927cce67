import {
  answerRightly,
  box,
  button,
  expect,
  expectSound,
  frames,
  link,
  open,
  question,
  radio,
  respond,
  sizes,
  tabTo,
  test,
  words,
} from "../support.js";

test("a lesson by keyboard alone, from Home", async ({ page }) => {
  await open(page);
  await tabTo(page, link(page, "Practice"));
  await page.keyboard.press("Enter");
  await expect(box(page, "Your answer")).toBeFocused();
  const first = await question(page);
  expect(first.verb).toBe("times");
  await respond(page, first.answer + 100);
  await expect(words(page, "No. Please try again.")).toBeVisible();
  await expect(box(page, "Your answer")).toHaveValue("");
  await expect(page.getByRole("status").filter({ hasText: first.text })).toBeVisible();
  await respond(page, first.answer);
  await expect(words(page, "Very good!")).toBeVisible();
  expect((await question(page)).text).not.toBe(first.text);
  await expect(words(page, "Correct: 1")).toBeVisible();
  await expect(words(page, "Incorrect: 1")).toBeVisible();

  await tabTo(page, radio(page, "Multiplication"));
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(radio(page, "Addition")).toBeChecked();
  expect((await question(page)).verb).toBe("plus");
  await answerRightly(page);
  await expect(words(page, "Correct: 2")).toBeVisible();

  await tabTo(page, button(page, "Reset counters"));
  await page.keyboard.press("Space");
  await expect(words(page, "Correct: 0")).toBeVisible();
  await expect(words(page, "Incorrect: 0")).toBeVisible();
  await expect(button(page, "Next pupil's turn")).toBeVisible();
  await expect(box(page, "Your answer")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: sizes[2] });

  test("an assignment by touch alone", async ({ page }) => {
    await open(page, "practice?problems=6x7,435+146&goal=2&id=touch");
    await button(page, "Start").tap();
    await expect(box(page, "Your answer")).toHaveAttribute("inputmode", "none");
    for (const key of ["4", "3", "Delete", "2", "Check", "5", "8", "0", "Check", "5", "8", "1"]) {
      await button(page, key).tap();
      await expect(box(page, "Your answer")).toBeFocused();
    }
    await button(page, "Check").tap();
    await expect(words(page, "Right first time: 1 of 2")).toBeVisible();
    await expect(button(page, "Hand in")).toBeVisible();
  });
});

test("200 answers typed with no delay all count, in order", async ({ page }) => {
  await open(page, "practice?problems=6x7,435+146,82-59,56/7");
  await page.keyboard.type("42\n581\n23\n8\n".repeat(50));
  await expect(words(page, "Correct: 200")).toBeVisible();
  await expect(words(page, "Incorrect: 0")).toBeVisible();
});

test("a held Enter submits once", async ({ page }) => {
  await open(page, "practice?problems=6x7,2+2");
  await page.keyboard.type("42");
  for (let repeats = 0; repeats < 10; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(words(page, "Very good!")).toBeVisible();
  await expect(words(page, "Correct: 1")).toBeVisible();
});

test("paste, an input method and other scripts' digits all answer", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "practice?problems=617x2");
  await page.evaluate(() => navigator.clipboard.writeText("1,234"));
  await page.keyboard.press("Control+v");
  await page.keyboard.press("Enter");
  const session = await context.newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "１２", selectionStart: 2, selectionEnd: 2 });
  await session.send("Input.insertText", { text: "１２３４" });
  await page.keyboard.press("Enter");
  await respond(page, "\u200f١٢٣٤");
  await respond(page, "617*2");
  await expect(words(page, "Work it out, then type just the number.")).toBeVisible();
  await expect(words(page, "Correct: 3")).toBeVisible();
  await expect(words(page, "Incorrect: 0")).toBeVisible();
});

test("browser shortcuts, the wheel and pinching are left to the browser", async ({ page }) => {
  await open(page, "practice");
  const cancelled = await box(page, "Your answer").evaluate((element) => {
    const init = { bubbles: true, cancelable: true };
    const keys = [
      { key: "F5" },
      { key: "Tab" },
      { key: "Backspace" },
      { key: "+", ctrlKey: true },
      { key: "ArrowLeft", altKey: true },
    ];
    const events = [
      ...keys.map((key) => new KeyboardEvent("keydown", { ...init, ...key })),
      new WheelEvent("wheel", { ...init, ctrlKey: true }),
      new Event("touchmove", init),
    ];
    return [element, document.querySelector("canvas")].flatMap((target) =>
      events.filter((event) => !target.dispatchEvent(event)).map((event) => event.key ?? event.type),
    );
  });
  expect(cancelled).toEqual([]);
});

test("Back, Forward, reload and a changed fragment all work", async ({ page }) => {
  await open(page);
  await link(page, "Practice").click();
  await radio(page, "Division").click();
  await expect(box(page, "Your answer")).toBeFocused();
  await page.reload();
  await expect(radio(page, "Division")).toBeChecked();
  await page.goBack();
  await expect(link(page, "High Total")).toBeVisible();
  await page.goForward();
  await expect(radio(page, "Division")).toBeChecked();
  await open(page, "practice?problems=3-5,1+2&level=9");
  await expect(words(page, "How much is 1 plus 2?")).toBeVisible();
  await expect(page.getByText("3-5 is left out")).toBeVisible();
  await expect(page.getByText("level=9")).toBeVisible();
});

test("a seed gives the questions that the native program asks", async ({ page }) => {
  const { default: seeded } = await import("../../fixtures/seeded-questions.js");
  await open(page, seeded.link);
  for (const text of seeded.questions) {
    await expect(words(page, text)).toBeVisible();
    await answerRightly(page);
  }
});

test("Practice is sound at every size, with its box and button in view", async ({ page }) => {
  await open(page, "practice?problems=9999x9999,9999999/3,3-5");
  await respond(page, 1);
  await expectSound(page, "practice");
  await answerRightly(page);
  await respond(page, "4 2");
  for (const size of sizes) {
    await page.setViewportSize(size);
    await frames(page);
    await expect(box(page, "Your answer")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Check")).toBeInViewport({ ratio: 1 });
  }
  await expectSound(page, "practice-message");
  await open(page, "practice?goal=1&id=a&tables=2,5");
  await expectSound(page, "assignment-start");
  await button(page, "Start").click();
  await expectSound(page, "assignment");
  await answerRightly(page);
  await expectSound(page, "assignment-end");
});
