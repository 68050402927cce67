// Growth, the weekly minute, the report for a family, and the desk's first page.
import { execFileSync } from "node:child_process";
import { today, welcomeMaya } from "../simulated-gardener.js";
import {
  answerRightly,
  box,
  button,
  expect,
  expectSound,
  link,
  open,
  question,
  radio,
  test,
  words,
} from "../support.js";
import { drop, importNames, save, simulatedHandIn } from "../teacher-support.js";

test.use({ timezoneId: "UTC" });
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.print = () => {};
  }),
);

async function pagesOf(page, format, label) {
  const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${label}-${format}.pdf`;
  const input = await page.pdf({ format, path });
  const text = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
  return text
    .split("\f")
    .slice(0, -1)
    .map((one) => one.replace(/\s/g, ""));
}

test("a term's growth is charted, has a goal, is exported, and can be gone back over", async ({ page }) => {
  await welcomeMaya(page, 30);
  await open(page, "teacher");
  const [header, ...rows] = (await save(page, "Export weeks")).buffer.toString().slice(1).trimEnd().split("\r\n");
  expect(header).toMatch(/^Name,Week,Days,Minutes,Questions,Right first time,Fluent facts,/);
  expect(rows.map((row) => row.split(",").slice(1, 3).join(" "))).toEqual([
    ...["2027-01-25 1", "2027-02-01 5", "2027-02-08 5", "2027-02-15 5"],
    ...["2027-02-22 5", "2027-03-01 5", "2027-03-08 4"],
  ]);
  const fluent = rows.at(-1).split(",")[6];

  await button(page, "Maya").first().click();
  await expect(words(page, `Fluent facts: ${fluent} of 567`)).toBeVisible();
  await expect(page.getByRole("img", { name: /^A chart of “Facts known”/ })).toHaveAccessibleName(
    new RegExp(`At first: \\d+; Jan 25: .* Mar 8: ${fluent}$`),
  );
  await box(page, "Goal: new facts a week").pressSequentially("x");
  await expect(words(page, "Type the goal as a whole number from 1 to 100.")).toBeVisible();
  await box(page, "Goal: new facts a week").fill("");
  await box(page, "Goal: new facts a week").pressSequentially("12");
  await page.reload();
  await expect(page.getByText("the goal of 12 new facts a week")).toBeVisible();
  await expectSound(page, "pupil-growth");

  await button(page, "Back to the class").click();
  await button(page, "Growth").click();
  await expectSound(page, "class-growth");
  await button(page, "Feb 8").click();
  await expect(words(page, "Feb 8 – Feb 14. Practised: 1 of 1")).toBeVisible();
  await expect(button(page, "Earlier week")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(words(page, "Feb 1 – Feb 7. Practised: 1 of 1")).toBeVisible();
  await expect(button(page, "Earlier week")).toBeFocused();
  await page.reload();
  await expect(words(page, "Feb 1 – Feb 7. Practised: 1 of 1")).toBeVisible();
  await expectSound(page, "earlier-friday");
  await page.goBack();
  await expect(words(page, "Feb 8 – Feb 14. Practised: 1 of 1")).toBeVisible();
  await button(page, "Back to the class").click();
  await expect(words(page, "This week: Mar 6 – Mar 12")).toBeVisible();
});

test("each family gets one page in its own language, offline too", async ({ page, context }) => {
  await welcomeMaya(page, 56);
  await open(page, "teacher");
  const daysAgo = Math.ceil((Date.now() - today) / 86_400_000);
  await drop(page, [simulatedHandIn("ben", "Ben <i>", 30, (left) => left > 5, daysAgo)]);
  await page.getByRole("button", { name: /new pupil/ }).click();
  await button(page, "Maya").first().click();
  await box(page, "Goal: new facts a week").fill("8");
  await radio(page, "Français").click();
  await button(page, "Back to the class").click();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await button(page, "Print reports").click();
  await expect(page.locator(".home")).toHaveCount(2);
  for (const format of ["A4", "Letter"]) {
    const pages = await pagesOf(page, format, "reports");
    expect(pages).toHaveLength(2);
    expect(pages[0]).toMatch(/^Ben<i>.*practisedon1day.*Onethingtotryathome/);
    expect(pages[0]).not.toMatch(/Adding|Dividing/);
    expect(pages[1]).toMatch(/^Maya.*56jours.*LejardinqueMaya.*Soustractions.*Uneidéeàessayer/);
  }
  await expect(button(page, "Print reports")).toBeVisible();
});

test("a teacher turns the weekly minute on, a child takes it, and the desk has the digits", async ({ page }) => {
  await page.clock.install();
  await importNames(page, ["Ana", "Ben"]);
  await button(page, "Class link").click();
  await radio(page, "Grade 1").click();
  await page.getByRole("checkbox", { name: "Weekly minute" }).check();
  await expect(page.getByText("This measure has no norms")).toBeVisible();
  await expect(radio(page, "Adding and taking away within 10")).toBeChecked();
  await page.goto(await box(page, "Link for the class").inputValue());
  await button(page, "Ana").click();
  await link(page, "Weekly minute").click();
  await expect(page.getByText("If you are stuck, press Skip.")).toBeVisible();
  await expectSound(page, "minute-start");
  await button(page, "Start").click();
  let digits = 0;
  for (let i = 0; i < 6; i++) {
    digits += String((await question(page)).answer).length;
    await answerRightly(page);
  }
  await page.clock.fastForward(60_000);
  await expect(words(page, `Digits right: ${digits}`)).toBeVisible();
  await expect(link(page, "Today's practice")).toBeVisible();
  await expectSound(page, "minute-over");
  await link(page, "Today's practice").click();
  await expect(button(page, "Start")).toBeVisible();
  await expect(link(page, "Weekly minute")).toHaveCount(0);
  await open(page, "teacher");
  await button(page, "Ana").first().click();
  await expect(page.getByText(`Digits right in a minute: ${digits}. This measure has no norms`)).toBeVisible();
});

test("with a class in it the desk hides the class list, and takes one that is pasted with the codes", async ({
  page,
}) => {
  await importNames(page, ["Ana"]);
  await expect(box(page, "Class list")).toHaveCount(0);
  await button(page, "Add pupils").click();
  await expect(box(page, "Class list")).toBeFocused();
  await button(page, "Close the list").click();
  await box(page, "Hand-in codes").fill("Ben Cole\nCy Tran");
  await button(page, "Read codes").click();
  await button(page, "Use it as a class list").click();
  await button(page, "Import").click();
  await expect(words(page, "2 pupils were added.")).toBeVisible();
  await expect(box(page, "Class list")).toHaveCount(0);
});
