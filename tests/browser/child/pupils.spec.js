import {
  addPupil,
  answerRightly,
  box,
  button,
  expect,
  expectAnswered,
  expectSound,
  open,
  radio,
  respond,
  test,
  words,
} from "../support.js";

test("a pupil is added, renamed, removed and brought back, with their work", async ({ page }) => {
  await addPupil(page, "Ana");
  await open(page, "practice");
  await expect(words(page, "Ana")).toBeVisible();
  await respond(page, 1000);
  await answerRightly(page, 2);

  await open(page, "pupils");
  await button(page, "Rename").click();
  await box(page, "New name").fill("Ana Muñoz");
  await radio(page, "Owl").click();
  await expectSound(page, "pupil-rename");
  await button(page, "Save").click();
  await expect(button(page, "Ana Muñoz")).toHaveAccessibleDescription(/^Owl/);
  await button(page, "Remove").click();
  await expect(button(page, "Ana Muñoz")).toHaveCount(0);
  await expectSound(page, "pupil-removed");
  await button(page, "Undo").click();
  await page.reload();
  await expect(button(page, "Ana Muñoz")).toHaveAttribute("aria-current", "true");
  await expectAnswered(page, 3);
});

test("two pupils of one name keep their own work and settings", async ({ page }) => {
  await addPupil(page, "Sam");
  await page.getByRole("checkbox", { name: "Sounds" }).check();
  await open(page, "practice");
  await answerRightly(page);
  await open(page, "pupils");
  await box(page, "Pupil's name").fill("sam");
  await button(page, "Add pupil").click();
  await expect(words(page, "Is this you?")).toBeVisible();
  await expect(button(page, "Sam")).toBeVisible();
  await expectSound(page, "pupil-namesake");
  await button(page, "I am someone else").click();
  await expect(page.getByRole("checkbox", { name: "Sounds" })).not.toBeChecked();
  await expectAnswered(page, 0);
  await open(page, "pupils");
  await button(page, "Sam").click();
  await expect(page.getByRole("checkbox", { name: "Sounds" })).toBeChecked();
  await expectAnswered(page, 1);
});

test("the guest's work is saved, and a pupil claims it", async ({ page }) => {
  await open(page, "practice");
  await answerRightly(page, 2);
  await addPupil(page, "Ben");
  await expectSound(page, "pupil-claim");
  await button(page, "Claim the guest's work").click();
  await expect(words(page, "2 answers now belong to Ben.")).toBeVisible();
  await expectAnswered(page, 2);
  await open(page, "pupils");
  await button(page, "Guest").click();
  await expectAnswered(page, 0);
});

test("a child who began under another's name moves this sitting's answers", async ({ page }) => {
  await addPupil(page, "Nguyễn");
  await addPupil(page, "%s ##1 <b>");
  await open(page, "practice");
  await expect(words(page, "%s ##1 <b>")).toBeVisible();
  await answerRightly(page, 3);
  await button(page, "Change pupil").click();
  await expectSound(page, "pupil-change");
  await button(page, "Nguyễn").click();
  await expect(box(page, "Your answer")).toBeFocused();
  await expect(button(page, "Yes, move the answers")).toHaveCount(0);
  await expectSound(page, "pupil-changed");
  await button(page, "I worked as %s ##1 <b> by mistake").click();
  await expectSound(page, "pupil-move");
  await button(page, "Move 3 answers from %s ##1 <b> to Nguyễn").click();
  await answerRightly(page);
  await expectAnswered(page, 4);
  await open(page, "pupils");
  await button(page, "%s ##1 <b>").click();
  await expectAnswered(page, 0);
});

test("a name of 100 characters is taken, and a longer one is refused with the limit", async ({ page }) => {
  await addPupil(page, "é".repeat(100));
  await expect(button(page, "é".repeat(100))).toBeVisible();
  await box(page, "Pupil's name").fill("é".repeat(101));
  await page.keyboard.press("Enter");
  await expect(page.getByText("at most 100 characters")).toBeVisible();
  await expect(box(page, "Pupil's name")).toHaveValue("é".repeat(101));
});
