import { englishVoice, expectInViewAtEverySize, phone, pressByKey } from "../game-support.js";
import {
  addPupil,
  answerRightly,
  box,
  button,
  expect,
  expectAnswered,
  expectSound,
  frames,
  giveVoices,
  layoutFaults,
  open,
  question,
  radio,
  respond,
  sizes,
  spoken,
  tabTo,
  test,
  words,
} from "../support.js";

const lines = (page) => page.getByText(/: \d+ \+ \d+ = \d+$/);
const result = (page) => page.getByText(/ won$|^Tie$/);
const chart = (page) => page.getByRole("img", { name: /^A bar chart/ });
const pupilsFor = (page, player) => page.getByRole("group", { name: `Pupils for player ${player}` });
const mainControls = (page) => [box(page, "Player 1 name"), box(page, "Player 2 name"), button(page, "Roll")];

/** Checks the two lines and the result against each other, and gives the result. */
async function expectFairRound(page, names) {
  await expect(lines(page)).toHaveCount(2);
  const totals = (await lines(page).allTextContents()).map((line, player) => {
    const [first, second] = line
      .match(/(\d+) \+ (\d+) = \d+$/)
      .slice(1)
      .map(Number);
    expect(line).toBe(`${names[player]}: ${first} + ${second} = ${first + second}`);
    expect([first, second].every((die) => die >= 1 && die <= 20)).toBe(true);
    return first + second;
  });
  const expected = totals[0] === totals[1] ? "Tie" : `${names[totals[0] > totals[1] ? 0 : 1]} won`;
  await expect(result(page)).toHaveText(expected);
  return expected;
}

/** How wide the marks are that show where the element is. */
async function inkWidth(page, element) {
  const png = [...(await element.screenshot())];
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const columns = [];
    for (let i = 0; i < data.length; i += 4) if (data[i] < 160) columns.push((i / 4) % image.width);
    return Math.max(...columns) - Math.min(...columns);
  }, png);
}

test("two named players play until a tie by keyboard alone, and New game clears everything", async ({ page }) => {
  await open(page, "high-total?seed=21");
  await expectSound(page, "dice-fresh");
  await tabTo(page, box(page, "Player 1 name"));
  await page.keyboard.type("Ana");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Ben");
  const counts = { "Ana won": 0, "Ben won": 0, Tie: 0 };
  while (counts.Tie === 0) {
    await pressByKey(page, "Roll");
    counts[await expectFairRound(page, ["Ana", "Ben"])]++;
  }
  for (const counter of [`Ana wins: ${counts["Ana won"]}`, `Ben wins: ${counts["Ben won"]}`, "Ties: 1"]) {
    await expect(words(page, counter)).toBeVisible();
  }
  await expectSound(page, "dice-tie");
  await pressByKey(page, "New game");
  for (const counter of ["Player 1 wins: 0", "Player 2 wins: 0", "Ties: 0"]) {
    await expect(words(page, counter)).toBeVisible();
  }
  await expect(box(page, "Player 1 name")).toHaveValue("");
  await expect(lines(page).or(result(page))).toHaveCount(0);
  await expect(page.getByRole("img", { name: "Two dice, not yet rolled" })).toHaveCount(2);
});

test("a seed gives the same roll, and blank, equal and long names stay apart", async ({ page }) => {
  await open(page, "high-total?seed=3");
  await box(page, "Player 2 name").fill("   ");
  await button(page, "Roll").click();
  await expect(lines(page)).toHaveText(["Player 1: 14 + 2 = 16", "Player 2: 10 + 8 = 18"]);
  for (const name of ["Sam", "W".repeat(100)]) {
    for (const player of [1, 2]) await box(page, `Player ${player} name`).fill(name);
    await expectFairRound(page, [`${name} (1)`, `${name} (2)`]);
    await expect(words(page, `${name} (2) wins: 1`)).toBeVisible();
  }
  await expectInViewAtEverySize(page, mainControls(page));
  await expectSound(page, "dice-long-names");
});

test("names show as typed, in the mirror and in the picture", async ({ page }) => {
  await open(page, "high-total?seed=3");
  await button(page, "Roll").click();
  for (const name of ["%s ##1 <b>", "Nguyễn", "ليلى"]) {
    await box(page, "Player 2 name").fill(name);
    await expectFairRound(page, ["Player 1", name]);
    await frames(page);
    const typeset = await result(page).evaluate((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      return range.getBoundingClientRect().width;
    });
    const drawn = await inkWidth(page, result(page));
    // The browser draws the scripts that the font lacks, in a font of its own.
    const borrowed = await page.locator("#borrowed > *").evaluateAll((all) => all.map((one) => one.dataset.text));
    expect(borrowed.filter((text) => text.includes(name))).toHaveLength(name.startsWith("%") ? 0 : 3);
    expect(Math.abs(drawn - typeset), name).toBeLessThan(typeset * (name.startsWith("%") ? 0.04 : 0.15));
  }
});

