// What a teacher does, and how it reaches the children and her other desk.
import { classFiles, onDisk } from "../../relay/classes.js";
import {
  expectTotals,
  names,
  passwords,
  postedLink,
  sent,
  signIn,
  storedText,
  tapPictures,
  test,
  turnOn,
  upToDate,
  work,
} from "../relay-support.js";
import { friday, handIns, names as thirty } from "../simulated-class.js";
import {
  answerRightly,
  box,
  button,
  expect,
  expectAnswered,
  expectSound,
  link,
  open,
  radio,
  words,
} from "../support.js";
import { importNames, pick, printedText, save, showListBox } from "../teacher-support.js";

import { classLink } from "../term-support.js";

const [ana, ben, chloe] = names;

async function openPupil(desk, name) {
  await open(desk, "teacher");
  await desk.getByRole("table").getByRole("button", { name }).click();
}

async function recoveryCode(desk) {
  await open(desk, "teacher/class-link");
  await desk.evaluate(() => {
    window.print = () => {};
  });
  await button(desk, "Print the recovery sheet").click();
  return (await printedText(desk, "relay-recovery")).match(/([0-9a-f]{4}-){7}[0-9a-f]{4}/)[0];
}

test("a wrong school key is refused, and nothing is turned on", async ({ page }) => {
  await importNames(page, names, "3B");
  await open(page, "teacher/class-link");
  await box(page, "School key").fill("the key of another school");
  await expectSound(page, "relay-off");
  await button(page, "Send work automatically").click();
  await expect(page.getByText(/^That is not the school key/)).toBeVisible();
  await expect(box(page, "Link for the class")).toHaveValue(/[?&]c=/);
});

test("a joiner, a leaver and a change of plan reach the children with no new link", async ({
  page,
  school,
  device,
}) => {
  const child = await device();
  await child.goto(school.link);
  await expect(button(child, "Chloé")).toBeVisible();

  await radio(page, "Grade 3").click();
  await radio(page, "4").click();
  await openPupil(page, chloe);
  await page.getByRole("button", { name: /^Remove/ }).click();
  await showListBox(page);
  await box(page, "Class list").fill("Dario Rossi");
  await button(page, "Import").click();
  await open(page, "teacher/class-link");
  await upToDate(page);
  expect(await postedLink(page)).toBe(school.link);
  school.pictures = await passwords(page);

  // By itself.
  await expect(button(child, "Dario")).toBeVisible({ timeout: 90_000 });
  await expect(button(child, "Chloé")).toHaveCount(0);
  await signIn(child, school, "Dario Rossi", "");
  await expect(child.getByText(/Days this week: 0 of 4/)).toBeVisible();
});

