import { box, button, expect, expectSound, giveVoices, open, radio, respond, spoken, test, words } from "../support.js";

const picture = (page, name) => page.getByRole("img", { name, exact: true });

test("a missing number is drawn, asked, pictured and shown", async ({ page }) => {
  await open(page, "practice?problems=6x?=42,7+?=10,?-250=1300");
  await expect(picture(page, "6 × ▢ = 42")).toBeVisible();
  await expect(words(page, "6 times what is 42?")).toBeVisible();
  await respond(page, 8);
  await respond(page, 9);
  await expect(picture(page, "A bar. The whole is 42. It has 6 equal parts of ?.")).toBeVisible();
  await expectSound(page, "missing");
  await respond(page, 7);

  await button(page, "Show me").click();
  await expect(words(page, "7 + 3 = 10")).toBeVisible();
  await expect(picture(page, "A bar. The whole is 10. Its parts are 7 and ?.")).toBeVisible();
  await expectSound(page, "bond-shown");
  await respond(page, 3);

  await button(page, "Work it out").click();
  await expectSound(page, "missing-grid");
  await respond(page, "0551");
  await expect(words(page, "Correct: 3")).toBeVisible();
});

test("a remainder has a box, a picture and a voice", async ({ page }) => {
  await giveVoices(page, [{ name: "Here", lang: "en-GB", localService: true }]);
  await open(page, "practice?op=4&remainders=1&problems=17/5,4229/7&speak=1");
  await expect(words(page, "How much is 17 divided by 5?")).toBeVisible();
  await respond(page, "2 r 7");
  await expect(page.getByText(/^Hint: Can you make another group/)).toBeVisible();
  await button(page, "Show me").click();
  await expect(words(page, "17 ÷ 5 = 3 r 2")).toBeVisible();
  await expect(picture(page, "17 in all, in groups of 5, with some left over")).toBeVisible();
  expect((await spoken(page)).at(-1).text).toContain("17 divided by 5 is 3, remainder 2.");
  await expectSound(page, "remainder");
  await page.keyboard.type("3");
  await page.keyboard.press("Tab");
  await expect(box(page, "Remainder")).toBeFocused();
  await respond(page, 2);
  await expect(words(page, "Correct: 1")).toBeVisible();

  await button(page, "Work it out").click();
  await page.keyboard.type("64202094281");
  await expectSound(page, "remainder-grid");
  await page.keyboard.press("Enter");
  await expect(words(page, "Correct: 2")).toBeVisible();
});

test("Practice's controls offer each kind, and the grid", async ({ page }) => {
  await open(page, "practice");
  await radio(page, "Number bonds").click();
  await radio(page, "Make 20").click();
  await expect(page.getByText(/^\d+ plus what is 20\?$/)).toBeVisible();
  await expectSound(page, "bonds");
  await radio(page, "Missing numbers").click();
  await expect(page.getByText(/^(\d+ times what|What times \d+) is \d+\?$/)).toBeVisible();
  await radio(page, "Remainders").click();
  await page.getByRole("checkbox", { name: "Always show the working grid" }).click();
  await page.reload();
  await expect(box(page, "Remainder")).toBeVisible();
  await expect(box(page, "ones of the answer")).toBeVisible();
});
