import { englishVoice, expectInViewAtEverySize, phone, pressByKey } from "../game-support.js";
import {
  box,
  button,
  expect,
  expectSound,
  giveVoices,
  open,
  radio,
  respond,
  sizes,
  spoken,
  tabTo,
  test,
  words,
} from "../support.js";

/** Even as part of a longer text. */
const anyResult = (page) => page.getByText(/You won|Computer won/i);
const hint = (page) => page.getByText(/^Hint:/);
const left = async (page) => Number((await page.getByText(/^Sticks left: /).textContent()).match(/\d+/)[0]);
/** What leaves 2^k - 1, or else one stick. */
const bestTake = (sticks) => (Math.log2(sticks + 1) % 1 === 0 ? 1 : sticks - (2 ** Math.floor(Math.log2(sticks)) - 1));

async function tapSticks(page, count) {
  for (let i = 0; i < count; i++) await button(page, "Stick").nth(i).tap();
  await expect(box(page, "Sticks to take")).toHaveValue(String(count));
  await button(page, "Take").tap();
}

async function playOut(page, take, choose = bestTake) {
  for (let sticks = await left(page); sticks > 0; sticks = await left(page)) {
    await expect(anyResult(page)).toHaveCount(0);
    await take(page, choose(sticks));
  }
}

test("a game is set up and won by keyboard alone", async ({ page }) => {
  await open(page, "sticks?seed=1");
  await expect(box(page, "Sticks to take")).toHaveCount(0);
  await expectSound(page, "sticks-setup");
  await tabTo(page, radio(page, "Medium"));
  await page.keyboard.press("ArrowRight");
  await tabTo(page, box(page, "Starting sticks"));
  await respond(page, 21);
  await expect(page).toHaveURL(/opponent=perfect&start=21$/);
  await expect(words(page, "Sticks left: 21")).toBeVisible();
  await expect(words(page, "Take 1 to 10")).toBeVisible();
  await respond(page, 6);
  await expect(words(page, `Computer took ${15 - (await left(page))}`)).toBeVisible();
  await playOut(page, respond);
  await expect(anyResult(page)).toHaveText("You won");
  await expect(words(page, "Your wins: 1")).toBeVisible();
  await expect(words(page, "Traps found: 1, 3, 7, 15")).toBeVisible();
  await expectSound(page, "sticks-won");
  await pressByKey(page, "Play again");
  await expect(box(page, "Sticks to take")).toBeFocused();
  await expect(anyResult(page)).toHaveCount(0);
  await expect(words(page, "Your wins: 1")).toBeVisible();
});

test("an illegal move or start gets the legal range, and changes nothing", async ({ page }) => {
  await open(page, "sticks?start=21");
  for (const typed of ["11", "0", "", "two"]) {
    await respond(page, typed);
    await expect(page.getByText(/You can take from 1 to 10\.$/)).toBeVisible();
    await expect(words(page, "Sticks left: 21")).toBeVisible();
  }
  await box(page, "Starting sticks").fill("1000001");
  await button(page, "Start").click();
  await expect(words(page, "Start with a number from 1 to 1000000.")).toBeVisible();
  await expect(words(page, "Sticks left: 21")).toBeVisible();
  await expectSound(page, "sticks-refused");
});

test("the smallest and the biggest games", async ({ page }) => {
  await open(page, "sticks?start=1");
  await expect(words(page, "Take 1")).toBeVisible();
  await respond(page, 1);
  await expect(anyResult(page)).toHaveText("Computer won");
  await open(page, "sticks?start=1&first=computer");
  await expect(words(page, "Computer took 1")).toBeVisible();
  await expect(anyResult(page)).toHaveText("You won");

  await open(page, "sticks?start=1000000&opponent=perfect");
  await expect(words(page, "Take 1 to 500000")).toBeVisible();
  await button(page, "Bundle of 100000").first().click();
  await expect(box(page, "Sticks to take")).toHaveValue("100000");
  await expectInViewAtEverySize(page, [box(page, "Sticks to take"), button(page, "Take")]);
  await expectSound(page, "sticks-million");
  await page.setViewportSize(sizes[3]);
  await box(page, "Sticks to take").clear();
  await playOut(page, respond);
  await expect(anyResult(page)).toHaveText("You won");
});

