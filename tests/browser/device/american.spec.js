import { addPupil, button, expect, link, open, radio, respond, test, words } from "../support.js";
import { drop, exported, simulatedHandIn } from "../teacher-support.js";

test.describe("a browser set to American English", () => {
  test.use({ locale: "en-US" });

  test("says student and practiced, and exports the same columns", async ({ page }) => {
    await open(page);
    await expect(link(page, "Students")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en-US");
    await open(page, "teacher");
    await drop(page, [simulatedHandIn("ana", "Ana", 20)]);
    await page.getByRole("button", { name: /new student/ }).click();
    await expect(words(page, "Practiced: 1 of 1")).toBeVisible();
    await expect(button(page, "Add students")).toBeVisible();
    const [row] = await exported(page);
    expect(row).toMatchObject({ "Days practised (last 7)": "1", "This week": "Practised in the last 7 days" });
  });

  test("gives way to lang=en, and to the setting", async ({ page }) => {
    await open(page, "?lang=en");
    await link(page, "Pupils").click();
    await expect(button(page, "Add pupil")).toBeVisible();
    await open(page);
    await button(page, "Language and colors").click();
    await radio(page, "English (UK)").click();
    await page.reload();
    await expect(link(page, "Pupils")).toBeVisible();
  });
});

test("lang=en-US is American in any browser, and divides as the British do", async ({ page }) => {
  await addPupil(page, "Ana");
  const grid = async (language) => {
    await open(page, `practice?problems=618/6&columns=1&lang=${language}`);
    await expect(button(page, language === "en" ? "Change pupil" : "Change student")).toBeVisible();
    return page.locator(".square").evaluateAll((all) => all.map((one) => `${one.style.left} ${one.style.top}`));
  };
  const british = await grid("en");
  expect(british.length).toBeGreaterThan(2);
  expect(await grid("en-US")).toEqual(british);
  await open(page, "practice?problems=6x7&lang=en-us");
  await respond(page, 42);
  await expect(words(page, "Very good!")).toBeVisible();
});