test("30 pupils are offered beside the boxes, which stay in view with Roll", async ({ page }) => {
  // A small window is quick to draw.
  await page.setViewportSize(sizes[3]);
  await addPupil(page, "Zoe");
  await box(page, "Pupil's name").focus();
  for (let i = 10; i < 39; i++) {
    await page.keyboard.insertText(`Pupil ${i}`);
    await page.keyboard.press("Enter");
  }
  await page.setViewportSize(sizes[0]);
  await open(page, "high-total?seed=3");
  await button(pupilsFor(page, 1), "Pupil 10").click();
  await expect(box(page, "Player 1 name")).toHaveValue("Pupil 10");
  await box(page, "Player 2 name").fill("z");
  await expect(button(pupilsFor(page, 2), "Zoe")).toBeInViewport();
  await button(pupilsFor(page, 2), "More pupils").click();
  await expectSound(page, "dice-pupil-list");
  await button(page, "Pupil 38").click();
  await expect(button(pupilsFor(page, 2), "Pupil 38")).toHaveAttribute("aria-current", "true");
  await button(page, "Roll").click();
  await expectFairRound(page, ["Pupil 10", "Pupil 38"]);
  await expectInViewAtEverySize(page, mainControls(page));
  await expectSound(page, "dice-pupils");
  await radio(page, "What comes up most?").click();
  await expectInViewAtEverySize(page, mainControls(page));
});

test("Add it yourself is played by keyboard alone, read aloud, and saved for the picked pupil", async ({ page }) => {
  const lastSpoken = async () => (await spoken(page)).at(-1).text;
  await giveVoices(page, englishVoice);
  await addPupil(page, "Ana");
  await addPupil(page, "Ben");
  await open(page, "high-total?seed=3&speak=1");
  await tabTo(page, radio(page, "Just roll"));
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/mode=add$/);
  await tabTo(page, button(pupilsFor(page, 1), "Ana"));
  await page.keyboard.press("Enter");
  await pressByKey(page, "Roll");
  expect(await lastSpoken()).toBe("Ana, it is your turn. How much is 14 plus 2?");
  await expect(words(page, "This work is for Ana.")).toBeVisible();
  await respond(page, 15);
  await expect(words(page, "No. Please try again.")).toBeVisible();
  await expect(page.getByText(/^Hint:/)).toBeVisible();
  await expect(lines(page).or(result(page))).toHaveCount(0);
  await expectInViewAtEverySize(page, [box(page, "Your answer"), button(page, "Check")]);
  await expectSound(page, "dice-adding");
  await respond(page, 16);
  await expect(words(page, "This work is for Guest.")).toBeVisible();
  await expect(result(page)).toHaveCount(0);
  await answerRightly(page);
  await expectFairRound(page, ["Ana", "Player 2"]);
  expect(await lastSpoken()).toBe("Very good! Ana: 14 + 2 = 16. Player 2: 10 + 8 = 18. Player 2 won");
  await expect(button(page, "Roll")).toBeFocused();

  await button(pupilsFor(page, 2), "Ben").click();
  await expect(words(page, "1 answer was just saved for Guest. Was that Ben?")).toBeVisible();
  await expectSound(page, "dice-added");
  await button(page, "Yes, move the answers").click();
  await expectAnswered(page, 1);
  await open(page, "pupils");
  await button(page, "Ana").click();
  await expectAnswered(page, 2);
});

test("What comes up most? is played by keyboard alone, and its chart is described", async ({ page }) => {
  await giveVoices(page, englishVoice);
  await open(page, "high-total?mode=chart&seed=3&speak=1");
  await expectSound(page, "dice-chart-empty");
  await pressByKey(page, "Roll");
  await expect(chart(page)).toHaveAccessibleName(/Totals 10 to 17: 1 rolled.*Totals 18 to 24: 1 rolled/);
  await pressByKey(page, "New game");
  await pressByKey(page, "Roll 1000");
  await page.keyboard.press("Enter");
  await expect(words(page, "Totals rolled: 2000")).toBeVisible();
  const bands = [...(await chart(page).getAttribute("aria-label")).matchAll(/(\d+) rolled, (\d+) expected/g)];
  // 36, 100 and 128 of the 400 throws.
  expect(bands.map((band) => Number(band[2]))).toEqual([180, 500, 640, 500, 180]);
  expect(bands.reduce((sum, band) => sum + Number(band[1]), 0)).toBe(2000);
  expect((await spoken(page)).at(-1).text).toBe(await page.getByText(/^Most common so far/).textContent());
  await expectSound(page, "dice-chart");
});

test("the whole chart shows with its buttons, in low windows too", async ({ page }) => {
  await open(page, "high-total?mode=chart&seed=3");
  await button(page, "Roll 1000").click();
  for (const [width, height] of [
    [1024, 600],
    [1024, 700],
    [1280, 450],
    [844, 390],
    [390, 750],
    [300, 300],
  ]) {
    await page.setViewportSize({ width, height });
    await frames(page);
    const isTiny = height === 300;
    await button(page, "Roll 1000").evaluate(
      (roll, scrolls) => (scrolls ? roll.scrollIntoView() : scrollTo(0, 0)),
      isTiny,
    );
    await expect(chart(page), `${width}×${height}`).toBeInViewport({ ratio: 1 });
    expect(await layoutFaults(page)).toEqual([]);
  }
});

test.describe("by touch alone", () => {
  test.use(phone);

  test("each mode is played to its end", async ({ page }) => {
    const names = ["Player 1", "Player 2"];
    await open(page, "high-total");
    await button(page, "Roll").tap();
    await expectFairRound(page, names);

    await radio(page, "Add it yourself").tap();
    await button(page, "Roll").tap();
    for (const name of names) {
      await expect(words(page, `${name}, it is your turn`)).toBeInViewport();
      for (const digit of String((await question(page)).answer)) await button(page, digit).tap();
      await button(page, "Check").tap();
    }
    await expectFairRound(page, names);

    await radio(page, "What comes up most?").tap();
    await button(page, "Roll 100").tap();
    await expect(words(page, "Totals rolled: 104")).toBeVisible();
    await page.reload();
    await expect(chart(page)).toBeVisible();
  });
});
