import { phone } from "../game-support.js";
import {
  addPupil,
  answerRightly,
  box,
  button,
  expect,
  expectAnswered,
  expectSound,
  link,
  open,
  respond,
  test,
  words,
} from "../support.js";

/** As long as a person takes between two presses that they mean. */
const pause = (page) => page.waitForTimeout(600);

/** Taps the control, then the same spot again once `comes` has been brought under it. */
async function tapOnto(control, comes) {
  const { x, y, width, height } = await control.boundingBox();
  const [clientX, clientY] = [x + width / 2, y + height / 2];
  return control.evaluate(
    (element, [init, selector]) => {
      const tap = (target) => target.dispatchEvent(new MouseEvent("click", init));
      tap(element);
      return tap(document.querySelector(selector));
    },
    [{ clientX, clientY, detail: 1, bubbles: true, cancelable: true }, comes],
  );
}

test("a guest's run outlasts a reload, and goes whole to the name that they choose", async ({ page }) => {
  await open(page, "practice?goal=6&id=week1");
  await button(page, "Start").click();
  await answerRightly(page, 3);
  await page.reload();
  await expect(words(page, "3 of 6 done")).toBeVisible();
  await expect(button(page, "Not my work: begin afresh")).toBeVisible();
  await expectSound(page, "run-under-way");
  await button(page, "Start").click();
  await answerRightly(page, 3);
  await expectSound(page, "run-finished");
  await button(page, "Choose my name").click();
  await box(page, "Pupil's name").fill("Ana");
  await page.keyboard.press("Enter");
  await expectSound(page, "run-offered");
  await button(page, "Yes, move the answers").click();
  await expect(words(page, "Right first time: 6 of 6")).toBeVisible();
  await expect(button(page, "Undo")).toBeVisible();
  await expectSound(page, "run-moved");
  await button(page, "Hand in").click();
  await expect(button(page, "Undo")).toHaveCount(0);
});

async function missReloadAndFinish(page) {
  await open(page, "practice?goal=2&id=week1&level=2");
  await button(page, "Start").click();
  await respond(page, 0);
  await page.reload();
  await button(page, "Start").click();
  await answerRightly(page, 2);
}

test("a guest's miss is not the next guest's", async ({ page }) => {
  await missReloadAndFinish(page);
  await expect(words(page, "Right first time: 2 of 2")).toBeVisible();
});

test("a pupil's miss outlasts a reload", async ({ page }) => {
  await addPupil(page, "Ben");
  await missReloadAndFinish(page);
  await expect(words(page, "Right first time: 1 of 2")).toBeVisible();
});

test("a double tap on a name only changes the pupil, whatever comes under it", async ({ page }) => {
  await addPupil(page, "Ben");
  await button(page, "Guest").click();
  await open(page, "practice");
  await answerRightly(page, 2);
  await button(page, "Change pupil").click();
  expect(await tapOnto(button(page, "Ben"), "main button")).toBe(false);
  await expect(page.locator("main button").first()).toHaveAccessibleName("Yes, move the answers");
  await expect(words(page, "Correct: 0")).toBeVisible();

  await button(page, "Change pupil").click();
  await button(page, "Guest").dblclick();
  await expect(box(page, "Your answer")).toHaveValue("");
  await expectAnswered(page, 2);
});

test("a double tap follows no link that was not there, and a pressed key counts twice", async ({ page }) => {
  await open(page, "practice");
  await button(page, "7").dblclick();
  await expect(box(page, "Your answer")).toHaveValue("77");
  await open(page, "pupils");
  await box(page, "Pupil's name").fill("Ana");
  await tapOnto(button(page, "Add pupil"), "main a");
  await pause(page);
  await expect(link(page, "Let's play")).toBeVisible();
});

test("a second tap on Check, or a second Enter at a game's end, wipes nothing", async ({ page }) => {
  await open(page, "practice?problems=6x7");
  await page.keyboard.type("42");
  await button(page, "Check").dblclick();
  await expect(words(page, "Very good!")).toBeVisible();
  await expect(box(page, "Your answer")).toBeFocused();

  await open(page, "sticks?start=2");
  await page.keyboard.type("1\n\n");
  await expect(words(page, "You won")).toBeVisible();

  await open(page, "high-total?mode=add&seed=3");
  await button(page, "Roll").click();
  await page.keyboard.type("16\n\n18\n\n");
  await expect(words(page, "Player 2 won")).toBeVisible();
});

test("Enter in a player's name box does not roll", async ({ page }) => {
  await open(page, "high-total");
  await box(page, "Player 1 name").fill("Ana");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("img", { name: "Two dice, not yet rolled" })).toHaveCount(2);
});

test("with a PIN set, a child cannot remove a classmate", async ({ page }) => {
  await addPupil(page, "Ana");
  await open(page, "teacher/settings");
  await box(page, "New PIN").fill("4071");
  await page.keyboard.press("Enter");
  await open(page, "pupils");
  await button(page, "Remove").click();
  await expect(button(page, "Ana")).toBeVisible();
  await expectSound(page, "pupil-pin");
  await respond(page, 4071);
  await expect(button(page, "Ana")).toHaveCount(0);
  await page.reload();
  await button(page, "Undo").click();
  await expect(button(page, "Ana")).toBeVisible();
});

test.describe("on a short phone", () => {
  test.use({ ...phone, viewport: { width: 390, height: 600 } });

  test("whose turn it is shows, however far the page had scrolled", async ({ page }) => {
    await addPupil(page, "Ana");
    await open(page, "high-total?mode=add");
    await button(page, "Roll").evaluate((roll) => roll.scrollIntoView());
    await button(page, "Roll").tap();
    await expect(words(page, "Ana, it is your turn")).toBeInViewport({ ratio: 1 });
    await expect(box(page, "Your answer")).toBeInViewport({ ratio: 1 });
  });
});

test("in a long list on a phone, Is this you? comes into view", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await addPupil(page, "Ana");
  await box(page, "Pupil's name").focus();
  for (const name of [..."BCDEFGHIJK", "Ana"]) await respond(page, name);
  await expect(words(page, "Is this you?")).toBeInViewport();
  await expect(button(page, "Ana")).toBeInViewport();
});
