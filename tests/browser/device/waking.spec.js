// A page that is left open, and a browser that is killed.
import { friday, handIns, names } from "../simulated-class.js";
import { addPupil, button, expect, open, test, words } from "../support.js";
import { drop, importNames } from "../teacher-support.js";

test.use({ timezoneId: "UTC" });

test("a desk that sleeps for a week wakes to the new one", async ({ page }) => {
  await page.clock.install({ time: friday });
  await importNames(page, names, "Room 12");
  await drop(page, handIns());
  await expect(words(page, "The work of 29 pupils was handed in.")).toBeVisible();
  await button(page, "Friday's page").click();
  await expect(page.getByText(/^Mar 7 – Mar 13\./)).toBeVisible();
  await page.clock.setSystemTime(friday.getTime() + 7 * 86_400_000);
  await page.clock.runFor(5000);
  await expect(words(page, "Mar 14 – Mar 20. Practised: 0 of 30")).toBeVisible();
});

test("a browser that is killed just after a change of pupil opens for the new one", async ({ page, context }) => {
  await addPupil(page, "Ana");
  const preferences = await page.evaluate(() => ({ ...localStorage }));
  await addPupil(page, "Ben");
  await open(page, "progress");
  await expect(words(page, "Answered: 0")).toBeVisible();
  // A browser writes these to disk some seconds late.
  await page.evaluate((old) => Object.assign(localStorage, old), preferences);
  await page.close();
  const next = await context.newPage();
  await open(next, "practice");
  await expect(next.getByRole("banner")).toContainText("Ben");
});