test("a seed gives the same replies, and a reload the settings on the screen", async ({ page }) => {
  await open(page, "sticks?start=100000&seed=5");
  await radio(page, "Easy").click();
  await radio(page, "Computer").click();
  const reply = await page.getByText(/^Computer took/).textContent();
  await page.reload();
  await expect(words(page, reply)).toBeVisible();
  await expect(radio(page, "Easy")).toBeChecked();
  await expect(radio(page, "Computer")).toBeChecked();
});

test("two friends play by keyboard alone, and take a move back", async ({ page }) => {
  await open(page, "sticks?start=10&opponent=friend");
  await respond(page, 4);
  await expect(words(page, "Player 1 took 4")).toBeVisible();
  await expect(words(page, "Player 2, it is your turn")).toBeVisible();
  await expectInViewAtEverySize(page, [box(page, "Sticks to take"), button(page, "Take")]);
  await expectSound(page, "sticks-friends");
  await pressByKey(page, "Undo move");
  await expect(words(page, "Sticks left: 10")).toBeVisible();
  await playOut(page, respond);
  await expect(words(page, "Player 1 won")).toBeVisible();
  await expect(words(page, "Player 1 wins: 1")).toBeVisible();
  await expect(anyResult(page)).toHaveCount(0);
});

test("the coach turns a loss into a win by keyboard alone, and is read aloud", async ({ page }) => {
  const lastSpoken = async () => (await spoken(page)).at(-1).text;
  await giveVoices(page, englishVoice);
  await open(page, "sticks?start=21&opponent=perfect&speak=1&seed=1");
  expect(await lastSpoken()).toBe("Sticks left: 21. Take 1 to 10");
  await playOut(page, respond, (sticks) => (sticks === 21 ? 6 : 1));
  await expect(anyResult(page)).toHaveText("Computer won");
  expect(await lastSpoken()).toBe("You took the last stick. Computer won");
  await expectSound(page, "sticks-lost");

  await pressByKey(page, "Watch the replay");
  await expect(words(page, "You took 6 and left 15.")).toBeVisible();
  await expect(anyResult(page)).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(words(page, "15 is a trap, so there was no winning move here.")).toBeVisible();
  await pressByKey(page, "Where did it turn?");
  const verdict = page.getByText(/^This is where the game turned/);
  expect(await lastSpoken()).toContain(await verdict.textContent());
  const advice = Number((await verdict.textContent()).match(/Taking (\d+)/)[1]);
  await expectSound(page, "sticks-replay");

  await pressByKey(page, "Try again from here");
  expect(advice).toBe(bestTake(await left(page)));
  await pressByKey(page, "Hint");
  expect(await lastSpoken()).toBe(await hint(page).textContent());
  await expectSound(page, "sticks-hint");
  await playOut(page, respond);
  await expect(anyResult(page)).toHaveText("You won");
});

test.describe("by touch alone", () => {
  test.use(phone);

  test("a game is started and won", async ({ page }) => {
    await open(page, "sticks?seed=1");
    await button(page, "Start").tap();
    await playOut(page, tapSticks);
    await expect(anyResult(page)).toHaveText("You won");
    await button(page, "Start").tap();
    await expect(words(page, "Sticks left: 21")).toBeInViewport();
  });

  test("two friends play, and the loser never had a chance", async ({ page }) => {
    await open(page, "sticks?start=7");
    await radio(page, "Friend").tap();
    await playOut(page, tapSticks);
    await expect(words(page, "Player 2 won")).toBeVisible();
    await button(page, "Watch the replay").tap();
    await expect(page.getByText(/^7 is a trap, so there was never a winning move/)).toBeVisible();
    await button(page, "Swap who goes first").tap();
    await expect(words(page, "Player 2, it is your turn")).toBeVisible();
  });

  test("the coach replays a loss, and its hints lead to a win", async ({ page }) => {
    await open(page, "sticks?start=6&opponent=perfect");
    await playOut(page, tapSticks, () => 1);
    await button(page, "Watch the replay").tap();
    await button(page, "Try again from here").tap();
    for (let ask = 0; ask < 3; ask++) await button(page, "Hint").tap();
    await expect(hint(page)).toHaveText("Hint: Take 3, to leave 3.");
    await playOut(page, tapSticks);
    await expect(anyResult(page)).toHaveText("You won");
  });
});

test("when a change of settings begins the game again, the start box agrees with it", async ({ page }) => {
  await open(page, "sticks?start=21");
  await box(page, "Starting sticks").fill("50");
  await radio(page, "Friend").click();
  await expect(words(page, "Sticks left: 50")).toBeVisible();
  await expect(box(page, "Starting sticks")).toHaveValue("50");
});