test("a change of child asks for the pictures, and leaves nothing of the last one's work", async ({
  school,
  device,
}) => {
  const shared = await device();
  await signIn(shared, school, ana);
  await work(shared, 3);
  expect(await storedText(shared)).toContain("answers");
  await button(shared, "Change pupil").click();
  await button(shared, "Benedict").click();
  await tapPictures(shared, school.pictures[ben]);
  await expect(words(shared, "Answered: 0")).toBeVisible();
  await expect.poll(() => storedText(shared)).not.toContain("answers");

  await open(shared, "pupils");
  await button(shared, "Ana").click();
  await button(shared, "Back").click();

  await open(shared, "class");
  await button(shared, "Sign out").click();
  await shared.reload();
  await expect(button(shared, "Start")).toHaveCount(0);
  // A key is two groups of 32 digits, after a space.
  await expect.poll(() => storedText(shared)).not.toMatch(/ [0-9a-f]{32}\.[0-9a-f]{32}\\*"/);
  await signIn(shared, school, ana);
  await expectAnswered(shared, 3);
});

test("five wrong tries lock a name but not its card, and new pictures end the old", async ({
  page,
  school,
  device,
}) => {
  await button(page, ana).click();
  const card = await box(page, "Personal link").inputValue();
  const guesser = await device();
  await guesser.goto(school.link);
  await button(guesser, "Ana").click();
  for (let tries = 1; tries <= 5; tries++) {
    await tapPictures(guesser, [...school.pictures[ana]].reverse());
    await expect(guesser.getByText(tries < 5 ? /^Those are not your pictures/ : /^Too many tries/)).toBeVisible();
  }
  await tapPictures(guesser, school.pictures[ana]);
  await expect(words(guesser, "Too many tries. Ask your teacher to unlock your name.")).toBeVisible();

  const own = await device();
  await own.goto(card);
  await work(own, 2);
  await sent(own);

  await button(page, `Unlock ${ana}`).click();
  await expect(button(page, `Unlock ${ana}`)).toHaveCount(0);
  await tapPictures(guesser, school.pictures[ana]);
  await expect(button(guesser, "Start")).toBeVisible();

  // An open page would hear of it by itself, at a moment that the test cannot know.
  await guesser.goto("about:blank");
  await button(page, "Give new pictures").click();
  await expect(box(page, "Personal link")).not.toHaveValue(card);
  await upToDate(page);
  await guesser.goto(school.link);
  await expect(guesser.getByText(/^Your teacher has signed you out/)).toBeVisible();
  await own.goto(card);
  await expect(own.getByText(/^This card no longer works|^Your teacher has signed you out/)).toBeVisible();
  await own.goto(await box(page, "Personal link").inputValue());
  await expect(button(own, "Start")).toBeVisible();
  await expectAnswered(own, 2);
});

test("a child's settings and assignments wait under their name, and corrections reach them", async ({
  page,
  school,
  device,
}) => {
  await button(page, ana).click();
  await page.getByRole("radio", { name: "Dividing by 1, 2, 5, 10" }).click();
  await open(page, "teacher/new-assignment");
  await box(page, "Title").fill("Sevens");
  await page.getByRole("textbox", { name: /^Goal/ }).fill("3");
  await page.getByRole("button", { name: /^Make/ }).click();
  const posted = await box(page, "Link").inputValue();
  await open(page, "teacher");
  await upToDate(page);

  const child = await device();
  await signIn(child, school, ana);
  await expectSound(child, "relay-waiting-work");
  await open(child, "progress");
  await expect(child.getByRole("link", { name: /^Practise: / }).first()).toHaveAccessibleName("Practise: Daisy");
  await child.goBack();
  await link(child, "Sevens").click();
  await button(child, "Start").click();
  await answerRightly(child, 3);
  await sent(child);
  await child.goto(school.link);
  await expect(button(child, "Start")).toBeVisible();
  await expect(link(child, "Sevens")).toHaveCount(0);

  // The assignment's own link signs a child in too.
  const classmate = await device();
  await signIn(classmate, school, ben, posted);
  await classmate.goto(school.link);
  await expect(link(classmate, "Sevens")).toBeVisible();
  await expect(classmate.getByText(/Step 9 of 15/)).toHaveCount(0);

  await expectTotals(page, [3, 0, 0]);
  await openPupil(page, ana);
  await page.getByRole("checkbox", { name: /3 answers/ }).click();
  await page.getByRole("button", { name: /^Give/ }).click();
  await button(page, ben).click();
  await expectTotals(page, [0, 3, 0]);
  for (const [own, answered] of [
    [child, 0],
    [classmate, 3],
  ]) {
    await own.reload();
    await expectAnswered(own, answered);
  }
});

test("a group's lesson waits for its members alone", async ({ page, relay, device }) => {
  await page.clock.setSystemTime(friday);
  await importNames(page, thirty, "3B");
  await pick(page, "Open hand-ins", handIns());
  await expect(page.getByText(/was handed in/)).toBeVisible();
  const school = await turnOn(page, relay);
  await open(page, "teacher/friday?id=1");
  const members = await page.locator("#mirror").textContent();
  await button(page, "Send the practice to this group").click();
  await expect(button(page, "Undo the lesson")).toBeVisible();
  await expectSound(page, "relay-group");
  await open(page, "teacher");
  await upToDate(page);

  const plain = thirty.slice(1, 23);
  for (const isMember of [true, false]) {
    const child = await device();
    await signIn(
      child,
      school,
      plain.find((name) => members.includes(name) === isMember),
    );
    await expect(button(child, "Start")).toBeVisible();
    await expect(link(child, "My lesson")).toHaveCount(isMember ? 1 : 0);
    expect((await storedText(child)).includes("lesson")).toBe(isMember);
  }
});

test("a second desk opens the class from the recovery sheet or a backup, and all three agree", async ({
  page,
  school,
  device,
}) => {
  const child = await device();
  await signIn(child, school, ana);
  await work(child, 4);
  await sent(child);
  const code = await recoveryCode(page);
  await open(page, "teacher");
  const backup = await save(page, "Save backup");

  const colleague = await device();
  await importNames(colleague, ["Zed Ray"], "5C");
  await box(colleague, "Recovery code").fill("0000".repeat(8));
  await button(colleague, "Open that class").click();
  await expect(colleague.getByText(/^No class here has that recovery code/)).toBeVisible();
  await box(colleague, "Recovery code").fill(` ${code.toUpperCase().replaceAll("-", " ").replaceAll("0", "O")} `);
  await button(colleague, "Open that class").click();
  await expect(words(colleague, "3B is now on this computer too.")).toBeVisible();
  await expectTotals(colleague, [4, 0, 0, 0]);

  const home = await device();
  await open(home, "teacher");
  await pick(home, "Restore backup", backup);
  await expect(home.getByText(/^Restored/)).toBeVisible();
  await openPupil(home, chloe);
  await box(home, "First name").fill("Chloé");
  await box(home, "Last name").fill("Marsh");
  await button(home, "Rename").click();
  await open(child, "class");
  await work(child, 2);
  await sent(child);
  for (const desk of [page, home]) await expectTotals(desk, [6, 0, 0]);
  for (const desk of [page, colleague]) await expect(desk.getByRole("table").getByText("Chloé Marsh")).toBeVisible();
  expect(await storedText(page)).not.toContain("Zed");
});

test("Move up ends the old link, and keeps the work and the pictures", async ({ page, school, device }) => {
  const child = await device();
  await signIn(child, school, ana);
  await work(child, 4);
  await sent(child);
  const left = await device();
  await signIn(left, school, ben);
  await button(left, "Sign out").click();
  await open(page, "teacher/settings");
  await button(page, "Move up").click();
  await open(page, "teacher/class-link");
  const next = await postedLink(page);
  expect(next).not.toBe(school.link);

  await open(left, "");
  await left.reload();
  await link(left, "Fact Trainer").click();
  await button(left, "Benedict").click();
  await tapPictures(left, school.pictures[ben]);
  await expect(words(left, "Your class has a new link. Ask your teacher for it.")).toBeVisible();
  await expect(button(left, "Start")).toHaveCount(0);

  const stranger = await device();
  await stranger.goto(school.link);
  await expect(stranger.getByText(/^This link no longer works/)).toBeVisible();
  await signIn(stranger, school, ana, next);
  await expectAnswered(stranger, 4);
  await child.goto(next);
  await work(child, 1);
  await sent(child);
  await expectTotals(page, [5, 0, 0]);
});

test("two desks with different plans for everybody fall silent after Move up", async ({ page, relay, device }) => {
  await importNames(page, names, "3B");
  await turnOn(page, relay);
  const colleague = await device();
  await importNames(colleague, ["Zed Ray"]);
  await open(colleague, "teacher/class-link");
  await radio(colleague, "Grade 3").click();
  await open(colleague, "teacher");
  await box(colleague, "Recovery code").fill(await recoveryCode(page));
  await button(colleague, "Open that class").click();
  await expect(words(colleague, "3B is now on this computer too.")).toBeVisible();
  await open(page, "teacher/settings");
  await button(page, "Put this class away").click();
  await expect(page.getByText(/^3B is still on the relay/)).toBeVisible();
  await button(page, "Move up").click();

  const calls = [];
  for (let round = 0; round < 4; round++) {
    for (const desk of [page, colleague]) {
      if (round === 2) desk.on("request", (request) => calls.push(request.postDataJSON()?.call));
      await open(desk, round % 2 ? "teacher" : "teacher?lang=en");
      await upToDate(desk);
    }
  }
  expect(calls).toContain("look");
  expect(calls).not.toContain("publish");
});

test("an erased child, and then the class, are deleted from the relay", async ({ page, relay, school, device }) => {
  const children = [await device(), await device()];
  for (const [place, child] of children.entries()) {
    await signIn(child, school, names[place]);
    await work(child, 3);
    await sent(child);
  }
  const colleague = await device();
  await open(colleague, "teacher");
  await box(colleague, "Recovery code").fill(await recoveryCode(page));
  await button(colleague, "Open that class").click();
  await expectTotals(colleague, [3, 3, 0]);

  await openPupil(page, ana);
  await page.getByRole("button", { name: /^Remove/ }).click();
  await open(page, "teacher/removed");
  await page
    .getByRole("button", { name: /^Erase/ })
    .first()
    .click();
  await page.getByRole("textbox").fill(ana);
  await page.keyboard.press("Enter");
  await expect(page.getByText(/were erased/)).toBeVisible();
  await open(page, "teacher");
  await upToDate(page);
  expect(
    await onDisk(
      relay,
      "SELECT count(DISTINCT pupil) FROM entries WHERE pupil IN (SELECT id FROM pupils WHERE erased)",
    ),
  ).toBe("0");
  expect(await onDisk(relay, "SELECT count(*) FROM pupils WHERE erased")).toBe("1");
  await expectTotals(colleague, [3, 0]);
  await expect.poll(() => storedText(colleague)).not.toContain("Muñoz");
  await children[0].goto(school.link);
  await expect(button(children[0], "Ana")).toHaveCount(0);
  await expect.poll(() => storedText(children[0])).not.toContain("answers");

  // The desk has not seen this work, and fetches it before it deletes.
  await open(page, "teacher/class-link");
  await open(children[1], "class");
  await work(children[1], 2);
  await sent(children[1]);
  await button(page, "Delete from the relay").click();
  await button(page, "Yes, delete it").press("Enter");
  await expect(box(page, "Link for the class")).toHaveValue(/[?&]c=/);
  await expectTotals(page, [5, 0]);
  await children[1].goto(await classLink(page));
  await expect(button(children[1], "Sign out")).toHaveCount(0);
  await expectAnswered(children[1], 5);
  for (const file of classFiles(relay))
    expect(await onDisk(relay, "SELECT name FROM sqlite_master", file)).not.toContain("entries");
});
