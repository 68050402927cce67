// A session's legs, the worlds, the ranks, and the game that a finished session opens.
import { afterATerm, afterAWeek } from "../simulated-gardener.js";
import {
  addPupil,
  box,
  button,
  expect,
  expectSound,
  frames,
  link,
  open,
  radio,
  respond,
  tabTo,
  test,
  words,
} from "../support.js";
import { practise, waiting } from "../term-support.js";

test.use({ timezoneId: "UTC" });

const status = (page, text) => page.getByRole("status").filter({ hasText: text });
const progress = (page) => page.getByRole("progressbar", { name: "Today's practice" });

async function begin(page) {
  await open(page, "trainer?path=1&skills=0");
  await button(page, "Start").press("Enter");
}

async function finishSession(page) {
  await begin(page);
  await practise(page, 200);
}

/** Two cards whose sum is the target, or else undefined. */
async function easyPair(page) {
  const target = Number((await status(page, /^Make \d+$/).textContent()).slice(5));
  const cards = page.getByRole("group", { name: "Your cards" }).getByRole("button");
  const values = (await cards.allTextContents()).map(Number);
  for (const [first, value] of values.entries()) {
    const second = values.findIndex((other, place) => place !== first && value + other === target);
    if (second >= 0) return [cards.nth(first), cards.nth(second)];
  }
}

const finds = /^(Look |A surprise|What a find|A rare|This one|Well spotted|One more stop)/;

for (const [world, arrivals] of [
  ["Garden", finds],
  ["Space", finds],
  ["Calm", /^Part \d of 5 done$/],
]) {
  test(`in ${world}, each leg ends with a remark that takes no key, and the last with the closing card`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await afterAWeek(page);
    await open(page);
    await radio(page, world).press("Space");
    await expectSound(page, `home-${world}`);
    await begin(page);
    const remarks = new Set();
    while ((await practise(page, 1)) === 1 && (await waiting(page).textContent()) !== "Done for today") {
      await expect(box(page, "Your answer")).toBeFocused();
      const [remark] = await status(page, arrivals).allTextContents();
      if (remark && remarks.size === 0) await expectSound(page, `arrival-${world}`);
      if (remark) remarks.add(remark);
    }
    expect(remarks.size).toBe(4);
    await expectSound(page, `closing-${world}`);
    await link(page, "My progress").press("Enter");
    await expect(page.getByRole("group", { name: "My ranks" })).toContainText(/Speed: \w+.* is next: /);
    await expectSound(page, `progress-${world}`);
  });
}

test("a miss ends the companion's remark, and the verdicts keep their words", async ({ page }) => {
  await afterAWeek(page);
  await begin(page);
  for (let left = 30; left > 0 && (await status(page, /in a row/).count()) === 0; left--) await practise(page, 1);
  await expect(status(page, /in a row/)).toBeVisible();
  await expect(words(page, "Very good!")).toBeVisible();
  await respond(page, 999);
  await expect(words(page, "No. Please try again.")).toBeVisible();
  await expect(status(page, /in a row/)).toHaveCount(0);
});

test("the scene moves with an answer, and is still while the child thinks", async ({ page }) => {
  await afterAWeek(page);
  await begin(page);
  await page.waitForLoadState("networkidle");
  const scene = () => progress(page).screenshot({ caret: "hide" });
  const atStart = await scene();
  await practise(page, 8);
  await page.waitForTimeout(1500);
  const later = await scene();
  expect(later.equals(atStart)).toBe(false);
  await page.waitForTimeout(700);
  expect((await scene()).equals(later)).toBe(true);
});

test("a world is one child's, lasts over a reload, and loses nothing", async ({ page }) => {
  await afterATerm(page);
  await open(page);
  const shop = await page.getByRole("link", { name: /^Shop: / }).textContent();
  await radio(page, "Space").click();
  await expect(link(page, shop)).toBeVisible();
  await open(page, "garden");
  await page.reload();
  await expect(radio(page, "My galaxy")).toBeChecked();
  await expect(page.getByRole("button", { name: /^Print the certificate/ })).toHaveCount(6);
  await expect(page.getByText(/Adding within/)).toHaveCount(0);
  await radio(page, "My travels").click();
  await expect(page.getByText(/^Coming next: /)).toBeVisible();
  await expect(page.getByRole("img", { name: "25 finds" }).first()).toBeVisible();
  await expectSound(page, "travels");
  await addPupil(page, "Ben");
  await open(page);
  await expect(radio(page, "Garden")).toBeChecked();
});

test("Make the Target opens with a finished session, and is played by keyboard with no network", async ({
  page,
  context,
}) => {
  await afterAWeek(page);
  await open(page);
  await link(page, "Make the Target").click();
  await expect(words(page, "Finish today's practice, and this game opens.")).toBeVisible();
  await expectSound(page, "target-locked");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await finishSession(page);
  await link(page, "Play Make the Target").press("Enter");
  await expect(button(page, "Start")).toBeFocused();
  await expectSound(page, "target-ready");
  await page.keyboard.press("Enter");
  await expectSound(page, "target-playing");
  let pair = await easyPair(page);
  // New cards take no press for half a second, since it may be part of a double tap.
  for (await page.waitForTimeout(600); !pair; pair = await easyPair(page)) {
    await button(page, "New cards").press("Enter");
    await page.waitForTimeout(600);
  }
  for (const control of [pair[0], button(page, "Addition"), pair[1]]) {
    await control.press("Enter");
    await frames(page);
  }
  await expect(status(page, /^\d+ \+ \d+ = \d+\. 1 point!$/)).toBeVisible();
  await tabTo(page, button(page, "Undo"));
  await page.reload();
  await expect(words(page, "Your best: 1")).toBeVisible();
});

for (const fragment of [
  "",
  "high-total",
  "high-total?mode=add",
  "high-total?mode=chart",
  "sticks",
  "sticks?start=21",
]) {
  test(`#${fragment} fits a Chromebook, with its settings in view`, async ({ page }) => {
    await addPupil(page, "Ana");
    await addPupil(page, "Ben");
    await open(page, fragment);
    if (fragment.startsWith("high-total")) await page.getByRole("button", { name: /^Roll/ }).first().click();
    await frames(page);
    for (const control of await page.locator("main :is(.control, .box)").all())
      await expect(control).toBeInViewport({ ratio: 1 });
  });
}
