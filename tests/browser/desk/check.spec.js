import { addPupil, box, button, expect, expectSound, open, question, radio, respond, test, words } from "../support.js";
import { exported, importNames, printedText } from "../teacher-support.js";

/** Misses every question that has one of these numbers in it. */
async function takeCheck(page, weakTables, questions = 25) {
  await button(page, "Start").click();
  let score = 0;
  for (let asked = 0; asked < questions; asked++) {
    const { left, right, answer } = await question(page);
    const knows = !weakTables.includes(left) && !weakTables.includes(right);
    await respond(page, knows ? answer : answer + 1);
    if (knows) score++;
  }
  return score;
}

test("a check is set from the desk, which then shows scores over time and the most missed facts", async ({ page }) => {
  test.slow();
  await page.clock.setFixedTime("2026-03-09T10:00:00Z");
  await importNames(page, ["Di Okoro"]);
  await button(page, "New assignment").click();
  await radio(page, "Tables Check").click();
  await box(page, "Title").fill("Friday check");
  await box(page, "Seconds for each question (0 for no limit)").fill("0");
  await box(page, "Seconds between questions").fill("0");
  await page.getByRole("checkbox", { name: "Three warm-up questions" }).uncheck();
  await button(page, "Make link").click();
  await expectSound(page, "teacher-check-form");
  const fragment = (await box(page, "Link").inputValue()).split("#")[1];
  expect(fragment).toMatch(/^check\?warmup=0&seconds=off&pause=0&id=[a-z0-9]+&title=Friday%20check$/);

  await addPupil(page, "Ana");
  await open(page, fragment);
  const first = await takeCheck(page, [7, 8, 12]);
  await page.clock.setFixedTime("2026-03-13T10:00:00Z");
  await page.reload();
  const second = await takeCheck(page, [7]);
  await addPupil(page, "Ben");
  await open(page, fragment);
  await takeCheck(page, [], 4);

  await open(page, `teacher/assignment?id=${fragment.match(/id=(\w+)/)[1]}`);
  await expect(words(page, `Done: scored ${second} of 25`)).toBeVisible();
  await expect(words(page, "Started: stopped after 4 of 25")).toBeVisible();
  const scores = page.getByRole("group", { name: "Scores of Ana" }).getByRole("img");
  await expect(scores.first()).toHaveAccessibleName(`Mar 9: ${first} of 25`);
  await expect(scores.last()).toHaveAccessibleName(`Mar 13: ${second} of 25`);
  await expect(page.getByRole("group", { name: "Most missed facts" })).toContainText(/\b(7|8|12): missed by 1 of 1/);
  await expectSound(page, "teacher-check");
  const paper = await printedText(page, "teacher-check");
  for (const line of [`Mar 9: ${first} of 25`, "Started: stopped after 4 of 25", "Di Okoro", "missed by 1 of 1"])
    expect(paper).toContain(line.replaceAll(" ", ""));

  await button(page, "Back to the class").click();
  const columns = ["status", "finished", "right first time"].map((column) => `Friday check: ${column}`);
  expect((await exported(page)).map((row) => columns.map((column) => row[column]))).toEqual([
    ["Done", "25", String(second)],
    ["Started", "4", "4"],
    ["Not handed in", "", ""],
  ]);
});
